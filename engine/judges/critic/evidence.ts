// What a critic is taught from, and how every kind of it becomes the same thing: works that are compared.
import type { Random } from '../../evolution/random.ts'
import { momentsOf } from './algebra.ts'

/** One work's features. */
export type Row = ArrayLike<number>

/** One grid. Both lists hold places in `rows`; the picked are among the shown. */
export interface Choice {
  shown: readonly number[]
  picked: readonly number[]
}

export interface Rating {
  row: number
  rating: number
}

export interface Evidence {
  /** All of one length. Everything else refers to these by place. */
  rows: readonly Row[]
  /** The lengths of the runs of related features in a row, such as a descriptor's blocks. */
  families?: readonly number[]
  /** On any one scale, higher for better. */
  ratings?: readonly Rating[]
  /** Oldest first. */
  choices?: readonly Choice[]
  /** Taken to be better than the other works that were shown or rated. */
  kept?: readonly number[]
  /** Taken to be better than the background or, with none, than whatever is unlike them. */
  liked?: readonly number[]
  /** Ordinary works, about which nothing is known. */
  background?: readonly number[]
}

/** Works that were judged against each other. Nothing is assumed about how two lessons compare. */
export interface Lesson {
  kind: 'ratings' | 'choice' | 'favourites' | 'likeness'
  rows: Row[]
  targets: number[]
  /** How much each of its works counts, up to 1. */
  weight: number
}

/** The most works of each kind of evidence that are learned from: the latest grids, and a sample of the rest. */
export const MOST_WORKS = { ratings: 1500, choices: 1200, favourites: 300, others: 300 }

/** What a person wants moves as a line of breeding does, so a grid's weight falls with its age, to a floor. */
const HALF_LIFE = 5
const OLDEST_WEIGHT = 0.25
const LEAST_STRANGERS = 60

const atMost = <T>(random: Random, items: readonly T[], count: number): readonly T[] =>
  items.length > count ? random.shuffled(items).slice(0, count) : items

function check({ rows, ratings = [], choices = [], kept = [], liked = [], background = [] }: Evidence): void {
  if (rows.some((row) => row.length !== rows[0].length))
    throw new Error('the works are described differently')
  if (ratings.some(({ rating }) => !(Math.abs(rating) <= 1e100)))
    throw new Error('a rating is not a usable number')
  const places = [
    ratings.map(({ row }) => row),
    ...choices.map(({ shown }) => shown),
    kept,
    liked,
    background,
  ]
  if (places.some((list) => list.some((row) => !rows[row])))
    throw new Error('the evidence names a missing work')
}

function choiceLessons({ rows, choices = [] }: Evidence): Lesson[] {
  const lessons: Lesson[] = []
  let room = MOST_WORKS.choices
  for (const { shown, picked } of choices.toReversed()) {
    if (room <= 0) break
    const targets = shown.map((row) => +picked.includes(row))
    if (!targets.includes(0) || !targets.includes(1)) continue
    const weight = OLDEST_WEIGHT + (1 - OLDEST_WEIGHT) * 0.5 ** (lessons.length / HALF_LIFE)
    lessons.push({ kind: 'choice', rows: shown.map((row) => rows[row]), targets, weight })
    room -= shown.length
  }
  return lessons
}

/** Made-up works scattered widely about the favourites, in mirrored pairs so that no direction is preferred. */
function strangersTo(random: Random, favourites: Row[]): Row[] {
  const features = Array.from(favourites[0], (_, at) => momentsOf(favourites.map((row) => row[at])))
  return Array.from({ length: Math.max(LEAST_STRANGERS, favourites.length) / 2 }).flatMap(() => {
    const steps = features.map(({ mean, spread }) => random.normal(3 * (spread || 0.1 * Math.abs(mean))))
    return [1, -1].map((sign) => features.map(({ mean }, at) => mean + sign * steps[at]))
  })
}

function favouriteLessons(
  random: Random,
  rows: readonly Row[],
  best: readonly number[],
  rest: readonly number[],
): Lesson[] {
  if (best.length === 0) return []
  const isBest = new Set(best)
  const ordinary = [...new Set(rest)].filter((row) => !isBest.has(row))
  const favourites = atMost(random, [...isBest], MOST_WORKS.favourites).map((row) => rows[row])
  const others = ordinary.length
    ? atMost(random, ordinary, MOST_WORKS.others).map((row) => rows[row])
    : strangersTo(random, favourites)
  const targets = [...favourites.map(() => 1), ...others.map(() => 0)]
  return [
    {
      kind: ordinary.length ? 'favourites' : 'likeness',
      rows: [...favourites, ...others],
      targets,
      weight: 1,
    },
  ]
}

/** Only those that prefer something: equal ratings, or a grid with no pick, teach nothing. */
export function lessonsIn(evidence: Evidence, random: Random): Lesson[] {
  check(evidence)
  const { rows, ratings = [], choices = [], kept = [], liked = [], background = [] } = evidence
  const rated = atMost(random, ratings, MOST_WORKS.ratings)
  const seen = [...choices.flatMap(({ shown }) => shown), ...ratings.map(({ row }) => row)]
  const lessons: Lesson[] = [
    {
      kind: 'ratings',
      rows: rated.map(({ row }) => rows[row]),
      targets: rated.map(({ rating }) => rating),
      weight: 1,
    },
    ...choiceLessons(evidence),
    ...favouriteLessons(random, rows, kept, seen.length ? seen : background),
    ...favouriteLessons(random, rows, liked, background),
  ]
  return lessons.filter(({ targets }) => targets.some((target) => target !== targets[0]))
}

/** Takes a value for each work of each lesson in turn, and leaves only its weighted departure from its lesson's mean. */
export function contrasted(values: Float64Array, lessons: readonly Lesson[]): Float64Array {
  const result = new Float64Array(values.length)
  let start = 0
  for (const { rows, weight } of lessons) {
    const end = start + rows.length
    let sum = 0
    for (let at = start; at < end; at++) sum += values[at]
    const scale = Math.sqrt(weight)
    for (let at = start; at < end; at++) result[at] = scale * (values[at] - sum / rows.length)
    start = end
  }
  return result
}

/** Every lesson's targets on one scale, contrasted. */
export function targetsOf(lessons: readonly Lesson[]): Float64Array {
  const standard = lessons.flatMap(({ targets }) => {
    const { mean, spread } = momentsOf(targets)
    return targets.map((target) => (target - mean) / (spread || 1))
  })
  return contrasted(Float64Array.from(standard), lessons)
}
