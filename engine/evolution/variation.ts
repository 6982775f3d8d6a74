// Variation operators that suit any genome made of numbers or lists.
import type { Random } from './random.ts'

export const within = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value))

/** Four significant figures keep genomes short and readable. Adding 0 drops the sign of -0, as JSON would. */
export const tidy = (value: number): number => Number(value.toPrecision(4)) + 0

/** A Gaussian step that bounces off the bounds, so values do not pile up against them. */
export function nudge(random: Random, value: number, spread: number, low: number, high: number): number {
  const moved = value + random.normal(spread)
  const bounced = moved < low ? 2 * low - moved : moved > high ? 2 * high - moved : moved
  return within(tidy(bounced), low, high)
}

function span(random: Random, length: number): [number, number] {
  const start = random.whole(0, length - 1)
  return [start, random.whole(start + 1, length)]
}

/** The head of one list and the tail of the other, cut the same share of the way along each. */
export function onePoint<T>(random: Random, first: readonly T[], second: readonly T[]): T[] {
  const cut = random.whole(1, Math.max(1, first.length - 1))
  return [...first.slice(0, cut), ...second.slice(Math.floor((cut / first.length) * second.length))]
}

/** A stretch of the first list replaced by the matching stretch of the second. */
export function twoPoint<T>(random: Random, first: readonly T[], second: readonly T[]): T[] {
  const [start, end] = span(random, first.length)
  const ratio = second.length / first.length
  return first.toSpliced(
    start,
    end - start,
    ...second.slice(Math.floor(start * ratio), Math.ceil(end * ratio)),
  )
}

/** Each gene from either of two lists of the same length. */
export function uniform<T>(random: Random, first: readonly T[], second: readonly T[]): T[] {
  return first.map((gene, at) => (random.chance(0.5) ? gene : second[at]))
}

/** Reverses a stretch of two to `longest` genes (Holland's inversion). */
export function invert<T>(random: Random, genes: readonly T[], longest: number): T[] {
  const start = random.whole(0, Math.max(0, genes.length - 2))
  const stretch = genes.slice(start, start + random.whole(2, longest))
  return genes.toSpliced(start, stretch.length, ...stretch.reverse())
}

/**
 * Partially mapped crossover (Goldberg and Lingle, 1985) of two orderings of the same distinct items: a stretch
 * takes the second's order, and whatever it displaces moves to the places that were vacated.
 */
export function pmx<T>(random: Random, first: readonly T[], second: readonly T[]): T[] {
  const [start, end] = span(random, first.length)
  const child = [...first]
  for (let at = start; at < end; at++) {
    child[child.indexOf(second[at])] = child[at]
    child[at] = second[at]
  }
  return child
}
