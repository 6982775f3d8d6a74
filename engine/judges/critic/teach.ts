// From evidence to a committee.
import { Random } from '../../evolution/random.ts'
import { chooseVaried } from '../../evolution/selection.ts'
import { sum } from '../../evolution/statistics.ts'
import { tidy, within } from '../../evolution/variation.ts'
import { addTo, dot, momentsOf } from './algebra.ts'
import { Classroom } from './classroom.ts'
import {
  MEMBERS,
  MOST_FAMILIES,
  MOST_FEATURES,
  votesOn,
  type Committee,
  type Member,
  type Scale,
} from './committee.ts'
import { lessonsIn, type Evidence, type Lesson } from './evidence.ts'
import { Population, type Network } from './population.ts'
import { inputCount, sensesFor } from './senses.ts'

export interface Teaching {
  seed: number
  /** Multiplies the length of evolution, which takes about as long for any amount of evidence. 1 is thorough. */
  effort?: number
  /** An earlier committee to go on from. One taught with other features is ignored. */
  from?: Committee
}

/** The effort for teaching again after each grid, from the last committee. */
export const QUICK = 0.15

const POPULATION = 20
const GENERATIONS = 400
/** With more works than this each generation is slower, so there are fewer of them. */
const USUAL_WORKS = 150
/** Picks are all-or-nothing, and a normal likelihood makes too much of explaining a single one. */
const TRUST: Record<Lesson['kind'], number> = { ratings: 1, choice: 0.4, favourites: 0.4, likeness: 0.1 }

function familiesOf({ rows, families }: Evidence): readonly number[] {
  const width = rows[0]?.length ?? 0
  if (width > MOST_FEATURES) throw new Error(`a critic can see at most ${MOST_FEATURES} features`)
  if (!families || width === 0) return width ? [width] : []
  const isSound =
    families.length <= MOST_FAMILIES && families.every((length) => Number.isInteger(length) && length > 0)
  if (!isSound || sum(families) !== width) throw new Error('the families do not match the features')
  return families
}

function scaleOf({ ratings = [] }: Evidence): { scale?: Scale } {
  if (ratings.length === 0) return {}
  const values = ratings.map(({ rating }) => rating + 0)
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))]
  const { mean, spread } = momentsOf(values)
  return { scale: { low, high, mean: within(mean, low, high), spread } }
}

/** Fit networks that disagree about the works, so that their errors tend to cancel. */
function elect(population: Population, classroom: Classroom): Network[] {
  const top = population.best.fitness
  const candidates = population.networks.map((network) => ({
    network,
    says: classroom.predictions(network.units),
  }))
  const elected = chooseVaried(candidates, MEMBERS, {
    distance: (a, b) => {
      const gap = addTo(a.says.slice(), b.says, -1)
      return 0.5 + Math.sqrt(dot(gap, gap) / gap.length)
    },
    merit: ({ network }) => 1 / (1 + (top - network.fitness) / 10),
    present: [],
    enough: 1,
  })
  return elected.map(({ network }) => network)
}

/**
 * Each member's direct links are a sample of what the evidence allows, so members disagree where it is thin.
 * Neighbours err in opposite directions, which leaves the mean as good as the best estimate.
 */
function membersFrom(random: Random, networks: Network[], classroom: Classroom, inputs: number): Member[] {
  let draws = new Float64Array(inputs)
  return networks.map(({ units }, at) => {
    draws = draws.map((draw) => (at % 2 ? -draw : random.normal()))
    return {
      units: [...units],
      outputs: Array.from(classroom.fit(units).outputs, tidy),
      direct: Array.from(classroom.directWeights(units, draws), tidy),
      bias: 0,
    }
  })
}

/** Lessons teach only differences, so each member's level is set to average 0 over the works of one of them. */
function levelled(committee: Committee, { rows }: Lesson): Committee {
  const votes = votesOn(committee, rows)
  const members = committee.members.map((member, at) => ({
    ...member,
    bias: tidy(-momentsOf(votes.map((each) => each[at])).mean),
  }))
  return { ...committee, members }
}

export function teach(evidence: Evidence, { seed, effort = 1, from }: Teaching): Committee {
  const random = new Random(seed)
  const lessons = lessonsIn(evidence, random)
  const works = lessons.flatMap(({ rows }) => rows)
  const senses = sensesFor(works, familiesOf(evidence))
  if (lessons.length === 0) return { senses, members: [], ...scaleOf(evidence) }

  const classroom = new Classroom(lessons, senses)
  const trust = sum(lessons.map(({ kind, rows }) => TRUST[kind] * rows.length)) / works.length
  const elders = from?.senses.families.join() === senses.families.join() ? from.members : []
  const founders = Array.from({ length: POPULATION }, (_, at) => elders[at]?.units ?? [])
  const population = new Population(random, classroom, trust, founders)
  const generations = effort * GENERATIONS * Math.min(1, (2 * USUAL_WORKS) / (USUAL_WORKS + works.length))
  for (const rounds of [3, 1]) {
    population.settle(rounds)
    population.breed(Math.round(generations / 2))
  }
  const members = membersFrom(random, elect(population, classroom), classroom, inputCount(senses))
  // Ratings of no spread have no scale to put other lessons on.
  return levelled({ senses, members, ...(lessons[0].kind === 'ratings' && scaleOf(evidence)) }, lessons[0])
}
