// Simulated artists. Their tastes are hidden from the critic, and use none of its descriptor's code: they are
// worked out here from the pixels, the mesh or the notes that the window would be given.
import type { Ask } from '../api.ts'
import { Random, seedFrom } from '../evolution/random.ts'
import { barTicks, loopTicks, tickSeconds } from '../phenotype/score/time.ts'
import { PARTS, SIXTEENTH, type Score } from '../phenotype/score/types.ts'
import type { Image, Phenotype, Shown } from '../phenotype/types.ts'
import { plainView } from '../phenotype/view.ts'
import { shrink } from './measures.ts'

/** All that a simulated artist notices about a work. */
export type Traits = number[]
export type Liking = (traits: Traits) => number

/** The error in each judgement, as a share of the standard deviation of liking over the grid. */
const WHIM = 0.25

/** The roots of each bin's share, so that two of these are at most √2 apart. Places run from 0 to 1. */
function histogram(bins: number, places: number[]): Traits {
  const counts = new Array<number>(bins).fill(0)
  for (const place of places) counts[Math.max(0, Math.min(bins - 1, Math.floor(place * bins)))]++
  return counts.map((count) => Math.sqrt(count / (places.length || 1)))
}

/** An 8 × 8 mosaic in sRGB. */
const pictureTraits = (image: Image): Traits =>
  [...shrink(image, image.width / 8).data].filter((_, at) => at % 4 < 3).map((byte) => byte / 255)

/** Where the vertices lie, by height and distance from the axis; and their colour low down, midway and high up. */
function formTraits({ positions, colours, bounds: { centre, radius } }: Shown): Traits {
  const [BANDS, RINGS] = [6, 4]
  const places: number[] = []
  const thirds = [0, 1, 2].map(() => ({ count: 1, sums: [0, 0, 0] }))
  for (let at = 0; at < positions.length; at += 3) {
    const height = Math.min(0.999, Math.max(0, 0.5 + (positions[at + 1] - centre[1]) / radius / 2))
    const out = Math.min(0.999, Math.hypot(positions[at] - centre[0], positions[at + 2] - centre[2]) / radius)
    places.push((Math.floor(height * BANDS) + out) / BANDS)
    const third = thirds[Math.floor(3 * height)]
    third.count++
    for (let channel = 0; channel < 3; channel++) third.sums[channel] += Math.sqrt(colours[at + channel])
  }
  return [
    ...histogram(BANDS * RINGS, places),
    ...thirds.flatMap(({ count, sums }) => sums.map((sum) => sum / count / 2)),
  ]
}

/** For each part: its pitches, their places in the bar, their lengths, and how fast they come. */
function musicTraits(score: Score): Traits {
  const bar = barTicks(score.metre)
  return PARTS.flatMap((part) => {
    const notes = score.tracks.find((track) => track.part === part)?.notes ?? []
    const pitches = notes.map(({ pitch }) => (pitch - 30) / 60)
    const moments = notes.map(({ at }) => ((at + bar - score.pickup) % bar) / bar)
    const lengths = notes.map(({ length }) => Math.log2((2 * length) / SIXTEENTH) / 5)
    const rate = notes.length / (loopTicks(score) * tickSeconds(score))
    return [...histogram(12, pitches), ...histogram(8, moments), ...histogram(5, lengths), Math.log1p(rate)]
  })
}

export async function traitsOf(ask: Ask, kind: Phenotype['kind'], work: number): Promise<Traits> {
  if (kind === 'mesh') return formTraits(await ask('mesh', { work }))
  if (kind === 'score') return musicTraits(await ask('score', { work }))
  return pictureTraits(await ask('draw', { work, view: plainView({ width: 64, height: 64 }) }))
}

export const apart = (a: Traits, b: Traits): number => Math.hypot(...a.map((value, at) => value - b[at]))

/** Has one work in mind. */
export const seeking =
  (target: Traits): Liking =>
  (traits) =>
    -apart(traits, target)

/** Wants more of some traits and less of others: a random projection. */
export function inclined(seed: number): Liking {
  return (traits) => {
    const random = new Random(seedFrom('inclination', seed))
    return traits.reduce((sum, value) => sum + value * random.normal(), 0)
  }
}

/** The place of the work that seems best. Where all are liked equally, it is any of them. */
export function favourite(random: Random, likings: number[]): number {
  const mean = likings.reduce((sum, liking) => sum + liking) / likings.length
  const spread = Math.hypot(...likings.map((liking) => liking - mean)) / Math.sqrt(likings.length)
  const felt = likings.map((liking) => liking + random.normal(WHIM * spread || 1))
  return felt.indexOf(Math.max(...felt))
}
