// Summaries of lists of numbers. All stay finite for lists that are constant or all zero.

export function meanOf(values: Float32Array): number {
  let sum = 0
  for (let at = 0; at < values.length; at++) sum += values[at]
  return sum / Math.max(1, values.length)
}

export interface Moments {
  mean: number
  spread: number
  /** Compressed, since one stray value can make it huge. */
  skew: number
}

/** Variation below `faint` counts as none, so that rounding noise has no shape. */
export function momentsOf(values: Float32Array, faint: number): Moments {
  const mean = meanOf(values)
  let squares = 0
  let cubes = 0
  for (let at = 0; at < values.length; at++) {
    const away = values[at] - mean
    squares += away * away
    cubes += away * away * away
  }
  const count = Math.max(1, values.length)
  const spread = Math.sqrt(squares / count)
  return { mean, spread, skew: Math.asinh(cubes / count / (spread + faint) ** 3) }
}

export function correlation(a: Float32Array, b: Float32Array, faint: number): number {
  const meanA = meanOf(a)
  const meanB = meanOf(b)
  let both = 0
  let ownA = faint * faint * a.length
  let ownB = ownA
  for (let at = 0; at < a.length; at++) {
    both += (a[at] - meanA) * (b[at] - meanB)
    ownA += (a[at] - meanA) * (a[at] - meanA)
    ownB += (b[at] - meanB) * (b[at] - meanB)
  }
  return both / Math.sqrt(ownA * ownB)
}

/** In nats, of a histogram of any total. */
export function entropyOf(counts: Float32Array): number {
  const total = meanOf(counts) * counts.length
  let sum = 0
  for (let at = 0; at < counts.length; at++)
    if (counts[at] > 0) sum -= (counts[at] / total) * Math.log(counts[at] / total)
  return sum
}

/** Of values from 0 to `most`. */
export function histogramOf(values: Float32Array, bins: number, most: number): Float32Array {
  const counts = new Float32Array(bins)
  const scale = bins / most
  for (let at = 0; at < values.length; at++) counts[Math.min(bins - 1, (values[at] * scale) | 0)]++
  return counts
}

/** Of values from 0 to `most`, read from a histogram because sorting is slow. */
export function quantilesOf(values: Float32Array, most: number, shares: readonly number[]): number[] {
  const counts = histogramOf(values, 1024, most)
  return shares.map((share) => {
    let left = share * values.length
    let bin = 0
    while (left > counts[bin]) left -= counts[bin++]
    return ((bin + left / counts[bin]) * most) / counts.length
  })
}
