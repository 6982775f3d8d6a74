// Dawkins' genes from the Blind Watchmaker program, with others for colour and stroke.
import * as v from 'valibot'
import { between, wholeBetween as whole } from '../../phenotype/schemas.ts'
import { paletteSchema, type Palette } from '../contract.ts'

/** In the order of their codes in album files. */
export const GRADIENTS = ['swell', 'same', 'shrink'] as const
export const SPOKES = ['north', 'north-south', 'radial'] as const
export type Gradient = (typeof GRADIENTS)[number]

export const MAX_GENE = 32767
export const MAX_DEPTH = 11
/** Segments times two to the depth stays below this. */
export const MAX_BRANCHES = 4096

export interface Pen {
  /** Multiplies every line's width. */
  weight: number
  /** How far each line bows, as a share of its length. */
  curl: number
  /** The size of a dot on each twig, in line widths. */
  buds: number
}

export interface Genome {
  shape: readonly number[]
  depth: number
  /** One for each shape gene, then line width, then segment spacing. */
  gradients: readonly Gradient[]
  segments: number
  spacing: number
  mirrored: boolean
  spokes: (typeof SPOKES)[number]
  trickle: number
  mutationSize: number
  /** In percent. */
  mutationChance: number
  pen: Pen
  /** The first colour is the paper. Without a palette, the lines are black on white. */
  palette: Palette | null
  colourBy: 'branch' | 'segment'
}

export const CLASSIC = { pen: { weight: 1, curl: 0, buds: 0 }, palette: null, colourBy: 'branch' } as const

export const schema: v.GenericSchema<unknown, Genome> = v.pipe(
  v.object({
    shape: v.pipe(v.array(whole(-MAX_GENE - 1, MAX_GENE)), v.length(8)),
    depth: whole(1, MAX_DEPTH),
    gradients: v.pipe(v.array(v.picklist(GRADIENTS)), v.length(10)),
    segments: whole(1, MAX_BRANCHES),
    spacing: whole(-MAX_GENE - 1, MAX_GENE),
    mirrored: v.boolean(),
    spokes: v.picklist(SPOKES),
    trickle: whole(1, MAX_GENE),
    mutationSize: whole(0, MAX_GENE),
    mutationChance: whole(0, 100),
    pen: v.object({ weight: between(0.05, 40), curl: between(-1, 1), buds: between(0, 12) }),
    palette: v.nullable(paletteSchema),
    colourBy: v.picklist(['branch', 'segment']),
  }),
  v.check(
    ({ segments, depth }) => segments * 2 ** depth < MAX_BRANCHES,
    `it has ${MAX_BRANCHES} branches or more`,
  ),
)
