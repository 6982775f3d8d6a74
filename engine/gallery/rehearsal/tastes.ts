// What simulated visitors like. Each is worked out from a work's pixels, and the show is never told of it.
import { mean } from '../../evolution/statistics.ts'
import type { Image } from '../../phenotype/types.ts'

export const TASTE_SIDE = 48

type Pixel = Record<'r' | 'g' | 'b' | 'x' | 'y' | 'at', number>

function meanOver({ width, height, data }: Image, term: (pixel: Pixel) => number): number {
  return mean(
    Array.from({ length: width * height }, (_, at) =>
      term({
        r: data[4 * at],
        g: data[4 * at + 1],
        b: data[4 * at + 2],
        x: (2 * (at % width) + 1) / width - 1,
        y: (2 * Math.floor(at / width) + 1) / height - 1,
        at,
      }),
    ),
  )
}

export const TASTES = {
  /** Reds and oranges over blues. */
  warmth: (image: Image): number => meanOver(image, ({ r, b }) => r - b),
  /** Much going on from one pixel to the next. */
  detail: (image: Image): number =>
    Math.sqrt(
      meanOver(image, ({ g, at }) => Math.abs(g - (image.data[4 * (at + image.width + 1) + 1] ?? g))),
    ),
  /** A light middle in a dark surround. */
  glow(image: Image): number {
    const level = meanOver(image, ({ r, g, b }) => r + g + b)
    return meanOver(image, ({ r, g, b, x, y }) => (r + g + b - level) * Math.exp(-3 * (x * x + y * y)))
  },
}

export type Taste = keyof typeof TASTES
