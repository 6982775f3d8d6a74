// The genome of a piece of music.
import * as v from 'valibot'
import { between, wholeBetween } from '../../phenotype/schemas.ts'
import {
  barsSchema,
  keySchema,
  LONGEST_LOOP,
  metreSchema,
  MOST_TUNE_NOTES,
  somePartsSchema,
  tempoSchema,
} from '../../phenotype/score/schemas.ts'
import { barTicks } from '../../phenotype/score/time.ts'
import { QUARTER, type Key, type Part, type Timing } from '../../phenotype/score/types.ts'
import { paletteSchema, type Palette } from '../contract.ts'
import { CELLS, type Groove } from './rhythm.ts'
import { DRUMS, kitSchema, type DrumName, type Kit } from './kit.ts'
import { soundSchema, type Sound } from './sounds.ts'

export const MOOD_NAMES = ['ambient', 'minimalist', 'dance', 'folk', 'chorale', 'lounge'] as const
export type MoodName = (typeof MOOD_NAMES)[number]

/** Steps of the scale above the tonic, and then a semitone up or down for a chromatic note. */
export type Step = readonly [at: number, length: number, step: number, accidental: number]
/** Two bars of melody. */
export type Motif = readonly Step[]

export const TURNS = ['plain', 'answer', 'inversion', 'retrograde', 'augmentation', 'ornament'] as const

/** One statement of a motif. A shift up or down the scale makes it a sequence; an answer shifts only its second bar. */
export interface Phrase {
  motif: number
  turn: (typeof TURNS)[number]
  shift: number
}

export const PHRASES = 8
export const IN_ORDER = Array.from({ length: PHRASES }, (_, phrase) => phrase)
const FARTHEST_STEP = 48
export const WIDEST_SHIFT = 7

/** `major` raises a minor chord's third, which is how a leading note comes from outside the scale. */
export const QUALITIES = ['triad', 'seventh', 'ninth', 'sus2', 'sus4', 'major'] as const
export type Quality = (typeof QUALITIES)[number]
export type ChordGene = readonly [degree: number, quality: Quality]

/** How a part plays the chords. */
export interface Figure {
  groove: Groove
  /** The chord's notes that it plays in turn. With none, the harmony plays them together. */
  tones: readonly number[]
  /** The share of each note's time that it sounds. */
  gate: number
}

export const [MOST_TONES, HIGHEST_TONE] = [8, 5]

export interface Lane {
  drum: DrumName
  groove: Groove
}

export const MOST_LANES = 5

export interface Piece extends Timing {
  /** The tradition that new material is drawn from. */
  mood: MoodName
  key: Key
  swing: number
  pickup: number
  parts: readonly Part[]

  motifs: readonly Motif[]
  phrases: readonly Phrase[]
  /** A permutation of the phrases. Those past the last bar are silent. */
  order: readonly number[]
  /** Whether the melody's strong notes bend to the chords, and whether it closes on the tonic. */
  follows: boolean
  cadence: boolean
  legato: number

  /** A chord for each half bar. */
  progression: readonly ChordGene[]
  /** Its register is the semitones from the melody's home note up to its top voice. */
  harmony: Figure & { open: boolean; register: number }
  bass: Figure & { inverts: boolean }
  drums: { lanes: readonly Lane[]; fills: boolean }
  dynamics: { accent: number; swell: number }

  sounds: Readonly<Record<Exclude<Part, 'drums'>, Sound>>
  kit: Kit
  /** Sixteenths between echoes. */
  echo: number
  palette: Palette | null
}

const share = between(0, 1)
const list = <T>(
  item: v.GenericSchema<unknown, T>,
  least: number,
  most = least,
): v.GenericSchema<unknown, T[]> => v.pipe(v.array(item), v.minLength(least), v.maxLength(most))

const step = v.strictTuple([
  wholeBetween(0, 16 * QUARTER),
  wholeBetween(1, LONGEST_LOOP),
  wholeBetween(-FARTHEST_STEP, FARTHEST_STEP),
  wholeBetween(-1, 1),
])
const groove = list(v.picklist(CELLS), 4)
const figure = { groove, tones: list(wholeBetween(0, HIGHEST_TONE), 0, MOST_TONES), gate: between(0.2, 1) }

const shape: v.GenericSchema<unknown, Piece> = v.object({
  mood: v.picklist(MOOD_NAMES),
  tempo: tempoSchema,
  metre: metreSchema,
  bars: barsSchema,
  key: keySchema,
  swing: share,
  pickup: wholeBetween(0, 8 * QUARTER),
  parts: somePartsSchema,
  motifs: list(list(step, 0, MOST_TUNE_NOTES), 1, PHRASES),
  phrases: list(
    v.object({
      motif: wholeBetween(0, PHRASES - 1),
      turn: v.picklist(TURNS),
      shift: wholeBetween(-WIDEST_SHIFT, WIDEST_SHIFT),
    }),
    PHRASES,
  ),
  order: list(wholeBetween(0, PHRASES - 1), PHRASES),
  follows: v.boolean(),
  cadence: v.boolean(),
  legato: between(0.4, 1),
  progression: list(v.strictTuple([wholeBetween(0, 6), v.picklist(QUALITIES)]), 8, 32),
  harmony: v.object({ ...figure, open: v.boolean(), register: wholeBetween(-12, 24) }),
  bass: v.object({ ...figure, inverts: v.boolean() }),
  drums: v.object({
    lanes: list(v.object({ drum: v.picklist(Object.keys(DRUMS) as DrumName[]), groove }), 1, MOST_LANES),
    fills: v.boolean(),
  }),
  dynamics: v.object({ accent: share, swell: share }),
  sounds: v.object({ lead: soundSchema, harmony: soundSchema, bass: soundSchema }),
  kit: kitSchema,
  echo: wholeBetween(2, 6),
  palette: v.nullable(paletteSchema),
})

export const pieceSchema: v.GenericSchema<unknown, Piece> = v.pipe(
  shape,
  v.check(({ order }) => new Set(order).size === PHRASES, 'the order names a phrase twice'),
  v.check(
    ({ phrases, motifs }) => phrases.every(({ motif }) => motif < motifs.length),
    'a phrase names a motif that is not there',
  ),
  v.check(
    ({ phrases, motifs, order, bars, metre }) =>
      order.some((phrase, at) =>
        motifs[phrases[phrase].motif]
          ?.slice(0, 1)
          .some(
            ([start]) => 2 * at + start / barTicks(metre) < bars && phrases[phrase].turn !== 'augmentation',
          ),
      ),
    'the melody has no notes',
  ),
  v.check(({ progression, bars }) => progression.length === 2 * bars, 'there must be two chords to a bar'),
  v.check(({ pickup, metre }) => pickup < barTicks(metre), 'the pickup is longer than a bar'),
  v.check(
    ({ motifs }) => motifs.flat().length <= MOST_TUNE_NOTES,
    `the motifs hold more than ${MOST_TUNE_NOTES} notes`,
  ),
  v.check(
    ({ motifs, metre }) =>
      motifs.every((motif) =>
        motif.every(([at], next) => at < (motif[next + 1]?.[0] ?? 2 * barTicks(metre))),
      ),
    'a motif’s notes must be in order, and within two bars',
  ),
)
