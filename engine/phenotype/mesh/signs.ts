// Which samples of a volume are inside, 32 to a word, so that empty space is passed over quickly.
import type { Volume } from './volume.ts'

export interface Signs {
  /** Row by row, then one spare. Each row ends with at least one clear bit. */
  words: Int32Array
  perRow: number
}

export function signsOf({ size: [nx, ny, nz], values }: Volume): Signs {
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length)
  const perRow = (nx >> 5) + 1
  const words = new Int32Array(perRow * ny * nz + 1)
  for (let row = 0, at = 0; row < ny * nz; row++) {
    for (let word = 0; word < perRow; word++) {
      const count = Math.min(32, nx - 32 * word)
      let packed = 0
      let bit = 0
      for (; bit + 4 <= count; bit += 4, at += 4) {
        packed |=
          ((bits[at] >>> 31) |
            ((bits[at + 1] >>> 31) << 1) |
            ((bits[at + 2] >>> 31) << 2) |
            ((bits[at + 3] >>> 31) << 3)) <<
          bit
      }
      for (; bit < count; bit++) packed |= (bits[at++] >>> 31) << bit
      words[row * perRow + word] = packed
    }
  }
  return { words, perRow }
}

export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word)
