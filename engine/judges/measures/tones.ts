// A picture in grey, which is all that most measures look at.
import { within } from '../../evolution/variation.ts'
import type { Image, Size } from '../../phenotype/types.ts'

/** Lightness from 0 to 255, row by row. */
export interface Tones extends Size {
  values: Uint8Array
}

export function tonesOf({ width, height, data }: Image): Tones {
  const values = new Uint8Array(width * height)
  for (let at = 0; at < values.length; at++)
    values[at] = (77 * data[4 * at] + 150 * data[4 * at + 1] + 29 * data[4 * at + 2]) >> 8
  return { width, height, values }
}

/** Averages blocks of 2 × 2. An odd last row or column is dropped. */
export function halved(tones: Tones): Tones {
  const [width, height, stride, from] = [tones.width >> 1, tones.height >> 1, tones.width, tones.values]
  const values = new Uint8Array(width * height)
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, at = 2 * y * stride; x < width; x++, at += 2)
      values[to++] = (from[at] + from[at + 1] + from[at + stride] + from[at + stride + 1] + 2) >> 2
  }
  return { width, height, values }
}

export function meanTone({ values }: Tones): number {
  let sum = 0
  for (let at = 0; at < values.length; at++) sum += values[at]
  return sum / values.length
}

/** The mean difference between each pixel and a neighbour: -1, 0 or 1 across, and 0 or 1 down. */
export function meanStep({ width, height, values }: Tones, across: number, down: number): number {
  const [first, columns, rows] = [Math.max(0, -across), width - Math.abs(across), height - down]
  const offset = down * width + across
  let sum = 0
  for (let y = 0; y < rows; y++) {
    for (let x = 0, at = y * width + first; x < columns; x++, at++)
      sum += Math.abs(values[at] - values[at + offset])
  }
  return sum / Math.max(1, columns * rows)
}

type Cell = Record<'left' | 'right' | 'top' | 'bottom', number>

/** One cell of a square grid, counted row by row. A pixel on a border belongs to both sides. */
export function cellOf(width: number, height: number, side: number, cell: number): Cell {
  const column = cell % side
  const row = Math.floor(cell / side)
  return {
    left: Math.floor((column * width) / side),
    right: Math.ceil(((column + 1) * width) / side),
    top: Math.floor((row * height) / side),
    bottom: Math.ceil(((row + 1) * height) / side),
  }
}

/** The means over a square grid of cells. */
export function gridOf({ width, height, values }: Tones, side: number): number[] {
  const means: number[] = []
  for (let cell = 0; cell < side * side; cell++) {
    const { left, right, top, bottom } = cellOf(width, height, side, cell)
    let sum = 0
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += values[y * width + x]
    means.push(sum / ((right - left) * (bottom - top)))
  }
  return means
}

/** 0 up to `low`, 1 from `high`, and straight between. */
export const ramp = (value: number, low: number, high: number): number =>
  within((value - low) / (high - low), 0, 1)

/** Shannon's entropy of a histogram, in bits. */
export function bitsOf(counts: Uint32Array): number {
  let [total, sum] = [0, 0]
  for (const count of counts) {
    total += count
    if (count > 0) sum += count * Math.log2(count)
  }
  return total > 0 ? Math.max(0, Math.log2(total) - sum / total) : 0
}
