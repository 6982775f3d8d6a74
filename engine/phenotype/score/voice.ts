// What one note does over time. The synthesiser plays this, and the loudness model reads it.
import { hertzOf } from './keys.ts'
import { tickSeconds } from './time.ts'
import type { Note, Patch, Score } from './types.ts'

/** After this many time constants a sound is 60 dB down. */
export const FADES = 7
export const CHORUS_LEVEL = 0.55
export const DROP_SECONDS = 0.022
export const ECHOES = [1, 0.5, 0.22]
export const ROOM_SECONDS = 2.6
const HIGHEST_HZ = 15_000

export interface Voice {
  hz: number
  attack: number
  decay: number
  held: number
  /** When it has died away. */
  end: number
  filter: { from: number; to: number; glide: number }
  chime: { hz: number; level: number; decay: number }
}

export const amplitudeOf = ({ velocity }: Note): number => velocity ** 1.6

export function voiceOf(patch: Patch, { pitch, velocity }: Note, held: number): Voice {
  const hz = hertzOf(pitch)
  // As on real instruments, low notes ring longer and hold more harmonics, and hard ones are brighter.
  const lowness = (440 / hz) ** 0.35
  const decay = patch.decay * lowness
  const attack = Math.min(patch.attack, 0.6 * held)
  const to = Math.min(HIGHEST_HZ, hz * Math.max(1.1, patch.cutoff * lowness * (0.55 + 0.6 * velocity)))
  const chimeHz = hz * patch.chimeRatio
  return {
    hz,
    attack,
    decay,
    held,
    end: Math.min(held + FADES * patch.release, patch.sustain > 0 ? Infinity : attack + FADES * decay),
    filter: { from: Math.min(HIGHEST_HZ, to * 2 ** patch.sweep), to, glide: attack + 0.22 * decay },
    chime: {
      hz: Math.min(chimeHz, HIGHEST_HZ),
      level: (patch.chime * velocity) / (1 + (chimeHz / 5000) ** 2),
      decay: (1.1 * decay) / patch.chimeRatio,
    },
  }
}

/** How long a piece goes on sounding after its last note ends. */
export function tailSeconds(score: Score): number {
  const ringing = score.tracks.flatMap(({ instrument }) =>
    'patch' in instrument
      ? instrument.patch.release
      : Object.values(instrument.kit).flatMap(({ tone, noise }) => [tone.decay, noise.decay]),
  )
  const echoes = score.tracks.some(({ echo }) => echo > 0)
    ? ECHOES.length * score.echo * tickSeconds(score)
    : 0
  return FADES * Math.max(...ringing) + echoes + ROOM_SECONDS + 0.05
}

const KNEE = 0.58
const CEILING = 0.8

/** Leaves all but the highest peaks alone, and lets nothing past -1.9 dB. It has no memory, so loops stay exact. */
export function limit(sample: number): number {
  const over = Math.abs(sample) - KNEE
  return over <= 0
    ? sample
    : Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)))
}
