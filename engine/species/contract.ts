// What a species provides. Nothing outside a species' folder knows more about it than this.
import * as v from 'valibot'
import type { Random } from '../evolution/random.ts'
import type { Expression } from '../field/expression.ts'
import type { Locks, Tune } from '../phenotype/score/types.ts'
import type { Phenotype } from '../phenotype/types.ts'

export const ASPECTS = [
  'shape',
  'colour',
  'material',
  'motion',
  'melody',
  'harmony',
  'rhythm',
  'sound',
] as const
export type Aspect = (typeof ASPECTS)[number]

/** Colours as lower-case #rrggbb. */
export type Palette = readonly string[]

export const MAX_COLOURS = 12

export const paletteSchema: v.GenericSchema<Palette> = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/, 'colours are written like #e4572e'))),
  v.minLength(2, 'a palette needs at least two colours'),
  v.maxLength(MAX_COLOURS, `a palette holds at most ${MAX_COLOURS} colours`),
)

export const photoIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/))

/** What a project asks of every work that it breeds. */
export interface Wishes {
  animated: boolean
  palette: Palette | null
  photos: readonly string[]
  music: Locks
  /** The aspects that breeding leaves as they are. */
  locked?: readonly Aspect[]
}

export const NO_WISHES: Wishes = { animated: false, palette: null, photos: [], music: {} }

export interface Variation<Genome> {
  name: string
  weight: number
  parents: 1 | 2
  aspect: Aspect
  /** Whether a project's wishes would undo it. */
  isLocked?(wishes: Wishes): boolean
  /** Strength runs from 0 to 1. Gives nothing where the variation has nothing to work on. */
  apply(random: Random, strength: number, genome: Genome, mate: Genome): Genome | undefined
}

/** One part of a genome that the artist may read and replace. */
export interface Part<Genome, Value> {
  of(genome: Genome): Value
  with(genome: Genome, value: Value): Genome
}

/** A number of a genome that the artist can turn, and that a morph runs through. */
export interface Gene<Genome = unknown> {
  /** The same in relatives that have the same gene. */
  id: string
  name: string
  aspect: Aspect
  value: number
  low: number
  high: number
  whole?: boolean
  /** Equal ratios of it look like equal steps. */
  ratio?: boolean
  set(genome: Genome, value: number): Genome
}

export interface Species<Genome = unknown> {
  /** Stored in libraries and files, so it never changes. */
  id: string
  /** What it grows into. */
  kind: Phenotype['kind']
  /** The window offers each species as a style within a group. */
  group: string
  style: string
  about: string
  /** Validates a genome and bounds its size. */
  schema: v.GenericSchema<unknown, Genome>
  /** Each takes a stored genome one version on. The present version is their count plus one. */
  migrations: readonly ((genome: unknown) => unknown)[]
  create(random: Random, wishes: Wishes): Genome
  develop(genome: Genome): Phenotype
  variations: readonly Variation<Genome>[]
  /** What the family tree says of a variation whose name is a term of the trade. */
  plainly?: Readonly<Record<string, string>>
  genes(genome: Genome): Gene<Genome>[]
  /** Rebuilds two genomes to one plan, each still looking as it did, so that a morph can fade their parts in and out. */
  align?(from: Genome, to: Genome): [Genome, Genome]
  /** For a species whose mutations are each slight: how many more a child gets at full strength. */
  extraMutations?: number
  /** Gives a genome the motion or photographs that its project wishes for and it lacks. */
  adapt?(random: Random, genome: Genome, wishes: Wishes): Genome
  takesPhotos: boolean
  palette: Part<Genome, Palette | null>
  expression?: Part<Genome, Expression>
  /** For music: a genome's melody, and the genome brought within a project's locks. */
  tune?: { of(genome: Genome): Tune; within(genome: Genome, locks: Locks): Genome }
}

export function mutation<Genome>(
  name: string,
  aspect: Aspect,
  weight: number,
  apply: Variation<Genome>['apply'],
): Variation<Genome> {
  return { name, aspect, weight, parents: 1, apply }
}

/** Marks variations that a lock rules out. */
export function unless<Genome>(
  lock: (wishes: Wishes) => unknown,
): (open: Variation<Genome>) => Variation<Genome> {
  return (open) => ({ ...open, isLocked: (wishes) => lock(wishes) !== undefined })
}

/** Whether a project leaves an aspect free to vary. */
export function isFree(aspect: Aspect, { animated, palette, music, locked }: Wishes): boolean {
  if (locked?.includes(aspect)) return false
  if (aspect === 'motion') return animated
  if (aspect === 'melody') return !music.tune && music.parts?.includes('lead') !== false
  return aspect !== 'colour' || !palette
}

export function crossover<Genome>(
  name: string,
  aspect: Aspect,
  weight: number,
  apply: Variation<Genome>['apply'],
): Variation<Genome> {
  return { name, aspect, weight, parents: 2, apply }
}
