// Works out a tune's key, metre and bar lines where its file does not say, or says it only in part.
import { pitchClass, semitonesOf, sharpsOf, isMinor } from '../../phenotype/score/keys.ts'
import { shareOf } from '../../phenotype/score/line.ts'
import { barTicks, stressIn } from '../../phenotype/score/time.ts'
import {
  MODES,
  QUARTER,
  SIXTEENTH,
  type Key,
  type Metre,
  type Mode,
  type Note,
} from '../../phenotype/score/types.ts'
import type { Recording } from './read.ts'

/** How much of a tune's time each degree of its scale tends to take. */
const DEGREE_SHARES = [0.26, 0.1, 0.16, 0.1, 0.2, 0.09, 0.08]
const OUTSIDE_SHARE = 0.004
const USUALNESS: Record<Mode, number> = {
  major: 0,
  minor: -0.01,
  dorian: -0.04,
  mixolydian: -0.05,
  lydian: -0.2,
  phrygian: -0.2,
}

/** The key that makes the notes likeliest. Tunes tend to end on their tonic, and signatures tend to be right. */
export function inferKey(
  notes: readonly Note[],
  endings: readonly Note[],
  signature?: Recording['signatures'][0]['value'],
): Key {
  const whole = notes.reduce((sum, { length }) => sum + length, 0)
  const keys = MODES.flatMap((mode) =>
    Array.from({ length: 12 }, (_, tonic) => {
      const key = { tonic, mode }
      const shares = Array<number>(12).fill(OUTSIDE_SHARE)
      // A minor key often raises its seventh.
      if (mode === 'minor') shares[11] = 0.03
      DEGREE_SHARES.forEach((share, step) => (shares[semitonesOf(mode, step)] = share))
      const fit = notes.reduce(
        (sum, { pitch, length }) => sum + length * Math.log(shares[pitchClass(pitch - tonic)]),
        0,
      )
      const closes = endings.filter(({ pitch }) => pitchClass(pitch) === tonic).length / endings.length
      const signed = signature && pitchClass(signature.sharps - sharpsOf(key)) === 0
      // Many programs write "major" whatever the key, so only "minor" is believed.
      const said = 0.1 * Number(!!signed) + 0.1 * Number(!!signature?.isMinor && isMinor(key))
      return { key, worth: fit / whole + 0.14 * closes + said + USUALNESS[mode] }
    }),
  )
  return keys.reduce((a, b) => (b.worth > a.worth ? b : a)).key
}

export interface Barring {
  metre: Metre
  /** Any one bar line. */
  line: number
}

const MOST_STEPS = 1024
const USUAL_METRES: Metre[] = [
  [4, 4],
  [3, 4],
  [6, 8],
  [9, 8],
]

/** How much each sixteenth stands out: by having notes at all, and by their being long and loud. */
function accentsOf(lines: readonly (readonly Note[])[], origin: number, count: number): number[] {
  const accents = Array<number>(count).fill(0)
  for (const notes of lines) {
    const loudness = notes.reduce((sum, { velocity }) => sum + velocity, 0) / notes.length
    notes.forEach(({ at, velocity }, index) => {
      const step = Math.round((at - origin) / SIXTEENTH)
      if (step < 0 || step >= count || Math.abs(at - origin - step * SIXTEENTH) > SIXTEENTH / 3) return
      const lasts = Math.min((notes[index + 1]?.at ?? Infinity) - at, 2 * QUARTER) / QUARTER
      accents[step] += Math.sqrt(lasts) * (velocity / loudness) ** 4
    })
  }
  return accents
}

function correlation(a: readonly number[], b: readonly number[]): number {
  const [x, y] = [a, b].map((values) => {
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length
    return values.map((value) => value - mean)
  })
  return x.reduce((sum, value, at) => sum + value * y[at], 0) / (Math.hypot(...x) * Math.hypot(...y) || 1)
}

/** How well a melody agrees with itself one, two and four bars later. */
function echoOf(notes: readonly Note[], bar: number): number {
  const pitches = new Map(notes.map(({ at, pitch }) => [Math.round(at / SIXTEENTH), pitch]))
  const agreeing = [1, 2, 4].map((bars) =>
    shareOf([...pitches], ([step, pitch]) => pitches.get(step + (bars * bar) / SIXTEENTH) === pitch),
  )
  return agreeing.reduce((sum, share) => sum + share) / agreeing.length
}

/**
 * Files often begin with their pickup, so bar lines go where the accents fall. The melody is the first of the
 * lines, and `origin` is where the file puts a bar line.
 */
export function inferBarring(lines: readonly (readonly Note[])[], origin: number, stated?: Metre): Barring {
  const span = Math.max(...lines.map((notes) => notes.at(-1)!.at)) - origin
  const accents = accentsOf(lines, origin, Math.min(MOST_STEPS, Math.ceil(span / SIXTEENTH) + 1))
  const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0)
  const options = (stated ? [stated] : USUAL_METRES).flatMap((metre, rank) => {
    const stress = stressIn(metre)
    const usual = 1.5 * echoOf(lines[0], barTicks(metre)) - 0.01 * rank
    return Array.from({ length: barTicks(metre) / SIXTEENTH }, (_, shift) => {
      // Most notes should fall on eighths, and among those the accents should follow the metre.
      const eighths = [...accents.keys()].filter((step) => (step - shift) % 2 === 0)
      const heard = eighths.map((step) => accents[step])
      const expected = eighths.map((step) => stress((step - shift) * SIXTEENTH))
      const fit = total(heard) / (total(accents) || 1) + correlation(heard, expected)
      // A few notes are thin evidence against what the file says, and long pickups are rare.
      const trust = shift === 0 ? 0.03 + 200 / accents.length ** 2 : -0.02 * Math.max(0, shift - 4) ** 0.7
      return { metre, line: origin + shift * SIXTEENTH, worth: fit + trust + usual }
    })
  })
  const { metre, line } = options.reduce((a, b) => (b.worth > a.worth ? b : a))
  return { metre, line }
}
