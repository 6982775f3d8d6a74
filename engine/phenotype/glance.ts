// The cheap descriptor: what a glance at a preview tells. The nursery finds the blank, the noisy and
// the near-duplicate with it.
import type { Image } from './types.ts'

export const PREVIEW_SIDE = 64
const CELLS = 16

export interface Glance {
  /** Mean colours on a 16 × 16 grid. */
  cells: Float32Array
  /** Their mean distance from the picture's average colour, in 255ths. */
  contrast: number
  /** The same for single pixels, which line work has though it is even from afar. */
  fineContrast: number
  /** The share of pixels that a smooth gradient does not explain. */
  structure: number
  /** How often the colour swings back along an average row or column. One blob scores under 1. */
  swings: number
}

function meanColours({ width, height, data }: Image): Float32Array {
  const cells = new Float32Array(CELLS * CELLS * 3)
  const counts = new Uint16Array(CELLS * CELLS)
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor((y * CELLS) / height) * CELLS
    for (let x = 0; x < width; x++, at += 4) {
      const cell = row + Math.floor((x * CELLS) / width)
      counts[cell]++
      for (let channel = 0; channel < 3; channel++) cells[3 * cell + channel] += data[at + channel]
    }
  }
  for (let at = 0; at < cells.length; at++) cells[at] /= counts[Math.floor(at / 3)]
  return cells
}

function contrastOf(values: ArrayLike<number>, stride: number): number {
  const count = values.length / stride
  let sum = 0
  for (let channel = 0; channel < 3; channel++) {
    let total = 0
    for (let at = channel; at < values.length; at += stride) total += values[at]
    for (let at = channel; at < values.length; at += stride) sum += Math.abs(values[at] - total / count)
  }
  return sum / (3 * count)
}

/** Constant, linear and square terms that are orthonormal over `size` even steps. */
function polynomials(size: number): Float64Array[] {
  const line = Float64Array.from({ length: size }, (_, at) => at - (size - 1) / 2)
  return [line.map(() => 1), line, line.map((t) => t * t - (size * size - 1) / 12)].map((terms) => {
    const norm = Math.sqrt(terms.reduce((sum, term) => sum + term * term, 0))
    return terms.map((term) => term / norm)
  })
}

/** The share of pixels more than 25/255 from the best quadratic surface, in any channel. */
export function structureOf({ width, height, data }: Image): number {
  const [[x0, x1, x2], [y0, y1, y2]] = [polynomials(width), polynomials(height)]
  const departs = new Uint8Array(width * height)
  let count = 0
  for (let channel = 0; channel < 3; channel++) {
    let [flat, byX, byY, byXX, byXY, byYY] = [0, 0, 0, 0, 0, 0]
    for (let y = 0, at = channel; y < height; y++) {
      let [sum0, sum1, sum2] = [0, 0, 0]
      for (let x = 0; x < width; x++, at += 4) {
        sum0 += data[at] * x0[x]
        sum1 += data[at] * x1[x]
        sum2 += data[at] * x2[x]
      }
      flat += sum0 * y0[y]
      byY += sum0 * y1[y]
      byYY += sum0 * y2[y]
      byX += sum1 * y0[y]
      byXY += sum1 * y1[y]
      byXX += sum2 * y0[y]
    }
    for (let y = 0, at = 0; y < height; y++) {
      const level = (flat * y0[y] + byY * y1[y] + byYY * y2[y]) * x0[0]
      const tilt = byX * y0[y] + byXY * y1[y]
      const curve = byXX * y0[y]
      for (let x = 0; x < width; x++, at++) {
        if (departs[at] || Math.abs(data[4 * at + channel] - level - tilt * x1[x] - curve * x2[x]) <= 25)
          continue
        departs[at] = 1
        count++
      }
    }
  }
  return count / departs.length
}

const SWING = 22

function swingsAlong(data: Uint8ClampedArray, start: number, stride: number, count: number): number {
  let [swings, direction, high, low] = [0, 0, data[start], data[start]]
  for (let step = 1; step < count; step++) {
    const value = data[start + step * stride]
    if (value > high) high = value
    if (value < low) low = value
    const turn = direction >= 0 && value < high - SWING ? -1 : direction <= 0 && value > low + SWING ? 1 : 0
    if (turn === 0) continue
    if (direction !== 0) swings++
    direction = turn
    high = low = value
  }
  return swings
}

function swingsOf({ width, height, data }: Image): number {
  const busiest = (start: number, stride: number, count: number): number =>
    Math.max(...[0, 1, 2].map((channel) => swingsAlong(data, 4 * start + channel, 4 * stride, count)))
  let sum = 0
  for (let line = 0.5; line < CELLS; line++) {
    sum += busiest(Math.floor((line * height) / CELLS) * width, 1, width)
    sum += busiest(Math.floor((line * width) / CELLS), width, height)
  }
  return sum / (2 * CELLS)
}

export function glanceAt(preview: Image): Glance {
  const cells = meanColours(preview)
  return {
    cells,
    contrast: contrastOf(cells, 3),
    fineContrast: contrastOf(preview.data, 4),
    structure: structureOf(preview),
    swings: swingsOf(preview),
  }
}

export function meanDifference(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0
  for (let at = 0; at < a.length; at++) sum += Math.abs(a[at] - b[at])
  return sum / a.length
}

/** How unlike two pictures look from afar, in 255ths. */
export const distance = (a: Glance, b: Glance): number => meanDifference(a.cells, b.cells)

/** The share of pixels that differ visibly, by more than `by` 255ths in some channel. */
export function changedShare({ data: a }: Image, { data: b }: Image, by = 12): number {
  let changed = 0
  for (let at = 0; at < a.length; at += 4) {
    const most = Math.max(
      Math.abs(a[at] - b[at]),
      Math.abs(a[at + 1] - b[at + 1]),
      Math.abs(a[at + 2] - b[at + 2]),
    )
    if (most > by) changed++
  }
  return (4 * changed) / a.length
}
