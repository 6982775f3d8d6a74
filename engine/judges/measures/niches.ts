// The qualities that a map of niches can be laid out by. Each is scaled so that founders spread along all of it.
import type { Image } from '../../phenotype/types.ts'
import { wheelOf } from './harmony.ts'
import { gridOf, meanStep, meanTone, ramp, tonesOf } from './tones.ts'

export interface Axis<Subject = Image> {
  /** Stored with runs, so it never changes. */
  id: string
  label: string
  /** What 0 and 1 look like. */
  ends: readonly [low: string, high: string]
  of(subject: Subject): number
}

function busyness(image: Image): number {
  const tones = tonesOf(image)
  return (meanStep(tones, 1, 0) + meanStep(tones, 0, 1)) / 2
}

/** How much lighter the middle ninth is than the whole. */
function glow(image: Image): number {
  const tones = tonesOf(image)
  return gridOf(tones, 3)[4] - meanTone(tones)
}

function redOverBlue({ data }: Image): number {
  let sum = 0
  for (let at = 0; at < data.length; at += 4) sum += data[at] - data[at + 2]
  return (4 * sum) / data.length
}

/** The first two make the usual map. */
export const AXES: readonly Axis[] = [
  {
    id: 'detail',
    label: 'Detail',
    ends: ['Calm', 'Busy'],
    of: (image) => ramp(Math.log(busyness(image)), Math.log(3), Math.log(45)),
  },
  {
    id: 'lightness',
    label: 'Lightness',
    ends: ['Dark', 'Light'],
    of: (image) => ramp(meanTone(tonesOf(image)), 45, 215),
  },
  {
    id: 'colour',
    label: 'Colour',
    ends: ['Muted', 'Vivid'],
    of: (image) =>
      ramp(
        wheelOf(image).reduce((a, b) => a + b),
        0.04,
        0.45,
      ),
  },
  {
    id: 'warmth',
    label: 'Warmth',
    ends: ['Cool', 'Warm'],
    of: (image) => 0.5 + Math.tanh((redOverBlue(image) - 15) / 60) / 2,
  },
  {
    id: 'centre',
    label: 'Centre',
    ends: ['Shaded', 'Glowing'],
    of: (image) => 0.5 + Math.tanh(glow(image) / 32) / 2,
  },
]
