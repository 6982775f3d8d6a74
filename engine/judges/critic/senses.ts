// From a row of features to a network's inputs, which are bounded however strange the work.
import { sum } from '../../evolution/statistics.ts'
import { momentsOf } from './algebra.ts'
import type { Row } from './evidence.ts'

export interface Senses {
  /** The lengths of the runs of related features. */
  families: number[]
  centres: number[]
  /** 0 for a feature that never varied, which is ignored. */
  spreads: number[]
}

/** In standard deviations. Inputs level off toward this, so that one odd feature cannot rule a score. */
const REACH = 3

/** Enough figures for a float32. Adding 0 drops the sign of -0, as JSON would. */
const stored = (value: number): number => Number(value.toPrecision(7)) + 0

export function sensesFor(rows: readonly Row[], families: readonly number[]): Senses {
  const features = Array.from({ length: sum(families) }, (_, at) =>
    momentsOf(rows.map((row) => row[at]).filter((value) => Math.abs(value) < 1e30)),
  )
  return {
    families: [...families],
    centres: features.map(({ mean }) => stored(mean)),
    spreads: features.map(({ mean, spread }) => (spread > 1e-6 * Math.abs(mean) ? stored(spread) : 0)),
  }
}

/** The features, and then how unusual the work is in each family of them. */
export const inputCount = ({ centres, families }: Senses): number => centres.length + families.length

export function sense({ families, centres, spreads }: Senses, row: Row, inputs: Float64Array): Float64Array {
  for (let family = 0, at = 0; family < families.length; family++) {
    let squares = 0
    for (const end = at + families[family]; at < end; at++) {
      const away = spreads[at] > 0 ? (row[at] - centres[at]) / spreads[at] / REACH : 0
      // A missing number counts as average.
      const held = Math.max(-1e6, Math.min(1e6, away)) || 0
      inputs[at] = (REACH * held) / Math.sqrt(1 + held * held)
      squares += inputs[at] * inputs[at]
    }
    inputs[centres.length + family] = 2 * (squares / families[family] - 1)
  }
  return inputs
}
