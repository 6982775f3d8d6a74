// Finds the melody among a MIDI file's voices.
import { intervalsOf, shareOf } from '../../phenotype/score/line.ts'
import { overlapOf } from '../../phenotype/score/time.ts'
import { QUARTER, type Note } from '../../phenotype/score/types.ts'
import type { Voice } from './read.ts'

/** More notes than sixteen bars of any one voice hold. */
const OPENING = 4000
/** A chord's notes may be struck this far apart. */
const TOGETHER = QUARTER / 12
const NEARBY = 24

/** The highest line of a voice that may play chords. A single line comes through whole. */
export function topLine({ notes: all }: Voice): Note[] {
  const notes = all.slice(0, OPENING)
  const top = notes.filter((note, index) =>
    notes.slice(Math.max(0, index - NEARBY), index + NEARBY).every((other) => {
      const isAbove = other.pitch > note.pitch
      if (other.at === note.at) return !isAbove
      const covers = overlapOf(other, note) > 0.6 * Math.min(note.length, other.length)
      return !(isAbove && covers && other.at < note.at + TOGETHER)
    }),
  )
  const line = top.filter((note, index) => note.at !== top[index - 1]?.at)
  if (line.length > 0.8 * notes.length) return line
  // A left hand shows through wherever the right one rests.
  const middle = line.map(({ pitch }) => pitch).sort((a, b) => a - b)[Math.floor(0.6 * line.length)]
  return line.filter(({ pitch }) => pitch > middle - 13)
}

/** A melody is one note at a time, high, varied, mostly by step, there from near the start, and often says that it is. */
export function melodiousness(voice: Voice, start: number): number {
  const line = topLine(voice).slice(0, 100)
  const last = line.at(-1)!.at
  const single = line.length / voice.notes.filter(({ at }) => at <= last).length
  const height = line.reduce((sum, { pitch }) => sum + pitch, 0) / line.length
  const variety = Math.min(7, new Set(line.map(({ pitch }) => pitch)).size) / 7
  const steps = shareOf(intervalsOf(line), (interval) => interval !== 0 && Math.abs(interval) <= 4)
  const delay = Math.min(1, (line[0].at - start) / (256 * QUARTER))
  const isNamed = /melod|lead|vocal|voice|sopran|solo|tune/i.test(voice.name)
  return 0.8 * single - Math.abs(height - 74) / 10 + 1.5 * variety + steps - delay + Number(isNamed)
}
