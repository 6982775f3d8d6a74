// Rewards being unlike whatever has been seen (Lehman and Stanley, 2011).
import { gap, mean, type Traits } from '../evolution/statistics.ts'

const NEIGHBOURS = 8
const ARCHIVE_SIZE = 200
const ARCHIVED_EACH_TIME = 2
/** About the gap between a founder and its nearest fellows. It scores a half. */
const USUAL_GAP = 0.1

/**
 * The mean gap to the nearest of `others`, eased into 0..1. They are the population and the archive together, and
 * may include the very array being scored, which is not its own neighbour.
 */
export function novelty(traits: Traits, others: readonly Traits[]): number {
  const gaps = Float64Array.from(
    others.filter((other) => other !== traits).map((other) => gap(traits, other)),
  )
  if (gaps.length === 0) return 1
  const sparseness = mean([...gaps.sort().subarray(0, NEIGHBOURS)])
  return sparseness / (sparseness + USUAL_GAP)
}

/** Adds those of a generation that are least like the archive, and lets the oldest go when it is full. */
export function remember(archive: readonly Traits[], generation: readonly Traits[]): Traits[] {
  const newest = generation
    .filter((traits) => archive.every((known) => gap(traits, known) > 0))
    .map((traits) => ({ traits, score: novelty(traits, archive.length ? archive : generation) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, ARCHIVED_EACH_TIME)
  // Copies, so that a living member meets its own entry just as it would after a restart.
  return [...archive, ...newest.map(({ traits }) => [...traits])].slice(-ARCHIVE_SIZE)
}
