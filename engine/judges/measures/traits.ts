// A preview in 49 numbers, by which a search tells twins from strangers.
import type { Image } from '../../phenotype/types.ts'
import { gridOf, meanTone, ramp, tonesOf } from './tones.ts'

/** Mostly the layout of light and dark, since a work in new colours is still a twin; then colour and texture. */
export function traitsOf(preview: Image): number[] {
  const { data, width } = preview
  const tones = tonesOf(preview)
  const { values } = tones
  const middle = meanTone(tones)
  // The layout is told in the picture's own range of tones, which a new palette changes.
  const range = 4 + 2 * gridOf(preview, 1, (at) => Math.abs(values[at] - middle))[0]
  const light = gridOf(preview, 6, (at) => values[at])
  const redness = gridOf(preview, 2, (at) => data[4 * at] - data[4 * at + 1])
  const blueness = gridOf(preview, 2, (at) => data[4 * at + 2] - values[at])
  const texture = gridOf(preview, 2, (at) => (at > width ? Math.abs(values[at] - values[at - width - 1]) : 0))
  return [
    ...light.map((tone) => ramp(tone - middle, -range, range)),
    middle / 255,
    ...[...redness, ...blueness].map((tint) => ramp(tint, -128, 128)),
    ...texture.map((step) => ramp(step, 0, 64)),
  ]
}
