// Finds chords for a melody: the best path through them all (Viterbi), by fit and by how chords like to move.
import type { Random } from '../../evolution/random.ts'
import { degreeOf, isMinor, pitchClass } from '../../phenotype/score/keys.ts'
import { overlapOf, stressIn } from '../../phenotype/score/time.ts'
import type { Key, Pitched, Span } from '../../phenotype/score/types.ts'
import { halfBar, isDiminished, spell } from './chords.ts'
import type { ChordGene, Piece, Quality } from './genome.ts'
import { MOODS } from './moods.ts'

/** By how many steps the root rises: staying put is dull, and up a fourth is strongest. */
const MOVES = [-0.3, 0.12, -0.12, 0.25, 0.05, 0.12, 0.02]

/** The chord that leads home: the dominant, or in the modes that have none, the one a step from the tonic. */
const leadingOf = ({ mode }: Key): number =>
  ({ lydian: 1, major: 4, mixolydian: 6, dorian: 6, minor: 6, phrygian: 1 })[mode]

/** From -1 to 1. A note a semitone above one of the chord's is the worst. */
function fitOf(
  tones: readonly number[],
  span: Span,
  lead: readonly Pitched[],
  stress: (at: number) => number,
): number {
  let [sum, whole] = [0, 0]
  for (const note of lead) {
    const overlap = overlapOf(note, span)
    if (overlap === 0) continue
    const weight = overlap * (0.4 + stress(note.at))
    whole += weight
    sum +=
      weight *
      (tones.includes(pitchClass(note.pitch)) ? 1 : tones.includes(pitchClass(note.pitch - 1)) ? -1 : -0.3)
  }
  return whole && sum / whole
}

export interface Leaning {
  /** Half bars to a chord. */
  pace: number
  /** Added to the worth of a chord on a degree, in a half bar. */
  bias?: (half: number, degree: number) => number
}

export function harmonise(
  random: Random,
  piece: Piece,
  lead: readonly Pitched[],
  leaning: Leaning,
): ChordGene[] {
  const { key, metre, bars, cadence } = piece
  const { pace, bias = () => 0 } = leaning
  const stress = stressIn(metre)
  const halves = 2 * bars
  // A close needs chords of its own, however slowly the others change.
  const starts = Array.from({ length: halves }, (_, half) => half).filter(
    (half) => half % pace === 0 || (cadence && half >= halves - 2),
  )
  const degrees = [0, 1, 2, 3, 4, 5, 6].filter((degree) => !isDiminished(key, degree))
  const triads = degrees.map((degree) => spell([degree, 'triad'], key).tones)
  // Whims come round every four bars, so that a phrase which returns tends to bring its chords.
  const whims = Array.from({ length: 8 }, () => degrees.map(() => random.normal(0.1)))
  const leads = (degree: number): boolean => degree === leadingOf(key) || degree === 4

  const spans = starts.map((half, slot) => {
    const [first, last] = [halfBar(metre, half), halfBar(metre, (starts[slot + 1] ?? halves) - 1)]
    return { at: first.at, length: last.at + last.length - first.at }
  })
  let paths = [{ worth: 0, chosen: [] as number[] }]
  starts.forEach((half, slot) => {
    const next = starts[slot + 1] ?? halves
    paths = degrees.map((degree, at) => {
      const home = degree === 0 ? (half === 0 ? 0.8 : half % 8 === 0 ? 0.4 : 0.05) : 0
      const ending = next === halves && cadence ? 3 * Number(degree === 0) : 0
      const turning = leads(degree) && (next % 8 === 0 || (cadence && next >= halves - 2)) ? 0.3 : 0
      const usual = leads(degree) || degree === 3 ? 0.08 : 0
      const own =
        fitOf(triads[at], spans[slot], lead, stress) +
        whims[half % 8][at] +
        bias(half, degree) +
        home +
        ending +
        turning +
        usual
      const joined = paths.map(({ worth, chosen }) => {
        const move = degreeOf(degree - chosen.at(-1)!)
        // Within a bar, staying put is no fault. Rocking between two chords soon is.
        const flow = slot === 0 ? 0 : move === 0 && half % 2 ? 0.15 : MOVES[move]
        const rocks = move !== 0 && chosen.at(-2) === degree && half % 8 > 0 ? 0.22 : 0
        return { chosen, worth: worth + own + flow - rocks }
      })
      const best = joined.reduce((a, b) => (b.worth > a.worth ? b : a))
      return { worth: best.worth, chosen: [...best.chosen, degree] }
    })
  })
  const { chosen } = paths.reduce((a, b) => (b.worth > a.worth ? b : a))

  const colours = Array.from({ length: 7 }, () => random.pick(MOODS[piece.mood].qualities))
  const isClassical = piece.mood === 'chorale' && piece.follows && isMinor(key)
  function qualityOf(degree: number, slot: number): Quality {
    const fit = (quality: Quality): number =>
      fitOf(spell([degree, quality], key).tones, spans[slot], lead, stress)
    if (fit('major') > fit('triad') || (isClassical && degree === 4 && chosen[slot + 1] === 0)) return 'major'
    return fit(colours[degree]) >= fit('triad') - 0.15 ? colours[degree] : 'triad'
  }
  const genes = chosen.map((degree, slot): ChordGene => [degree, qualityOf(degree, slot)])
  return Array.from({ length: halves }, (_, half) => genes[starts.findLastIndex((start) => start <= half)])
}

/** The half bars to a chord that a progression mostly keeps to. */
export function paceOf({ progression }: Piece): number {
  const body = progression.slice(0, -2)
  return [4, 2].find((pace) => body.every(([degree], half) => degree === body[half - (half % pace)][0])) ?? 1
}
