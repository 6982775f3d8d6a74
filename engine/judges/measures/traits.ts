// A preview in 49 numbers, by which a search tells twins from strangers.
import type { Image } from '../../phenotype/types.ts'
import { gridOf, meanTone, ramp, tonesOf } from './tones.ts'

/** Mostly the layout of light and dark, since a work in new colours is still a twin; then colour and texture. */
export function traitsOf(preview: Image): number[] {
  const { data, width, height } = preview
  const tones = tonesOf(preview)
  const { values } = tones
  const middle = meanTone(tones)
  const [redness, blueness, steps] = [0, 1, 2].map(() => new Uint8Array(values.length))
  let departure = 0
  for (let at = 0; at < values.length; at++) {
    redness[at] = (256 + data[4 * at] - data[4 * at + 1]) >> 1
    blueness[at] = (256 + data[4 * at + 2] - values[at]) >> 1
    if (at > width) steps[at] = Math.abs(values[at] - values[at - width - 1])
    departure += Math.abs(values[at] - middle)
  }
  // The layout is told in the picture's own range of tones, which a new palette changes.
  const range = 4 + (2 * departure) / values.length
  const quarters = (plane: Uint8Array): number[] => gridOf({ width, height, values: plane }, 2)
  return [
    ...gridOf(tones, 6).map((tone) => ramp(tone - middle, -range, range)),
    middle / 255,
    ...[...quarters(redness), ...quarters(blueness)].map((tint) => ramp(tint, 64, 192)),
    ...quarters(steps).map((step) => ramp(step, 0, 64)),
  ]
}
