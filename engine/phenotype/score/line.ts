// Measures of a single line of melody.
import type { Pitched } from './types.ts'

export interface Line {
  /** The share of moves that are by one or two semitones. */
  steps: number
  /** In semitones. */
  range: number
  /** The share of runs of four intervals that come more than once. */
  repetition: number
}

const RUN = 4

export const intervalsOf = (notes: readonly Pitched[]): number[] =>
  notes.slice(1).map(({ pitch }, at) => pitch - notes[at].pitch)

export const shareOf = <T>(items: readonly T[], holds: (item: T, at: number) => boolean): number =>
  items.filter(holds).length / (items.length || 1)

/** The share of runs in a list that it holds more than once. */
export function repetitionIn(values: readonly number[], run: number): number {
  const runs = values.slice(run - 1).map((_, at) => values.slice(at, at + run).join())
  const counts = new Map<string, number>()
  for (const each of runs) counts.set(each, (counts.get(each) ?? 0) + 1)
  return shareOf(runs, (each) => counts.get(each)! > 1)
}

export function measureLine(notes: readonly Pitched[]): Line {
  const intervals = intervalsOf(notes)
  const pitches = notes.map(({ pitch }) => pitch)
  return {
    steps: shareOf(intervals, (interval) => interval !== 0 && Math.abs(interval) <= 2),
    range: notes.length && Math.max(...pitches) - Math.min(...pitches),
    repetition: repetitionIn(intervals, RUN),
  }
}

/** Tunes that people sing move mostly by step, span an octave or somewhat more, and say things twice. */
const SINGABLE: Record<keyof Line, [low: number, high: number]> = {
  steps: [0.4, 0.68],
  range: [12, 19],
  repetition: [0.65, 0.95],
}

/** 1 for a line within those bounds, falling toward 0 beyond them. Awkward leaps take a little off. */
export function singability(notes: readonly Pitched[], bars = 8): number {
  const line = measureLine(notes)
  // Fewer than eight bars have less room to say things twice.
  const room = Math.min(1, (bars - 2) / 6)
  const strays = (Object.keys(SINGABLE) as (keyof Line)[]).map((name) => {
    const [low, high] = SINGABLE[name]
    return (
      Math.max(0, low * (name === 'repetition' ? room : 1) - line[name], line[name] - high) / (high - low)
    )
  })
  const awkward = shareOf(intervalsOf(notes).map(Math.abs), (leap) => leap === 6 || (leap > 9 && leap !== 12))
  const stray = strays.reduce((sum, each) => sum + each)
  return (stray > 0 ? 0.8 / (1 + 2 * stray) : 1) * Math.max(0.85, 1 - 2 * awkward)
}
