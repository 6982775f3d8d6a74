// Measures of pictures for tests and benchmarks.
import { structureOf } from '../phenotype/glance.ts'
import type { Image } from '../phenotype/types.ts'

/** The mean difference of red, green and blue, in 255ths. */
export function difference({ data: a }: Image, { data: b }: Image): number {
  let sum = 0
  for (let at = 0; at < a.length; at++) if (at % 4 < 3) sum += Math.abs(a[at] - b[at])
  return sum / (0.75 * a.length)
}

/** Averages square blocks of pixels. */
export function shrink({ width, height, data }: Image, factor: number): Image {
  const small = { width: width / factor, height: height / factor }
  const sums = new Float64Array(small.width * small.height * 4)
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const to = 4 * (Math.floor(y / factor) * small.width + Math.floor(x / factor))
      for (let channel = 0; channel < 4; channel++) sums[to + channel] += data[at++]
    }
  }
  return { ...small, data: Uint8ClampedArray.from(sums, (sum) => sum / factor ** 2) }
}

/** The share of 8 × 8 blocks that vary, with each pixel all but unrelated to its neighbours in every direction. */
function staticShare({ width, height, data }: Image): number {
  const light = (x: number, y: number): number =>
    [0, 1, 2].reduce((sum, c) => sum + data[4 * (y * width + x) + c] / 3, 0)
  let noisy = 0
  for (let block = 0; block < (width * height) / 64; block++) {
    const [left, top] = [(block * 8) % width, Math.floor((block * 8) / width) * 8]
    const spots = Array.from({ length: 49 }, (_, at) => [left + (at % 7), top + Math.floor(at / 7)])
    const mean = spots.reduce((sum, [x, y]) => sum + light(x, y), 0) / 49
    const [variance, ...neighbours] = [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ].map(
      ([dx, dy]) =>
        spots.reduce(
          (sum, [x, y]) => sum + (light(x, y) - mean) * (light(Math.abs(x + dx), y + dy) - mean),
          0,
        ) / 49,
    )
    if (variance > 64 && Math.max(...neighbours.map(Math.abs)) < 0.3 * variance) noisy++
  }
  return (noisy * 64) / (width * height)
}

/** For a 128² picture: flat, a plain gradient, or mostly static. */
export const isWasted = (image: Image): boolean => structureOf(image) < 0.005 || staticShare(image) > 0.5
