// Problems with known answers, and a caller that runs them through the search as the product would.
import { DEFAULT_SEARCH, type SearchOptions } from '../options.ts'
import { progressOf } from '../progress.ts'
import { Random } from '../random.ts'
import { accept, begin, living, propose } from '../search.ts'
import { sum } from '../statistics.ts'
import { nudge, onePoint, uniform } from '../variation.ts'

export interface Toy<Genome> {
  create(random: Random): Genome
  cross(random: Random, first: Genome, second: Genome): Genome
  mutate(random: Random, genome: Genome, strength: number): Genome
  fitness(genome: Genome): number
  traits(genome: Genome): number[]
}

export class Run<Genome> {
  toy: Toy<Genome>
  options: SearchOptions
  search
  genomes = new Map<number, Genome>()

  constructor(toy: Toy<Genome>, options: Partial<SearchOptions> = {}) {
    this.toy = toy
    this.options = { ...DEFAULT_SEARCH, ...options }
    this.search = begin(this.options)
  }

  evaluate() {
    const { toy, search, options, genomes } = this
    return propose(search, options).map((order) => {
      const random = new Random(order.seed)
      if (!order.parents.every((id) => genomes.has(id))) throw new Error('a parent was not among the needed')
      const [first, second] = order.parents.map((id) => genomes.get(id))
      const genome = second
        ? toy.cross(random, first, second)
        : first
          ? toy.mutate(random, first, order.strength)
          : toy.create(random)
      const id = search.generation * options.population + order.index
      genomes.set(id, genome)
      const traits = toy.traits(genome)
      return { order, id, fitness: toy.fitness(genome), traits, niche: [traits[0], traits[1] ?? 0] as const }
    })
  }

  /** Stops early at the goal. */
  go(generations: number, goal = Infinity) {
    for (let turn = 0; turn < generations; turn++) {
      this.search = accept(this.search, this.options, this.evaluate())
      this.genomes = new Map(living(this.search).map(({ id }) => [id, this.genomes.get(id)]))
      if (living(this.search)[0].fitness >= goal) break
    }
    return this
  }

  get progress() {
    return progressOf(this.search, this.options)
  }

  get champion() {
    return this.genomes.get(living(this.search)[0].id)
  }
}

export const several = <T>(count: number, make: (at: number) => T) =>
  Array.from({ length: count }, (_, at) => make(at))

export const bits = (
  length: number,
  fitness: (genes: number[]) => number,
  cross = onePoint,
): Toy<number[]> => ({
  create: (random) => several(length, () => random.whole(0, 1)),
  cross,
  mutate(random, genes, strength) {
    const certain = random.whole(0, length - 1)
    return genes.map((bit, at) => (at === certain || random.chance((4 * strength) / length) ? 1 - bit : bit))
  },
  fitness,
  traits: (genes) => genes,
})

/** Points in the unit cube. */
export const reals = (length: number, fitness: (genes: number[]) => number): Toy<number[]> => ({
  create: (random) => several(length, () => random.next()),
  cross: uniform,
  mutate: (random, genes, strength) => genes.map((gene) => nudge(random, gene, 0.3 * strength ** 2, 0, 1)),
  fitness,
  traits: (genes) => genes,
})

/** The sum of a score for each block's count of ones. */
export const byBlocks = (size: number, score: (ones: number) => number) => (genes: number[]) =>
  sum(several(genes.length / size, (block) => score(sum(genes.slice(block * size, (block + 1) * size)))))
