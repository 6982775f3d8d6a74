// Makes one new genome, a founder or a child, from one seed.
import { Random } from '../evolution/random.ts'
import { TooCostly } from '../field/graph.ts'
import { BREEDING_BUDGET, COST_LIMIT, costOf } from '../phenotype/draw.ts'
import type { Phenotype } from '../phenotype/types.ts'
import * as v from 'valibot'
import { isFree, type Aspect, type Species, type Wishes } from './contract.ts'

export interface Mating {
  /** None for a founder. */
  parents: readonly unknown[]
  strength: number
  /** The only aspect that may change, or null for all. */
  vary: Aspect | null
  wishes: Wishes
}

export interface Child {
  genome: unknown
  /** Positions in the list of parents. */
  parents: number[]
  variation: string
  seed: number
}

const CROSSOVER_SHARE = 0.6
const ATTEMPTS = 60

function vary(
  species: Species,
  random: Random,
  mating: Mating,
  first: number,
): Omit<Child, 'seed'> | undefined {
  const { parents, strength, wishes } = mating
  const allowed = species.variations.filter(
    ({ aspect, isLocked }) =>
      (mating.vary ?? aspect) === aspect && isFree(aspect, wishes) && !isLocked?.(wishes),
  )
  const names: string[] = []
  const used = [first]
  let genome = parents[first]

  function attempt(parentCount: 1 | 2, mate: number): boolean {
    const open = allowed.filter((variation) => variation.parents === parentCount)
    if (open.length === 0) return false
    const variation = random.pickBy(open, ({ weight }) => weight)
    const changed = variation.apply(random, strength, genome, parents[mate])
    if (changed === undefined || !v.is(species.schema, changed)) return false
    genome = changed
    names.push(variation.name)
    return true
  }

  if (parents.length > 1 && random.chance(CROSSOVER_SHARE)) {
    const mate = (first + random.whole(1, parents.length - 1)) % parents.length
    if (attempt(2, mate)) used.push(mate)
  }
  let mutations = used.length > 1 ? 0 : 1 + Math.round(strength * (species.extraMutations ?? 0))
  while (mutations < 5 && random.chance(0.7 * strength)) mutations++
  for (let tries = 0; mutations > 0 && tries < 20; tries++) if (attempt(1, first)) mutations--
  return names.length ? { genome, parents: used, variation: names.join(', ') } : undefined
}

export function granted(species: Species, genome: unknown, { palette, music }: Wishes): unknown {
  const locked = species.tune?.within(genome, music) ?? genome
  return palette ? species.palette.with(locked, palette) : locked
}

/** `turn` shares the children out evenly among the parents. `parentCost` gives that of the costliest. */
export function conceive(
  species: Species,
  mating: Mating,
  seed: number,
  turn = 0,
  parentCost = (): number => 0,
): Child & { phenotype: Phenotype } {
  const random = new Random(seed)
  const { parents, wishes } = mating
  const first = turn % parents.length
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const draft = parents.length
      ? vary(species, random, mating, first)
      : { genome: species.create(random, wishes), parents: [], variation: 'founder' }
    if (!draft) continue
    const genome = granted(species, species.adapt?.(random, draft.genome, wishes) ?? draft.genome, wishes)
    if (genome !== draft.genome && !v.is(species.schema, genome)) continue
    try {
      const phenotype = species.develop(genome)
      // When nothing else fits, a parent at its budget gets room for a photograph, motion or colour.
      const budget = (): number => (attempt > ATTEMPTS / 2 ? parentCost() * 1.05 + 500 : parentCost())
      const cost = costOf(phenotype)
      if (cost <= BREEDING_BUDGET || cost <= Math.min(COST_LIMIT, budget()))
        return { ...draft, genome, seed, phenotype }
    } catch (error) {
      if (!(error instanceof TooCostly)) throw error
    }
  }
  // Nothing that is allowed changes this parent. The nursery shows a copy only when it has nothing else.
  return {
    genome: parents[first],
    parents: [first],
    variation: 'copy',
    seed,
    phenotype: species.develop(parents[first]),
  }
}
