// A preview in 49 numbers, by which a search tells twins from strangers.
import type { Image } from '../../phenotype/types.ts'
import { cellOf, gridOf, meanTone, ramp, tonesOf, type Tones } from './tones.ts'

/** The means of a quarter of the picture, in 255ths. */
function quarterOf(
  { data, width, height }: Image,
  { values }: Tones,
  quarter: number,
): Record<'redness' | 'blueness' | 'step', number> {
  const { left, right, top, bottom } = cellOf(width, height, 2, quarter)
  let redness = 0
  let blueness = 0
  let step = 0
  for (let y = top; y < bottom; y++) {
    for (let at = y * width + left; at < y * width + right; at++) {
      redness += (256 + data[4 * at] - data[4 * at + 1]) >> 1
      blueness += (256 + data[4 * at + 2] - values[at]) >> 1
      if (at > width) step += Math.abs(values[at] - values[at - width - 1])
    }
  }
  const area = (right - left) * (bottom - top)
  return { redness: redness / area, blueness: blueness / area, step: step / area }
}

function departureOf({ values }: Tones, middle: number): number {
  let sum = 0
  for (let at = 0; at < values.length; at++) sum += Math.abs(values[at] - middle)
  return sum / values.length
}

/** Mostly the layout of light and dark, since a work in new colours is still a twin; then colour and texture. */
export function traitsOf(preview: Image): number[] {
  const tones = tonesOf(preview)
  const middle = meanTone(tones)
  // The layout is told in the picture's own range of tones, which a new palette changes.
  const range = 4 + 2 * departureOf(tones, middle)
  const quarters = [0, 1, 2, 3].map((quarter) => quarterOf(preview, tones, quarter))
  return [
    ...gridOf(tones, 6).map((tone) => ramp(tone - middle, -range, range)),
    middle / 255,
    ...quarters.map(({ redness }) => ramp(redness, 64, 192)),
    ...quarters.map(({ blueness }) => ramp(blueness, 64, 192)),
    ...quarters.map(({ step }) => ramp(step, 0, 64)),
  ]
}
