// How evenly a picture uses the tones from black to white.
import type { Image } from '../../phenotype/types.ts'
import { substance } from './substance.ts'
import { bitsOf, tonesOf } from './tones.ts'

/** A preview has too few pixels to fill 256 bins evenly. */
const BITS = 6

export function entropy(image: Image): number {
  const tones = tonesOf(image)
  const counts = new Uint32Array(1 << BITS)
  for (let at = 0; at < tones.values.length; at++) counts[tones.values[at] >> (8 - BITS)]++
  return Math.min(1, bitsOf(counts) / BITS) * substance(tones)
}
