// How well a picture matches its own reflection, or itself turned upside down.
import type { Image } from '../../phenotype/types.ts'
import { substance } from './substance.ts'
import { halved, tonesOf, type Tones } from './tones.ts'

/** People notice a mirror that stands upright sooner than any other symmetry. */
const LESSER = 0.85

/** The mean difference between each pixel and the one at `start + step × position`, wrapped, along each axis. */
function mismatch(tones: Tones, [left, stepX]: number[], [top, stepY]: number[]): number {
  const { width, height, values } = tones
  let sum = 0
  for (let y = 0, at = 0; y < height; y++) {
    const row = ((top + stepY * y) % height) * width
    for (let x = 0; x < width; x++, at++)
      sum += Math.abs(values[at] - values[row + ((left + stepX * x) % width)])
  }
  return sum / values.length
}

/** From 0 to 1, whatever the picture shows. */
function mirroring(full: Tones): number {
  // Halving an odd side would move the axis.
  const tones = full.width % 2 || full.height % 2 ? full : halved(full)
  const { width, height } = tones
  const same = [0, 1]
  const [flipX, flipY] = [width, height].map((side) => [side - 1, -1])
  // A match counts only as far as it beats a mere slide, or stripes would be the most symmetric of all.
  const slid = (share: number): number =>
    Math.min(
      mismatch(tones, [Math.round(width * share), 1], same),
      mismatch(tones, same, [Math.round(height * share), 1]),
    )
  const chance = (slid(0.19) + slid(0.31)) / 2
  const match = (error: number): number => (chance / (chance + error + 1)) ** 2
  return Math.max(
    match(mismatch(tones, flipX, same)),
    LESSER * match(mismatch(tones, same, flipY)),
    LESSER * match(mismatch(tones, flipX, flipY)),
  )
}

export function symmetry(image: Image): number {
  const tones = tonesOf(image)
  return mirroring(tones) * substance(tones)
}
