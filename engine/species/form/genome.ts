// A recipe for a form, after Latham and Todd: horns that sprout horns.
import * as v from 'valibot'
import { between, wholeBetween } from '../../phenotype/schemas.ts'
import { coatEntries, type Coated } from '../common/coat.ts'

/** Angles are in turns, and lengths in units of the part's own size. Each gene is [low, high, usual step]. */
export const HORN_GENES = {
  length: [0.01, 12, 0.4],
  radius: [0.004, 1.2, 0.4],
  /** The size at the tip. Steps shrink with it, so a bent horn makes a logarithmic spiral. */
  taper: [0.03, 3, 0.5],
  bend: [-6, 6, 0.14],
  twist: [-3, 3, 0.15],
  /** A bend that swings from side to side. */
  wave: [0, 0.3, 0.05],
  /** A swelling at the middle, or a waist. */
  belly: [-0.6, 4, 0.3],
  /** A knob at the tip. */
  knob: [0, 6, 0.8],
} as const

export const SPROUT_GENES = {
  /** The stretch of the parent that bears them. */
  from: [0, 1, 0.15],
  to: [0, 1, 0.15],
  /** The angle from the parent's heading, for the first and the last. */
  firstAngle: [0, 0.5, 0.05],
  lastAngle: [0, 0.5, 0.05],
  /** The first one's place around the parent, and the turn from each to the next. */
  around: [-1, 1, 0.08],
  spiral: [-0.5, 0.5, 0.02],
  /** Each one's own roll. */
  roll: [-1, 1, 0.1],
  size: [0.03, 2, 0.25],
  /** How much larger those in the middle of the stretch are. */
  swell: [-0.5, 2, 0.3],
} as const

/** These are nudged by a ratio, the others by an amount. */
export const RATIOS = ['length', 'radius', 'taper', 'size']

export type Sprout = Record<keyof typeof SPROUT_GENES, number> & {
  /** Which horn sprouts. Any may be used again, even the parent itself. */
  horn: number
  count: number
  /** How many stand around each place. */
  whorl: number
  /** Each has a mirror image on the parent's other side. */
  paired: boolean
}

export type Horn = Record<keyof typeof HORN_GENES, number> & {
  /** How many beads it is ribbed into, or 0 to be smooth. */
  ribs: number
  sprouts: readonly Sprout[]
}

export interface Genome extends Coated {
  /** Growth starts from the first. */
  horns: readonly Horn[]
  /** The most rounds of sprouting. */
  depth: number
  /** The first horn's lean from upright, and the way that it faces. */
  lean: number
  facing: number
}

export const [MOST_HORNS, MOST_SPROUTS, MOST_DEPTH, MOST_COUNT, MOST_WHORL, MOST_RIBS] = [
  10, 6, 6, 160, 16, 30,
]

function entriesOf<Name extends string>(
  genes: Record<Name, readonly number[]>,
): Record<Name, v.GenericSchema<number>> {
  const entries = Object.entries<readonly number[]>(genes).map(([name, [low, high]]) => [
    name,
    between(low, high),
  ])
  return Object.fromEntries(entries)
}

const sprout = v.object({
  ...entriesOf(SPROUT_GENES),
  horn: wholeBetween(0, MOST_HORNS - 1),
  count: wholeBetween(1, MOST_COUNT),
  whorl: wholeBetween(1, MOST_WHORL),
  paired: v.boolean(),
})
const horn = v.object({
  ...entriesOf(HORN_GENES),
  ribs: wholeBetween(0, MOST_RIBS),
  sprouts: v.pipe(v.array(sprout), v.maxLength(MOST_SPROUTS)),
})

export const schema: v.GenericSchema<unknown, Genome> = v.pipe(
  v.object({
    horns: v.pipe(v.array(horn), v.minLength(1), v.maxLength(MOST_HORNS)),
    depth: wholeBetween(0, MOST_DEPTH),
    lean: between(-0.5, 0.5),
    facing: between(-0.5, 0.5),
    ...coatEntries,
  }),
  v.check(
    ({ horns }) => horns.every(({ sprouts }) => sprouts.every(({ horn }) => horn < horns.length)),
    'a sprout names a horn that is not there',
  ),
)
