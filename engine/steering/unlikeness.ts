// How unlike two works are, by the descriptions that critics use.
import { deviation } from '../evolution/statistics.ts'

/** A feature that lies farther apart than this many deviations counts no more for it. */
const MOST_APART = 3
const MOST_SAMPLED = 400

/** Each feature is measured against how much it varies among these rows. One that either row lacks is left out. */
export function unlikenessAmong(rows: readonly Float32Array[]): (a: Float32Array, b: Float32Array) => number {
  const sample = rows.filter((_, at) => at % Math.ceil(rows.length / MOST_SAMPLED) === 0)
  const weights = rows[0].map((_, at) => {
    const spread = deviation(sample.map((row) => row[at]).filter(Number.isFinite))
    return spread > 1e-6 ? 1 / spread : 0
  })
  return (a, b) => {
    let sum = 0
    for (let at = 0; at < weights.length; at++)
      sum += Math.min(MOST_APART, Math.abs(a[at] - b[at]) * weights[at]) || 0
    return sum / weights.length
  }
}
