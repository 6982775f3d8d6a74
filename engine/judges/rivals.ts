// Coevolution: critics learn to tell a person's kept works from the population, which learns to pass for them.
import {
  DEFAULT_COEVOLUTION,
  enlist,
  fitnessAgainst,
  review,
  type Archive,
} from '../evolution/coevolution.ts'
import { mean } from '../evolution/statistics.ts'
import { opinionsOf, teach, type Committee, type Row } from './critic/index.ts'

export interface Rival {
  committee: Committee
  /** Its mean scores, when it was taught, for the population and for the kept works. */
  impostor: number
  genuine: number
}

/** Plain JSON. Rivals are known by the generation in which they joined. */
export interface Contest {
  archive: Archive
  rivals: Record<number, Rival>
  trouble: 'too-hard' | 'too-easy' | 'cycling' | null
}

export const NO_CONTEST: Contest = { archive: [], rivals: {}, trouble: null }

const OPTIONS = { ...DEFAULT_COEVOLUTION, size: 8 }
const TERM = 4
const EFFORT = 0.05
const MEMBERS = 4

export interface Lesson {
  kept: readonly Row[]
  population: readonly Row[]
  families: number[]
  seed: number
}

export function teachRival({ kept, population, families, seed }: Lesson): Rival {
  const rows = [...kept, ...population]
  const places = [...rows.keys()]
  const taught = teach(
    { rows, families, liked: places.slice(0, kept.length), background: places.slice(kept.length) },
    { seed, effort: EFFORT },
  )
  // A whole archive is stored with every generation, so each rival is kept small.
  const committee = { ...taught, members: taught.members.slice(0, MEMBERS) }
  const level = (some: readonly Row[]): number => mean(opinionsOf(committee, some).map(({ score }) => score))
  return { committee, impostor: level(population), genuine: level(kept) }
}

/** From 0 to 1: a half is midway from the population that the rival knew to the kept works. */
function passes({ committee, impostor, genuine }: Rival, rows: readonly Row[]): number[] {
  return opinionsOf(committee, rows).map(({ score }) => {
    const beyond = 3 * ((score - impostor) / (genuine - impostor || 1) - 0.5)
    return 0.5 + beyond / (2 * Math.hypot(1, beyond))
  })
}

/** A rival that nobody can get past is left in place until they can, and one that all get past is replaced at once. */
export function needsRival({ archive, trouble }: Contest, generation: number): boolean {
  const served = generation - (archive.at(-1)?.generation ?? -Infinity)
  return trouble === 'too-easy' || served >= (trouble === 'too-hard' ? 3 * TERM : TERM)
}

export function withRival(contest: Contest, rival: Rival, generation: number): Contest {
  const archive = enlist(contest.archive, OPTIONS, generation, generation)
  const rivals = Object.fromEntries(archive.map(({ id }) => [id, contest.rivals[id] ?? rival]))
  return { archive, rivals, trouble: null }
}

export function scoresIn({ archive, rivals }: Contest, rows: readonly Row[]): number[] {
  const scores = archive.map(({ id }) => passes(rivals[id], rows))
  return rows.map((_, at) =>
    fitnessAgainst(
      archive,
      scores.map((each) => each[at]),
    ),
  )
}

export function reviewed(contest: Contest, living: readonly Row[]): Contest {
  const scores = contest.archive.map(({ id }) => passes(contest.rivals[id], living))
  const { archive, disengaged, forgotten } = review(contest.archive, OPTIONS, scores)
  return { ...contest, archive, trouble: disengaged ?? (forgotten.length ? 'cycling' : null) }
}
