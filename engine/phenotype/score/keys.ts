// Scales, and the names of keys and chords.
import { MODES, type Chord, type Key, type Mode, type Score } from './types.ts'

export const pitchClass = (pitch: number): number => ((pitch % 12) + 12) % 12
export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12)

/** Seven notes in a row on the circle of fifths; each darker mode starts one earlier. */
const SCALES = Object.fromEntries(
  MODES.map((mode, flats) => [
    mode,
    Array.from({ length: 7 }, (_, at) => pitchClass(7 * (at - flats))).sort((a, b) => a - b),
  ]),
) as Record<Mode, number[]>

export const degreeOf = (step: number): number => ((step % 7) + 7) % 7

/** How far above the tonic a number of scale steps reaches. */
export const semitonesOf = (mode: Mode, step: number): number =>
  12 * Math.floor(step / 7) + SCALES[mode][degreeOf(step)]

/** The sharps in a key's signature, or the flats as a negative number. */
export const sharpsOf = ({ tonic, mode }: Key): number =>
  pitchClass(7 * tonic + 1 - MODES.indexOf(mode) + 5) - 5

export const isMinor = ({ mode }: Key): boolean => SCALES[mode][2] === 3

/** Spelt as the key's own notes are, and otherwise by the nearest way round the circle of fifths. */
function nameOf(pitch: number, key: Key): string {
  const flattest = sharpsOf(key) - 3
  const fifths = flattest + pitchClass(7 * pitch - flattest) + 1
  return 'FCGDAEB'[degreeOf(fifths)] + (['♭♭', '♭', '', '♯', '♯♯'][Math.floor(fifths / 7) + 2] ?? '')
}

export const keyName = (key: Key): string => `${nameOf(key.tonic, key)} ${key.mode}`

const SUFFIXES: Record<string, string> = {
  '3 7': 'm',
  '4 7 10': '7',
  '4 7 11': 'maj7',
  '3 7 10': 'm7',
  '4 7 2': 'add9',
  '3 7 2': 'm add9',
  '5 7': 'sus4',
  '2 7': 'sus2',
}

export function chordName({ tones: [root, ...others] }: Chord, key: Key): string {
  return nameOf(root, key) + (SUFFIXES[others.map((tone) => pitchClass(tone - root)).join(' ')] ?? '')
}

export const captionOf = ({ key, tempo, metre }: Score): string =>
  `${keyName(key)} · ${Math.round(tempo)} BPM · ${metre.join('/')}`
