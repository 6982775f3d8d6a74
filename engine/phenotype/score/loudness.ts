// Predicts loudness as ITU-R BS.1770 measures it, from the notes and instruments alone. That balances the
// parts and matches the pieces without rendering any sound.
import { loopTicks, tickSeconds } from './time.ts'
import { SAMPLE_RATE, type Drum, type Patch, type Timing, type Track } from './types.ts'
import { amplitudeOf, CHORUS_LEVEL, ECHOES, voiceOf, type Voice } from './voice.ts'

const TARGET_LUFS = -18
/** Parts that share a harmonic start in step, which adds about this many decibels to the sum of their powers. */
const DOUBLING = 0.6
const BIN_SECONDS = 0.1
const BINS_TO_A_BLOCK = 4

/** The standard's weighting of power: a shelf that lifts the treble, and a cut below 38 Hz. */
function weightOf(hz: number): number {
  const [shelf, cut] = [hz * hz * hz * hz * 1.25e-13, (hz * hz) / 1444]
  return (((1 + 2.512 * shelf) / (1 + shelf)) * cut * cut) / ((1 + cut) * (1 + cut))
}

function lowPass(ratio: number, q: number): number {
  const square = ratio * ratio
  return 1 / ((1 - square) * (1 - square) + square / (q * q))
}

const BANDS = Array.from({ length: 36 }, (_, band) => 40 * 2 ** (band / 4))

/** The weighted power of white noise of unit power, through a filter. */
const noisePower = (response: (hz: number) => number): number =>
  BANDS.reduce((sum, hz) => sum + (response(hz) * weightOf(hz) * hz * Math.LN2) / 4 / (SAMPLE_RATE / 2), 0)

/** Energy in slices, each with its time from the start of the note. */
type Energy = [seconds: number, energy: number][]

function envelopeAt({ attack, decay, held }: Voice, { sustain, release }: Patch, time: number): number {
  if (time < attack) return time / attack
  const level = sustain + (1 - sustain) * Math.exp(-(Math.min(time, held) - attack) / decay)
  return time > held ? level * Math.exp(-(time - held) / release) : level
}

function noteEnergy(patch: Patch, voice: Voice): Energy {
  const { hz, filter, chime, end, held } = voice
  const q = 10 ** (patch.resonance / 20)
  const beating = 2 * Math.PI * hz * (2 ** (patch.chorus / 1200) - 1)
  const breath = patch.breath && patch.breath ** 2 * noisePower((band) => lowPass(band / filter.to, q))
  const slices: Energy = []
  // Slices start short, where a note changes fastest, and do so again at its release.
  for (let from = 0, to; from < end; from = to) {
    to = from < held ? Math.min(held, 0.02 + 1.7 * from) : from + 0.6 * (patch.release + from - held)
    const time = (from + to) / 2
    const cutoff = filter.to + (filter.from - filter.to) * Math.exp(-time / filter.glide)
    let power = breath + (chime.level ** 2 * Math.exp((-2 * time) / chime.decay) * weightOf(chime.hz)) / 2
    for (let harmonic = 1; harmonic <= patch.partials.length && harmonic * hz < 3 * cutoff; harmonic++) {
      const turn = beating * harmonic
      // Two oscillators start in step and drift apart.
      const together = turn && (Math.sin(turn * to) - Math.sin(turn * from)) / (turn * (to - from))
      const doubled = turn ? 1 + CHORUS_LEVEL ** 2 + 2 * CHORUS_LEVEL * together : 1
      const amplitude = patch.partials[harmonic - 1]
      power +=
        (amplitude * amplitude * doubled * lowPass((harmonic * hz) / cutoff, q) * weightOf(harmonic * hz)) / 2
    }
    slices.push([time, power * envelopeAt(voice, patch, time) ** 2 * (to - from)])
  }
  return slices
}

function drumEnergy({ attack, tone, noise }: Drum): Energy {
  const bandPass = (hz: number): number => 1 / (1 + (noise.q * (hz / noise.hz - noise.hz / hz)) ** 2)
  const seconds = (decay: number): number => attack / 3 + decay / 2
  const toned = (tone.level ** 2 / 2) * weightOf(tone.hz * tone.drop ** 0.25) * seconds(tone.decay)
  return [[0, toned + noise.level ** 2 * noisePower(bandPass) * seconds(noise.decay)]]
}

/** A track's power through the loop, at a gain of 1. */
function powerOf({ notes, instrument, reverb, echo }: Track, timing: Timing): Float64Array {
  const tick = tickSeconds(timing)
  const seconds = loopTicks(timing) * tick
  const bins = new Float64Array(Math.ceil(seconds / BIN_SECONDS))
  const known = new Map<number, Energy>()
  for (const note of notes) {
    const identity = note.length * 128 + note.pitch
    if (!known.has(identity)) {
      const energy =
        'kit' in instrument
          ? drumEnergy(instrument.kit[note.pitch])
          : noteEnergy(instrument.patch, voiceOf(instrument.patch, note, note.length * tick))
      known.set(identity, energy)
    }
    const scale = (amplitudeOf(note) ** 2 * bins.length) / seconds
    for (const [time, energy] of known.get(identity)!) {
      // A late slice is a long one, so it is shared among the bins that it covers.
      const count = Math.ceil((0.4 * time) / BIN_SECONDS) || 1
      const first = Math.floor((note.at * tick + 0.8 * time) / BIN_SECONDS)
      for (let bin = first; bin < first + count; bin++) bins[bin % bins.length] += (energy * scale) / count
    }
  }
  const effects = (1 + reverb ** 2) * (1 + echo ** 2 * ECHOES.reduce((sum, level) => sum + level ** 2, 0))
  return bins.map((power) => power * effects)
}

const meanOf = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0) / values.length

/** The mean over blocks of 400 ms, leaving out those that are 10 dB below it. */
function gated(bins: Float64Array): number {
  const blocks = bins.map((_, first) => {
    let sum = 0
    for (let bin = first; bin < first + BINS_TO_A_BLOCK; bin++) sum += bins[bin % bins.length]
    return sum / BINS_TO_A_BLOCK
  })
  const gate = meanOf(blocks) / 10
  return meanOf(blocks.filter((power) => power >= gate))
}

/** Takes each track's gain as the loudness wanted beside the others, and gives the gains that bring it about. */
export function balanced(tracks: readonly Track[], timing: Timing): Track[] {
  const powers = tracks.map((track) => powerOf(track, timing))
  const shares = tracks.map(({ gain }, at) => gain ** 2 / gated(powers[at]))
  const mix = powers[0].map((_, bin) => powers.reduce((sum, power, at) => sum + power[bin] * shares[at], 0))
  const whole = 10 ** ((TARGET_LUFS - DOUBLING + 0.691) / 10) / gated(mix)
  return tracks.map((track, at) => ({ ...track, gain: Math.sqrt(shares[at] * whole) }))
}
