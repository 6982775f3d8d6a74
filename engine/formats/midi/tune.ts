// Takes the opening of a MIDI file's melody as a tune that loops.
import { within } from '../../evolution/variation.ts'
import { MOST_TUNE_NOTES } from '../../phenotype/score/schemas.ts'
import { barTicks, FASTEST, FEWEST_BARS, isMetre, MOST_BARS, SLOWEST } from '../../phenotype/score/time.ts'
import { SIXTEENTH, type Note, type Pitched, type Tune } from '../../phenotype/score/types.ts'
import type { Melodies } from '../cultivar.ts'
import { inferBarring, inferKey, type Barring } from './infer.ts'
import { melodiousness, topLine } from './melody.ts'
import type { Marking, Recording } from './read.ts'

const USUAL_TEMPO = 120
/** Programs start notes, or end them, a few ticks from where they are written. */
const SLACK = 6

const inForce = <Value>(markings: readonly Marking<Value>[], at: number): Marking<Value> | undefined =>
  markings.findLast((marking) => marking.at <= at + SLACK) ?? markings.at(0)

function snapped(at: number): number {
  const near = [SIXTEENTH / 2, SIXTEENTH / 3].map((grid) => Math.round(at / grid) * grid)
  return near.find((each) => Math.abs(each - at) <= SLACK) ?? at
}

function barringOf({ metres }: Recording, lines: Note[][], start: number): Barring {
  const first = inForce(metres, start)
  if (!first || !isMetre(first.value))
    return inferBarring(lines, snapped(Math.min(...lines.map(([{ at }]) => at))))
  // A second signature within the first bar, or after a shorter one, marks the end of a pickup.
  const next = metres.find(({ at }) => at > first.at + SLACK)
  if (next && isMetre(next.value) && next.at - first.at < barTicks(next.value))
    return { metre: next.value, line: snapped(next.at) }
  const bar = barTicks(first.value)
  return inferBarring(
    lines,
    snapped(first.at) + Math.floor((start - first.at + SLACK) / bar) * bar,
    first.value,
  )
}

function looped(line: readonly Pitched[], { metre, line: barLine }: Barring): Omit<Tune, 'key'> {
  const bar = barTicks(metre)
  const intoBar = (((line[0].at - barLine) % bar) + bar) % bar
  // A first note early in its bar follows a rest; a later one leads into the next bar.
  const pickup = intoBar >= bar / 2 - SIXTEENTH ? bar - intoBar : 0
  const start = line[0].at - (pickup ? 0 : intoBar)
  const own = Math.min(MOST_BARS, Math.floor((line.at(-1)!.at - start) / bar) + 1)
  const times = Math.ceil(FEWEST_BARS / own)
  const end = own * times * bar
  const once = line.filter(({ at }) => at - start < own * bar)
  const notes = Array.from({ length: times }, (_, time) =>
    once.map(({ at, length, pitch }, index) => ({
      at: (at - start + time * own * bar + end - pickup) % end,
      length: Math.min(length, (once[index + 1]?.at ?? start + own * bar) - at),
      pitch,
    })),
  )
  return { metre, bars: own * times, pickup, swing: 0, notes: notes.flat().sort((a, b) => a.at - b.at) }
}

export function tuneIn(
  recording: Recording,
  track?: number,
): { tune: Tune; tempo: number; melodies: Melodies } {
  const voices = recording.voices.filter(({ isDrums }) => !isDrums)
  if (voices.length === 0)
    throw new Error(recording.voices.length ? 'it holds only drums' : 'it holds no notes')
  if (track && track > voices.length)
    throw new Error(`there is no track ${track}: it has ${voices.length} with pitched notes`)
  const opening = Math.min(...voices.map(({ notes }) => notes[0].at))
  const worths = voices.map((voice) => melodiousness(voice, opening))
  const chosen = track ?? worths.indexOf(Math.max(...worths)) + 1

  const lines = voices.map(topLine)
  const line = lines[chosen - 1]
    .map((note) => ({
      ...note,
      at: snapped(note.at),
      length: Math.max(1, snapped(note.at + note.length) - snapped(note.at)),
    }))
    .filter(({ at }, index, all) => at !== all[index + 1]?.at)
  const [{ at: start }] = line
  const loop = looped(line, barringOf(recording, [line, ...lines.toSpliced(chosen - 1, 1)], start))
  if (loop.notes.length > MOST_TUNE_NOTES)
    throw new Error(`its melody has more than ${MOST_TUNE_NOTES} notes in ${MOST_BARS} bars`)

  const end = start + MOST_BARS * barTicks(loop.metre)
  const heard = lines.flatMap((notes) => notes.filter(({ at }) => at >= start - SLACK && at < end))
  const endings = [line.findLast(({ at }) => at < end - SLACK)!, voices[chosen - 1].notes.at(-1)!]
  const key = inferKey(heard, endings, inForce(recording.signatures, start)?.value)
  const tempo =
    Math.round(100 * within(inForce(recording.tempos, start)?.value ?? USUAL_TEMPO, SLOWEST, FASTEST)) / 100
  const names = voices.map(({ name, notes }) => `${name}, ${notes.length} notes`)
  return { tune: { ...loop, key }, tempo, melodies: { names, chosen } }
}
