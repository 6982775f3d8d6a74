// The jobs of an autopilot run: breeding candidates and putting them before its judges.
import { LRUCache } from 'lru-cache'
import { verdictOn, type Judge, type Verdict } from '../judges/panel.ts'
import { costOf } from '../phenotype/draw.ts'
import { conceive, type Child, type Mating } from '../species/conceive.ts'
import { speciesById } from '../species/index.ts'
import { candidateOf, phenotypes, type Photos, type Subject } from './subjects.ts'

export interface Court {
  judges: readonly Judge[]
  axes: readonly string[]
  aspect: number
  photos: Photos
}

/** A genome is JSON here, since most are never looked at again. */
export interface Tried extends Verdict {
  genome: string
  cost: number
}

export interface Trial extends Court, Pick<Mating, 'vary' | 'wishes'> {
  species: string
  orders: { parents: Pick<Tried, 'genome' | 'cost'>[]; strength: number; seed: number }[]
}

/** The same few parents are chosen again and again. */
const genomes = new LRUCache<string, object>({ max: 200, memoMethod: (text) => JSON.parse(text) })

export const trialJobs = {
  trial: ({
    species,
    orders,
    vary,
    wishes,
    judges,
    axes,
    aspect,
    photos,
  }: Trial): (Tried & Omit<Child, 'genome'>)[] =>
    orders.map(({ parents, strength, seed }) => {
      const mating = { parents: parents.map(({ genome }) => genomes.memo(genome)), strength, vary, wishes }
      const costliest = (): number => Math.max(0, ...parents.map(({ cost }) => cost))
      const { phenotype, genome, ...child } = conceive(speciesById(species), mating, seed, 0, costliest)
      const verdict = verdictOn(candidateOf(phenotype, photos, aspect), judges, axes)
      return { ...child, ...verdict, genome: JSON.stringify(genome), cost: costOf(phenotype) }
    }),

  /** For works that already exist: those that a run starts from, or the living when it resumes. */
  retrial({ specimen, judges, axes, aspect, photos }: Court & Subject): Omit<Tried, 'genome'> {
    const phenotype = phenotypes.memo(specimen)
    return { ...verdictOn(candidateOf(phenotype, photos, aspect), judges, axes), cost: costOf(phenotype) }
  },
}
