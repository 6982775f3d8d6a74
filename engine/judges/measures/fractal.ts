// The box-counting dimension of the outline between light and dark, against the range that people prefer.
import { mean, sum } from '../../evolution/statistics.ts'
import type { Image } from '../../phenotype/types.ts'
import { substance } from './substance.ts'
import { meanTone, tonesOf, type Tones } from './tones.ts'

/** Viewers like 1.3 to 1.5 best. */
const PREFERRED = 1.4
const LATITUDE = 0.25
/** Boxes of 1, 2, 4 and 8 pixels. A preview holds too few of any larger size. */
const LEVELS = [0, 1, 2, 3]

/** About 1 for a smooth outline, 2 for one that fills the picture, and 0 where there is none. */
export function dimensionOf(tones: Tones): number {
  const { width, height, values } = tones
  const middle = meanTone(tones)
  const boxes = LEVELS.map((level) => new Uint8Array(width * ((height >> level) + 1)))
  const counts = LEVELS.map(() => 0)
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const light = values[at] > middle
      const across = x > 0 && light !== values[at - 1] > middle
      if (!across && (y === 0 || light === values[at - width] > middle)) continue
      for (let level = 0; level < LEVELS.length; level++) {
        const box = (y >> level) * width + (x >> level)
        if (boxes[level][box]) break
        boxes[level][box] = 1
        counts[level]++
      }
    }
  }
  if (counts[0] === 0) return 0
  const offsets = LEVELS.map((level) => mean(LEVELS) - level)
  return sum(offsets.map((offset, at) => offset * Math.log2(counts[at]))) / sum(offsets.map((t) => t * t))
}

export function fractalDimension(image: Image): number {
  const tones = tonesOf(image)
  return Math.exp(-(((dimensionOf(tones) - PREFERRED) / LATITUDE) ** 2) / 2) * substance(tones)
}
