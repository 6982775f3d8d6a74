// Turns chord genes into notes of the scale.
import { degreeOf, pitchClass, semitonesOf } from '../../phenotype/score/keys.ts'
import { barTicks, middleOf } from '../../phenotype/score/time.ts'
import type { Chord, Key, Metre, Span } from '../../phenotype/score/types.ts'
import type { ChordGene, Piece, Quality } from './genome.ts'

export interface Harmony extends Chord {
  degrees: readonly number[]
  /** The degree of the scale that it sharpens, if any. */
  raised?: number
}

const STACKS: Record<Quality, number[]> = {
  triad: [0, 2, 4],
  seventh: [0, 2, 4, 6],
  ninth: [0, 2, 4, 1],
  sus2: [0, 1, 4],
  sus4: [0, 3, 4],
  major: [0, 2, 4],
}

export const isDiminished = ({ mode }: Key, degree: number): boolean =>
  semitonesOf(mode, degree + 4) - semitonesOf(mode, degree) === 6

/** Whatever the mode, no chord is harsh. */
export function spell([degree, quality]: ChordGene, key: Key): Omit<Harmony, keyof Span> {
  // The seventh chord a third below holds all of a diminished chord's notes.
  if (isDiminished(key, degree)) return spell([degreeOf(degree - 2), 'seventh'], key)
  const above = (steps: number): number =>
    semitonesOf(key.mode, degree + steps) - semitonesOf(key.mode, degree)
  const grates = STACKS[quality].some((steps) => [1, 6].includes(above(steps)))
  const degrees = STACKS[grates ? 'triad' : quality].map((steps) => degreeOf(degree + steps))
  const raised = quality === 'major' && above(2) === 3 ? degrees[1] : undefined
  const tones = degrees.map((each) =>
    pitchClass(key.tonic + semitonesOf(key.mode, each) + Number(each === raised)),
  )
  return { degrees, raised, tones }
}

export function halfBar(metre: Metre, index: number): Span {
  const [bar, middle] = [barTicks(metre), middleOf(metre)]
  const start = Math.floor(index / 2) * bar
  return index % 2 ? { at: start + middle, length: bar - middle } : { at: start, length: middle }
}

/** A chord that goes on is one chord, up to the end of its phrase. */
export function chordsOf({ progression, key, metre }: Piece): Harmony[] {
  const chords: Harmony[] = []
  progression.forEach((gene, index) => {
    const span = halfBar(metre, index)
    if (index % 4 && gene.join() === progression[index - 1].join()) chords.at(-1)!.length += span.length
    else chords.push({ ...span, ...spell(gene, key) })
  })
  return chords
}

export const chordAt = (chords: readonly Harmony[], at: number): Harmony =>
  chords.findLast((chord) => chord.at <= at)!
