// Ways to choose parents by fitness. Each gives `count` positions in the list of fitnesses, in no order.
import type { Random } from './random.ts'
import { deviation, mean, ranksOf, sum } from './statistics.ts'

/** `pressure`, from 1 up, is roughly how many times an average share the best gets, where a scheme lets it be set. */
export type Selection = (
  random: Random,
  fitnesses: readonly number[],
  count: number,
  pressure: number,
) => number[]

const several = (count: number, choose: (turn: number) => number): number[] =>
  Array.from({ length: count }, (_, turn) => choose(turn))

/** Shares in proportion to the weights, counted from the lowest if that is negative. They add up to 1. */
function sharesOf(weights: readonly number[]): number[] {
  const floor = Math.min(0, ...weights)
  const total = sum(weights.map((weight) => weight - floor))
  return weights.map((weight) => (total > 0 ? (weight - floor) / total : 1 / weights.length))
}

/** Where rising pointers from 0 to 1 land on a wheel cut into shares. */
function landings(shares: readonly number[], pointers: readonly number[]): number[] {
  let [at, edge] = [0, shares[0]]
  return pointers.map((pointer) => {
    while (pointer >= edge && at < shares.length - 1) edge += shares[++at]
    return at
  })
}

function standardScores(fitnesses: readonly number[]): number[] {
  const [centre, spread] = [mean(fitnesses), deviation(fitnesses)]
  return fitnesses.map((fitness) => (spread > 0 ? (fitness - centre) / spread : 0))
}

/** Chances in proportion to fitness (Holland, 1975). */
function roulette(random: Random, fitnesses: readonly number[], count: number): number[] {
  const pointers = several(count, () => random.next()).sort((a, b) => a - b)
  return random.shuffled(landings(sharesOf(fitnesses), pointers))
}

/** One spin with evenly spaced pointers, so each gets within one child of its due (Baker, 1987). */
export function stochasticUniversal(random: Random, fitnesses: readonly number[], count: number): number[] {
  const start = random.next()
  const pointers = several(count, (turn) => (start + turn) / count)
  return random.shuffled(landings(sharesOf(fitnesses), pointers))
}

/** Half an average share more for each standard deviation above the mean, and never under a tenth of one. */
export const sigmaShares = (fitnesses: readonly number[]): number[] =>
  sharesOf(standardScores(fitnesses).map((score) => Math.max(0.1, 1 + score / 2)))

/** The same pressure however close the fitnesses are (Forrest, 1985; Tanese, 1989). */
function sigmaScaled(random: Random, fitnesses: readonly number[], count: number): number[] {
  return stochasticUniversal(random, sigmaShares(fitnesses), count)
}

/**
 * Chances that grow exponentially with fitness (de la Maza and Tidor, 1993). The temperature follows the
 * population's spread, so it cools as the population converges.
 */
const boltzmann: Selection = (random, fitnesses, count, pressure) =>
  stochasticUniversal(
    random,
    standardScores(fitnesses).map((score) => pressure ** (score / 2)),
    count,
  )

/** Chances by place alone (Baker, 1985), falling exponentially. Equals share a place. */
const rank: Selection = (random, fitnesses, count, pressure) => {
  const places = ranksOf(fitnesses.map((fitness) => -fitness))
  const weights = places.map((place) => Math.exp(((1 - pressure) * place) / places.length))
  return stochasticUniversal(random, weights, count)
}

/** The best of `pressure` drawn at random (Goldberg and Deb, 1991). */
const tournament: Selection = (random, fitnesses, count, pressure) =>
  several(count, () =>
    several(Math.max(1, Math.round(pressure)), () => random.whole(0, fitnesses.length - 1)).reduce((a, b) =>
      fitnesses[b] > fitnesses[a] ? b : a,
    ),
  )

/** Only the best one in `pressure` breed, equally (Mühlenbein and Schlierkamp-Voosen, 1993). Ties get in. */
const truncation: Selection = (random, fitnesses, count, pressure) => {
  const bar = fitnesses.toSorted((a, b) => b - a)[Math.ceil(fitnesses.length / Math.max(1, pressure)) - 1]
  return stochasticUniversal(
    random,
    fitnesses.map((fitness) => (fitness >= bar ? 1 : 0)),
    count,
  )
}

export const SELECTIONS = [
  'roulette',
  'stochastic-universal',
  'sigma-scaled',
  'boltzmann',
  'rank',
  'tournament',
  'truncation',
] as const

export const selections: Record<(typeof SELECTIONS)[number], Selection> = {
  roulette,
  'stochastic-universal': stochasticUniversal,
  'sigma-scaled': sigmaScaled,
  boltzmann,
  rank,
  tournament,
  truncation,
}
