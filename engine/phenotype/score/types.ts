// A piece of music as plain data: its notes, and the instruments that play them.

/** Ticks in a quarter note. */
export const QUARTER = 480
export const SIXTEENTH = QUARTER / 4
export const SAMPLE_RATE = 48_000
export const ROLL_ASPECT = 3 / 2
/** The share of a piano roll's width that is left clear at each side. */
export const ROLL_MARGIN = 0.04

export const PARTS = ['lead', 'harmony', 'bass', 'drums'] as const
export type Part = (typeof PARTS)[number]

/** From brightest to darkest: each flattens one note of the one before. */
export const MODES = ['lydian', 'major', 'mixolydian', 'dorian', 'minor', 'phrygian'] as const
export type Mode = (typeof MODES)[number]

export interface Key {
  /** Semitones above C. */
  tonic: number
  mode: Mode
}

export type Metre = readonly [beats: number, unit: number]

export interface Span {
  /** In ticks. */
  at: number
  length: number
}

export interface Pitched extends Span {
  /** As MIDI numbers them, drums included. */
  pitch: number
}

export interface Note extends Pitched {
  /** From 0 to 1. */
  velocity: number
}

/** Times are in seconds; a decay or release is the time taken to fall to 1/e. */
export interface Patch {
  /** The amplitude of each harmonic. */
  partials: readonly number[]
  /** Cents between the two oscillators; at 0 there is only one. */
  chorus: number
  vibrato: number
  breath: number
  /** A struck overtone that bypasses the filter: its amplitude, and its multiple of the pitch. */
  chime: number
  chimeRatio: number
  attack: number
  decay: number
  sustain: number
  release: number
  /** Where the low-pass filter settles, as a multiple of the pitch, and how many octaves above that it starts. */
  cutoff: number
  sweep: number
  /** In decibels. */
  resonance: number
}

/** A falling sine and a band of noise, each dying away. */
export interface Drum {
  attack: number
  tone: { level: number; hz: number; drop: number; decay: number }
  noise: { level: number; hz: number; q: number; decay: number }
}

export type Instrument =
  { name: string; program: number; patch: Patch } | { name: string; kit: Readonly<Record<number, Drum>> }

export interface Track {
  part: Part
  /** In order of starting. None runs past the end of the loop. */
  notes: readonly Note[]
  instrument: Instrument
  gain: number
  /** From -1 to 1. Notes fall `width` to either side of it. */
  pan: number
  width: number
  reverb: number
  echo: number
}

export interface Chord extends Span {
  /** Pitch classes, root first. */
  tones: readonly number[]
}

export interface Timing {
  /** Quarter notes a minute. */
  tempo: number
  metre: Metre
  bars: number
}

export interface Score extends Timing {
  kind: 'score'
  mood: string
  key: Key
  /** The ticks before the first bar line. The last bar is that much short. */
  pickup: number
  chords: readonly Chord[]
  tracks: readonly Track[]
  /** Ticks between echoes. */
  echo: number
  /** Of its piano roll. */
  colours: Readonly<Record<Part | 'ground', string>>
}

/** A melody on its own. Its notes are unswung and count from the first bar line, so a pickup comes last. */
export interface Tune extends Omit<Timing, 'tempo'> {
  key: Key
  pickup: number
  swing: number
  notes: readonly Pitched[]
}

/** What a project holds fixed in every piece. */
export interface Locks extends Partial<Timing> {
  key?: Key
  parts?: readonly Part[]
  /** A locked melody brings its own metre and length. */
  tune?: Tune
}
