// Grows motifs into the lead: transforms them, strings them together, and fits them to the chords.
import { within } from '../../evolution/variation.ts'
import { degreeOf, pitchClass, semitonesOf } from '../../phenotype/score/keys.ts'
import { barTicks, loopTicks, middleOf, pulsesOf, stressIn } from '../../phenotype/score/time.ts'
import { QUARTER, SIXTEENTH, type Key, type Pitched } from '../../phenotype/score/types.ts'
import { chordAt, chordsOf, type Harmony } from './chords.ts'
import type { Motif, Phrase, Piece, Step } from './genome.ts'

/** The tonic that steps are counted from: between G below middle C and F♯ above it. */
export const homeOf = ({ tonic }: Key): number => 55 + pitchClass(tonic - 55)

/** Fills thirds with passing notes, and turns on a long note's upper neighbour. */
function ornamented(motif: Motif): Motif {
  return motif.flatMap(([at, length, step, accidental], index): Step[] => {
    const gap = (motif[index + 1]?.[2] ?? NaN) - step
    const short = length >= QUARTER ? 2 * SIXTEENTH : SIXTEENTH
    const main = (taken: number): Step => [at, length - taken, step, accidental]
    if (length >= 2 * SIXTEENTH && (Math.abs(gap) === 2 || gap === 0))
      return [main(short), [at + length - short, short, step + (gap / 2 || 1), 0]]
    if (length < QUARTER || Number.isNaN(gap)) return [main(0)]
    const turn = length >= 2 * QUARTER ? short : SIXTEENTH
    return [
      main(2 * turn),
      [at + length - 2 * turn, turn, step - Math.sign(gap), 0],
      [at + length - turn, turn, step, accidental],
    ]
  })
}

export function turned(motif: Motif, turn: Phrase['turn'], bar: number): Motif {
  if (motif.length === 0) return motif
  const steps = motif.map(([, , step]) => step)
  switch (turn) {
    case 'plain':
    case 'answer':
      return motif
    case 'ornament':
      return ornamented(motif)
    case 'inversion': {
      const axis = Math.min(...steps) + Math.max(...steps)
      return motif.map(([at, length, step, accidental]) => [at, length, axis - step, 0 - accidental])
    }
    // The pitches run backward over the same rhythm, which keeps the long notes at the end.
    case 'retrograde':
      return motif.map(([at, length], index) => [
        at,
        length,
        motif.at(-1 - index)![2],
        motif.at(-1 - index)![3],
      ])
    case 'augmentation':
      return motif
        .filter(([at]) => at < bar)
        .map(([at, length, step, accidental]) => [2 * at, 2 * length, step, accidental])
  }
}

/** The phrases that sound, in order. */
export const phrasesOf = ({ order, phrases, bars }: Piece): Phrase[] =>
  order.slice(0, Math.ceil(bars / 2)).map((index) => phrases[index])

function strung(piece: Piece): Step[] {
  const [bar, end] = [barTicks(piece.metre), loopTicks(piece)]
  const steps = phrasesOf(piece).flatMap(({ motif, turn, shift }, index) =>
    turned(piece.motifs[motif], turn, bar).map(([at, length, step, accidental]): Step => [
      at + 2 * bar * index,
      length,
      step + (turn === 'answer' && at < bar ? 0 : shift),
      accidental,
    ]),
  )
  // One note at a time: each ends where the next begins.
  const ordered: Step[] = []
  for (const step of steps) if (step[0] < end && step[0] > (ordered.at(-1)?.[0] ?? -1)) ordered.push(step)
  return ordered.map(([at, length, ...pitch], index) => [
    at,
    Math.min(length, (ordered[index + 1]?.[0] ?? end) - at),
    ...pitch,
  ])
}

/** Comes to rest on the nearest tonic, by way of a note beside it. */
function closed(steps: Step[], piece: Piece): Step[] {
  const { metre } = piece
  const end = loopTicks(piece)
  const rest = end - barTicks(metre) + (pulsesOf(metre).length === 3 ? 0 : middleOf(metre))
  const kept = steps.filter(([at]) => at < rest)
  if (kept.length < 2) return steps
  const [at, length, step] = kept.pop()!
  const before = kept.at(-1)![2]
  const tonic = 7 * Math.round((step + before) / 14)
  const approach = Math.abs(step - tonic) === 1 ? step : tonic + (before < tonic ? -1 : 1)
  return [...kept, [at, Math.min(length, rest - at), approach, 0], [rest, end - rest, tonic, 0]]
}

/** Moves each strong or long note that is outside its chord by one step, unless it leans on the next. */
function fitted(steps: Step[], chords: readonly Harmony[], piece: Piece): Step[] {
  const stress = stressIn(piece.metre)
  const pulse = pulsesOf(piece.metre)[0].length
  const result: Step[] = []
  steps.forEach(([at, length, written, accidental], index) => {
    const { degrees, raised } = chordAt(chords, at)
    const fits = (step: number): boolean => degrees.includes(degreeOf(step))
    const [before, after] = [result.at(-1)?.[2] ?? written, steps[index + 1]?.[2] ?? written]
    const resolves = Math.abs(after - written) === 1 && fits(after)
    const isExposed = length > pulse || (stress(at) >= 0.75 && !(resolves && length < pulse))
    const isLast = piece.cadence && index === steps.length - 1
    const awkwardness = (step: number): number =>
      [before, after].reduce((sum, other) => sum + (Math.abs(step - other) || 2.2), 0)
    const options = isExposed && !isLast && !fits(written) ? [written - 1, written + 1].filter(fits) : []
    const step = options.sort((a, b) => awkwardness(a) - awkwardness(b)).at(0) ?? written
    result.push([at, length, step, degreeOf(step) === raised ? 1 : isExposed ? 0 : accidental])
  })
  return result
}

/** Unswung, from the first bar line. */
export function leadOf(piece: Piece, chords = piece.follows ? chordsOf(piece) : []): Pitched[] {
  const written = piece.cadence ? closed(strung(piece), piece) : strung(piece)
  const home = homeOf(piece.key)
  return (piece.follows ? fitted(written, chords, piece) : written).map(([at, length, step, accidental]) => ({
    at,
    length,
    pitch: within(home + semitonesOf(piece.key.mode, step) + accidental, 0, 127),
  }))
}

/** Whether some motif comes again note for note, and some motif changed, once the chords and the cadence have bent them. */
export function motifsHeard(piece: Piece): { repeats: boolean; varies: boolean } {
  const span = 2 * barTicks(piece.metre)
  const played = Map.groupBy(leadOf(piece), ({ at }) => Math.floor(at / span))
  const statements = phrasesOf(piece).map(({ motif }, index) => ({
    motif,
    notes: JSON.stringify(played.get(index)?.map(({ at, pitch }) => [at % span, pitch])),
  }))
  const alike = statements.flatMap((one, index) =>
    statements
      .slice(0, index)
      .flatMap((other) => (one.motif === other.motif ? one.notes === other.notes : [])),
  )
  return { repeats: alike.includes(true), varies: alike.includes(false) }
}
