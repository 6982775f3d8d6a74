// The size of the picture after lossless compression. It is counted and not compressed, since zlib's output
// differs between builds: the entropy of the errors of JPEG-LS's predictor is what an ideal coder would spend.
import type { Image } from '../../phenotype/types.ts'
import { clarity, textureOf } from './substance.ts'
import { bitsOf, tonesOf } from './tones.ts'

/** Errors are counted in steps of four levels, so that grain too faint to see earns nothing. */
const COARSENESS = 2
/** Errors run from -255 to 255. */
const MOST_BITS = 9 - COARSENESS

/** The lesser of a whole number and 0, with no branch for a rough picture to mislead. */
const ifNegative = (value: number): number => value & (value >> 31)

function bitsToASample({ width, height, data }: Image): number {
  const counts = new Uint32Array((512 >> COARSENESS) + 1)
  const [row, centre] = [4 * width, 256 + (1 << (COARSENESS - 1))]
  for (let y = 1; y < height; y++) {
    for (let channel = 0; channel < 3; channel++) {
      for (let x = 1, at = y * row + 4 + channel; x < width; x++, at += 4) {
        const left = data[at - 4]
        const above = data[at - row]
        const corner = data[at - row - 4]
        const lesser = left + ifNegative(above - left)
        const greater = left + above - lesser
        // The plane through the three, held between `left` and `above`.
        const guess = left + above - corner + ifNegative(corner - lesser) - ifNegative(greater - corner)
        counts[(data[at] - guess + centre) >> COARSENESS]++
      }
    }
  }
  return bitsOf(counts)
}

export const complexity = (image: Image): number =>
  Math.min(1, bitsToASample(image) / MOST_BITS) * clarity(textureOf(tonesOf(image)))
