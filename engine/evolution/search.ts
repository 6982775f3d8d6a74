// The one loop behind every way of searching: `propose` orders a generation, the caller breeds and judges it, and
// `accept` takes the results. It never sees a genome. Its state is plain JSON, and its randomness comes from the
// seed and the generation's number, so a stored search goes on exactly as if it had never stopped.
import { bestFirst, type Appraisal, type Member } from './member.ts'
import type { SearchOptions } from './options.ts'
import { selections, stochasticUniversal } from './parents.ts'
import { Random, seedFrom } from './random.ts'
import { mean, spreadOf } from './statistics.ts'
import { bestInEachCell, clearing, crowding, fittest, migrate } from './survival.ts'
import { tidy, within } from './variation.ts'

export interface Search {
  /** How many generations have been accepted. */
  generation: number
  /** The living, best first. Ways other than islands have just one. */
  islands: readonly (readonly Member[])[]
  /** The widest spread of traits so far, which gives gaps a scale whatever the traits describe. */
  widest: number
  /** The last real progress: when it came, and the level that it reached. */
  gain: { generation: number; level: number } | null
}

export interface Order {
  /** Its position in its generation. */
  index: number
  /** No ids for a founder, one for a mutant, two for a cross. */
  parents: number[]
  strength: number
  seed: number
}

export interface Evaluated extends Appraisal {
  order: Order
}

/** Small steps succeed more often than large ones, so without a floor self-adaptation would stop all change. */
const WEAKEST = 0.05
/** The share of children that go to the best of any family, or those in a quota would survive but never improve. */
const FOSTERED = 0.5
/** Fewer than this to an island leaves nothing to select among. */
const SMALLEST_ISLAND = 4

/** A member as it will read back from JSON, which holds no NaN, infinity or -0; none if it cannot be held. */
function admit({ id, fitness, traits, niche }: Appraisal, strength: number, family = id): Member[] {
  if (![fitness, ...traits, ...niche].every(Number.isFinite)) return []
  const short = (value: number): number => Math.round(value * 1e4) / 1e4 + 0
  const [x, y] = niche.map(short)
  return [{ id, fitness: fitness + 0, traits: traits.map(short), niche: [x, y], strength, family }]
}

/** With no starters, the first generation is founders. Otherwise it is their children, and they are shared out. */
export function begin(options: SearchOptions, starters: readonly Appraisal[] = []): Search {
  const room = Math.floor(options.population / SMALLEST_ISLAND)
  const count = options.way === 'islands' ? Math.max(1, Math.min(options.islands, room)) : 1
  const members = bestFirst(starters.flatMap((starter) => admit(starter, options.strength)))
  const hands = Math.min(count, members.length)
  const islands = Array.from({ length: count }, (_, island) =>
    members.filter((_, at) => at % hands === island % hands),
  )
  return { generation: 0, islands, widest: spreadOf(members), gain: null }
}

/** Orders are dealt to the islands in turn. */
const placesOn = ({ islands }: Search, { population }: SearchOptions, island: number): number =>
  Math.ceil((population - island) / islands.length)

function matings(
  random: Random,
  members: readonly Member[],
  count: number,
  options: SearchOptions,
): Member[][] {
  if (members.length === 0) return Array.from({ length: count }, () => [])
  const onMap = options.way === 'map-elites'
  const select = onMap ? stochasticUniversal : selections[options.selection]
  const fitnesses = members.map(({ fitness }) => (onMap ? 1 : fitness))
  const [firsts, mates] = [0, 1].map(() => select(random, fitnesses, count, options.pressure))
  const fostering = !onMap && options.diversity === 'clearing' && options.families > 1
  function headOfSomeFamily(): number {
    const { family } = random.pick(members)
    return members.findIndex((member) => member.family === family)
  }
  return firsts.map((chosen, at) => {
    const first = fostering && random.chance(FOSTERED) ? headOfSomeFamily() : chosen
    const crossed = random.chance(options.crossover) && mates[at] !== first
    return crossed ? [members[first], members[mates[at]]] : [members[first]]
  })
}

/** A strength is varied before it is used, so a good one survives with the child that it made (Schwefel, 1981). */
function strengthFrom(random: Random, parents: readonly Member[], options: SearchOptions): number {
  if (parents.length === 0 || options.adaptation === 0) return options.strength
  const inherited = mean(parents.map(({ strength }) => strength))
  return tidy(within(inherited * Math.exp(random.normal(options.adaptation)), WEAKEST, 1))
}

