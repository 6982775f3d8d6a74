// All that a search knows of an individual.
import type { Traits } from './statistics.ts'

/** What the caller finds out about one individual. */
export interface Appraisal {
  /** The caller's own, and different for each individual. */
  id: number
  /** More is better. */
  fitness: number
  traits: Traits
  /** Its place on a map, from 0 to 1 each way. */
  niche: readonly [x: number, y: number]
}

export interface Member extends Appraisal {
  /** The mutation strength that made it, from 0 to 1, which its children inherit. */
  strength: number
  /** The id of the founder or starter that it descends from, through first parents. */
  family: number
}

/** Equals keep their order. */
export const bestFirst = (members: readonly Member[]): Member[] =>
  members.toSorted((a, b) => b.fitness - a.fitness)
