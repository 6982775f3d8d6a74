// Book-keeping for a population whose judges are its opponents, and are replaced as it learns to beat them.
// Past opponents are kept in a hall of fame (Rosin and Belew, 1997). Scores against them show when the two sides
// have disengaged (Watson and Pollack, 2001) and when they go round in circles (Cliff and Miller, 1995).
// A score is how well a member does against an opponent, from 0 to 1. Everything here is plain JSON.
import { deviation, mean, sum } from './statistics.ts'

export interface Opponent {
  /** The caller's own. */
  id: number
  /** When it joined. */
  generation: number
  /** The best mean score that the population has had against it. */
  record: number
  /** Its say in a member's fitness. */
  weight: number
}

/** Oldest first. The last is the present opponent. */
export type Archive = readonly Opponent[]

export interface CoevolutionOptions {
  /** The most opponents kept. */
  size: number
  /** The say that past opponents usually have together, where the present one has 1. */
  memory: number
  /** An opponent whose scores spread less than this no longer tells the population apart. */
  leastSpread: number
  /** A mean score this far below its record is a lesson forgotten. */
  relapse: number
}

export const DEFAULT_COEVOLUTION: CoevolutionOptions = {
  size: 12,
  memory: 0.5,
  leastSpread: 0.01,
  relapse: 0.15,
}

export interface Review {
  /** With new records, and with weights that already remedy whatever was found. */
  archive: Archive
  /** `too-hard`: keep the present opponent until the population catches up. `too-easy`: enlist a new one now. */
  disengaged: 'too-hard' | 'too-easy' | null
  /** The ids of past opponents that the population once did clearly better against. Any at all is cycling. */
  forgotten: number[]
}

/** Thins out the most crowded stretch of history, so that the archive always spans the whole run. */
function thinned(archive: Archive): Archive {
  const holes = archive.slice(2).map((after, at) => after.generation - archive[at].generation)
  return archive.toSpliced(holes.indexOf(Math.min(...holes)) + 1, 1)
}

/** Makes a new opponent the present one. The caller may forget any that is no longer listed. */
export function enlist(
  archive: Archive,
  options: CoevolutionOptions,
  id: number,
  generation: number,
): Archive {
  let next: Archive = [...archive, { id, generation, record: 0, weight: 1 }]
  while (next.length > Math.max(1, options.size)) next = thinned(next)
  const usual = options.memory / (next.length - 1)
  return next.map((opponent, at) => (at < next.length - 1 ? { ...opponent, weight: usual } : opponent))
}

/** `scores[opponent][member]` holds the living against the whole archive, in its order. */
export function review(
  archive: Archive,
  options: CoevolutionOptions,
  scores: readonly (readonly number[])[],
): Review {
  const present = archive.length - 1
  if (present < 0 || scores[present].length === 0) return { archive, disengaged: null, forgotten: [] }
  const means = scores.map(mean)
  const telling = scores.map((each) => deviation(each) >= options.leastSpread)
  const forgotten = archive.filter(({ record }, at) => at < present && record - means[at] > options.relapse)
  const disengaged = telling[present] ? null : means[present] < 0.5 ? 'too-hard' : 'too-easy'
  const reviewed = archive.map((opponent, at) => {
    // A full say goes back to those forgotten, and to those that still offer a slope when the present one does not.
    const heard = at === present || forgotten.includes(opponent) || (disengaged !== null && telling[at])
    const weight = heard ? 1 : options.memory / present
    return { ...opponent, record: Math.max(opponent.record, means[at]), weight }
  })
  return { archive: reviewed, disengaged, forgotten: forgotten.map(({ id }) => id) }
}

/** One member's fitness, from its score against each opponent in the archive's order. */
export function fitnessAgainst(archive: Archive, scores: readonly number[]): number {
  const weights = archive.map(({ weight }) => weight)
  return archive.length ? sum(weights.map((weight, at) => weight * scores[at])) / sum(weights) : 0
}
