// Bars, beats and seconds.
import { QUARTER, SAMPLE_RATE, SIXTEENTH, type Metre, type Span, type Timing } from './types.ts'

export const [SLOWEST, FASTEST] = [30, 300]
export const [FEWEST_BARS, MOST_BARS] = [4, 16]

export const barTicks = ([beats, unit]: Metre): number => (beats * 4 * QUARTER) / unit
export const loopTicks = ({ metre, bars }: Omit<Timing, 'tempo'>): number => bars * barTicks(metre)

/** A bar is from one to eight quarter notes long. */
export const isMetre = (metre: Metre): boolean =>
  [2, 4, 8, 16].includes(metre[1]) && barTicks(metre) >= QUARTER && barTicks(metre) <= 8 * QUARTER

export const loopSamples = (timing: Timing): number =>
  Math.round(((loopTicks(timing) / QUARTER) * 60 * SAMPLE_RATE) / timing.tempo)

/** Taken from the loop's length in whole samples, so that every pass falls on the same ones. */
export const tickSeconds = (timing: Timing): number => loopSamples(timing) / SAMPLE_RATE / loopTicks(timing)

/** The beats that a foot would tap in one bar: dotted in 6/8, and with a long last one in 7/8. */
export function pulsesOf(metre: Metre): Span[] {
  const bar = barTicks(metre)
  const isCompound = metre[1] >= 8 && bar % (6 * SIXTEENTH) === 0
  const usual = isCompound ? 6 * SIXTEENTH : QUARTER
  const count = Math.floor(bar / usual)
  return Array.from({ length: count }, (_, pulse) => ({
    at: pulse * usual,
    length: pulse === count - 1 ? bar - pulse * usual : usual,
  }))
}

/** Where a bar's second half begins. */
export function middleOf(metre: Metre): number {
  const pulses = pulsesOf(metre)
  return pulses.at(Math.ceil(pulses.length / 2))?.at ?? barTicks(metre) / 2
}

/** How strong each moment is: 1 on a bar line, falling by quarters through the half bar, pulses and eighths. */
export function stressIn(metre: Metre): (at: number) => number {
  const [bar, middle, pulses] = [barTicks(metre), middleOf(metre), pulsesOf(metre)]
  return (at) => {
    const within = ((at % bar) + bar) % bar
    if (within === 0) return 1
    if (within === middle && pulses.length !== 3) return 0.75
    if (pulses.some((pulse) => pulse.at === within)) return 0.5
    return within % (2 * SIXTEENTH) === 0 ? 0.25 : 0
  }
}

export const overlapOf = (a: Span, b: Span): number =>
  Math.max(0, Math.min(a.at + a.length, b.at + b.length) - Math.max(a.at, b.at))
