// Sums over scores and traits.

/** A short description of a member, in numbers from 0 to 1. Members that are alike have traits that are close. */
export type Traits = readonly number[]

export const sum = (values: readonly number[]): number => values.reduce((total, each) => total + each, 0)

export const mean = (values: readonly number[]): number => (values.length ? sum(values) / values.length : 0)

export function deviation(values: readonly number[]): number {
  // Measured from the first value, so that equal values give exactly 0 however their mean is rounded.
  const offsets = values.map((value) => value - values[0])
  const centre = mean(offsets)
  return Math.sqrt(mean(offsets.map((offset) => (offset - centre) ** 2)))
}

/** The mean difference of two members' traits. */
export function gap(a: Traits, b: Traits): number {
  let total = 0
  for (let at = 0; at < a.length; at++) total += Math.abs(a[at] - b[at])
  return a.length ? total / a.length : 0
}

/** How far members are from their average, which unlike the gaps of all pairs takes one pass. */
export function spreadOf(members: readonly { traits: Traits }[]): number {
  if (members.length === 0) return 0
  const centre = members[0].traits.map((_, at) => mean(members.map(({ traits }) => traits[at])))
  return mean(members.map(({ traits }) => gap(traits, centre)))
}

/** From 0 for the least. Equal values share a rank. */
export function ranksOf(values: readonly number[]): number[] {
  const rising = values.toSorted((a, b) => a - b)
  return values.map((value) => (rising.indexOf(value) + rising.lastIndexOf(value)) / 2)
}

/** Spearman's. */
export function rankCorrelation(a: readonly number[], b: readonly number[]): number {
  const [x, y] = [ranksOf(a), ranksOf(b)]
  const middle = (a.length - 1) / 2
  return mean(x.map((rank, at) => (rank - middle) * (y[at] - middle))) / (deviation(x) * deviation(y) || 1)
}