/** Exactly `population` orders, and the same ones whenever it is asked. */
export function propose(search: Search, options: SearchOptions): Order[] {
  const { generation, islands } = search
  const random = new Random(seedFrom(options.seed, generation, 'matings'))
  const planned = islands.map((members, island) =>
    matings(random, members, placesOn(search, options, island), options),
  )
  return Array.from({ length: options.population }, (_, index) => {
    const parents = planned[index % islands.length][Math.floor(index / islands.length)]
    return {
      index,
      parents: parents.map(({ id }) => id),
      strength: strengthFrom(random, parents, options),
      seed: seedFrom(options.seed, generation, index),
    }
  })
}

function survivors(search: Search, options: SearchOptions, island: number, children: Member[]): Member[] {
  const elders = search.islands[island]
  const replaced = options.way === 'generational' && children.length > 0
  const defenders = replaced ? elders.slice(0, options.elites) : elders
  const contest = { elders, children, defenders, places: placesOn(search, options, island) }
  if (options.way === 'map-elites') return bestInEachCell(contest, options.mapSide)
  if (options.diversity === 'clearing')
    return clearing(contest, options.spacing * search.widest, options.families)
  return options.diversity === 'crowding' ? crowding(contest) : fittest(contest)
}

/** Everyone alive, best first. The caller may forget the genomes of all others. */
export const living = ({ islands }: Search): Member[] =>
  bestFirst([...new Map(islands.flat().map((member) => [member.id, member])).values()])

/** What has to rise for a search to be getting anywhere: its best, or on a map all its niches together. */
function levelOf(search: Search, { way, mapSide }: SearchOptions): number {
  const fitnesses = living(search).map(({ fitness }) => fitness)
  if (way !== 'map-elites') return fitnesses[0] ?? 0
  return (mean(fitnesses) * fitnesses.length) / mapSide ** 2
}

/** Results may come in any order. Those left out, or with numbers that are not finite, are simply never born. */
export function accept(search: Search, options: SearchOptions, evaluated: readonly Evaluated[]): Search {
  const generation = search.generation + 1
  const sorted = evaluated.toSorted((a, b) => a.order.index - b.order.index)
  const families = new Map(search.islands.flat().map(({ id, family }) => [id, family]))
  const litters = search.islands.map((_, island) =>
    sorted
      .filter(({ order }) => order.index % search.islands.length === island)
      .flatMap((child) => admit(child, child.order.strength, families.get(child.order.parents[0]))),
  )
  const scaled = { ...search, generation, widest: Math.max(search.widest, spreadOf(litters.flat())) }
  const grown = { ...scaled, islands: litters.map((litter, at) => survivors(scaled, options, at, litter)) }
  const migrating = options.way === 'islands' && generation % options.migrationInterval === 0
  const islands = migrating
    ? migrate(grown.islands, options.migrants, (arrivals, at) => survivors(grown, options, at, arrivals))
    : grown.islands

  const next = { ...grown, islands }
  const level = levelOf(next, options)
  const filled = options.way === 'map-elites' && islands[0].length > search.islands[0].length
  const gained = search.gain === null || filled || level > search.gain.level + options.tolerance
  return gained && islands.flat().length > 0 ? { ...next, gain: { generation, level } } : next
}

/** New fitnesses for the living, when the judge has changed. One that is not finite leaves the old in place. */
export function rescore(
  search: Search,
  options: SearchOptions,
  fitnessOf: (member: Member) => number,
): Search {
  const scores = new Map(living(search).map((member) => [member.id, fitnessOf(member)]))
  function rescored(member: Member): Member {
    const fitness = scores.get(member.id) ?? NaN
    return Number.isFinite(fitness) ? { ...member, fitness: fitness + 0 } : member
  }
  const next = { ...search, islands: search.islands.map((members) => bestFirst(members.map(rescored))) }
  // The mark to beat moves with the judge, so that only what breeding gains counts as progress.
  const shift = levelOf(next, options) - levelOf(search, options)
  return { ...next, gain: search.gain && { ...search.gain, level: search.gain.level + shift } }
}
