// Rhythm as a cell for each pulse. A cell has a reading for plain pulses and one for dotted, so it suits any metre.
import { barTicks, pulsesOf } from '../../phenotype/score/time.ts'
import { QUARTER, SIXTEENTH, type Metre, type Span } from '../../phenotype/score/types.ts'

/** The sixteenths that are struck. `hold` lets the last note ring on, and `rest` stops it. */
const STRIKES = {
  rest: [[], []],
  hold: [[], []],
  one: [[0], [0]],
  off: [[2], [2, 4]],
  late: [[3], [4]],
  lift: [[2], [4]],
  two: [
    [0, 2],
    [0, 4],
  ],
  run: [
    [0, 2],
    [0, 2, 4],
  ],
  dotted: [
    [0, 3],
    [0, 3, 4],
  ],
  gallop: [
    [0, 2, 3],
    [0, 2, 3, 4],
  ],
  skip: [
    [0, 1, 2],
    [0, 1, 2, 4],
  ],
  all: [
    [0, 1, 2, 3],
    [0, 1, 2, 3, 4, 5],
  ],
}

export type Cell = keyof typeof STRIKES
export const CELLS = Object.keys(STRIKES) as Cell[]

/** The cells of a bar of four pulses. */
export type Groove = readonly Cell[]

export const cells = (text: string): Groove => text.split(' ') as Cell[]

export const isStruck = (cell: Cell): boolean => STRIKES[cell][0].length > 0

const isDotted = ({ length }: Span): boolean => length >= 6 * SIXTEENTH

/** Spreads a groove over any bar, so that its strong cells fall on strong pulses: a backbeat becomes a waltz. */
export function barOf(groove: Groove, metre: Metre): Cell[] {
  const { length } = pulsesOf(metre)
  const half = length <= 3 ? length : Math.ceil(length / 2)
  return Array.from({ length }, (_, pulse) => {
    if (pulse === 0 || pulse === half) return groove[pulse && 2]
    return groove[pulse === length - 1 || pulse % 2 === 0 ? 3 : 1]
  })
}

/** The notes of some bars, given a cell for each pulse. Each lasts until the next note or rest. */
export function strike(all: readonly Cell[], metre: Metre): Span[] {
  const [pulses, bar] = [pulsesOf(metre), barTicks(metre)]
  const edges = all.flatMap((cell, index) => {
    const pulse = pulses[index % pulses.length]
    const start = Math.floor(index / pulses.length) * bar + pulse.at
    if (cell === 'rest') return { at: start, sounds: false }
    return STRIKES[cell][Number(isDotted(pulse))].map((step) => ({
      at: start + step * SIXTEENTH,
      sounds: true,
    }))
  })
  const end = Math.ceil(all.length / pulses.length) * bar
  return edges.flatMap(({ at, sounds }, index) =>
    sounds ? { at, length: (edges[index + 1]?.at ?? end) - at } : [],
  )
}

export const repeated = (groove: Groove, metre: Metre, bars: number): Span[] =>
  strike(Array<Cell[]>(bars).fill(barOf(groove, metre)).flat(), metre)

/** Delays what falls between the pulses; at 1, a pair of eighths becomes two thirds and a third. */
export function swinger(metre: Metre, swing: number): (at: number) => number {
  const [pulses, bar] = [pulsesOf(metre), barTicks(metre)]
  return (at) => {
    const pulse = pulses.findLast((each) => each.at <= at % bar)!
    if (pulse.length !== QUARTER) return at
    const within = (at % bar) - pulse.at
    return at + Math.round((swing * Math.min(within, QUARTER - within)) / 3)
  }
}

/** Where each sixteenth of a pulse goes when the pulse becomes dotted, or stops being so. */
const [TO_DOTTED, TO_PLAIN] = [
  [0, 2, 4, 5],
  [0, 0, 2, 2, 3, 3, 3],
]

/** Carries two bars of notes into another metre, pulse by pulse. Gives each new note with the old one that it came from. */
export function refit<Old extends Span>(
  notes: readonly Old[],
  from: Metre,
  to: Metre,
): (Span & { old: Old })[] {
  const twoBars = (metre: Metre): Span[] =>
    [0, barTicks(metre)].flatMap((bar) => pulsesOf(metre).map(({ at, length }) => ({ at: bar + at, length })))
  const [sources, targets] = [twoBars(from), twoBars(to)]
  const moved = targets.flatMap((target, index) => {
    // Both bars keep their first pulses, and the rest are thinned out or said twice.
    const source = sources[Math.floor((index * sources.length) / targets.length)]
    const map = isDotted(source) === isDotted(target) ? undefined : isDotted(target) ? TO_DOTTED : TO_PLAIN
    return notes
      .filter(({ at }) => at >= source.at && at < source.at + source.length)
      .map((old) => {
        const step = Math.floor((old.at - source.at) / SIXTEENTH)
        const within = Math.min((map?.at(step) ?? step) * SIXTEENTH, target.length - SIXTEENTH)
        return { at: target.at + within, old }
      })
  })
  const distinct = moved.filter(({ at }, index) => moved.slice(0, index).every((earlier) => earlier.at < at))
  return distinct.map(({ at, old }, index) => ({
    at,
    old,
    length: Math.min((distinct[index + 1]?.at ?? 2 * barTicks(to)) - at, 2 * Math.max(old.length, QUARTER)),
  }))
}
