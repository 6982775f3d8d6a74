// What every piece shares: an audio context, seeded noise, and a seeded hall.
import { Random } from '../../../engine/evolution/random.ts'
import { SAMPLE_RATE } from '../../../engine/phenotype/score/types.ts'
import { FADES, ROOM_SECONDS } from '../../../engine/phenotype/score/voice.ts'
import { Context, Convolver, setContext, ToneAudioBuffer } from './tone.ts'

export const NOISE_SECONDS = 2
const FIRST_REFLECTION = 0.018

/** White, of unit power. */
function noiseFrom(seed: number, seconds: number): Float32Array<ArrayBuffer> {
  const random = new Random(seed)
  return new Float32Array(seconds * SAMPLE_RATE).map(() => Math.sqrt(3) * random.between(-1, 1))
}

/** Noise that dies away and dulls as it does so. Below the treble it gives back as much energy as it takes. */
function responseFrom(seed: number): Float32Array<ArrayBuffer> {
  const noise = noiseFrom(seed, ROOM_SECONDS)
  const level = noise.map((_, at) => {
    const time = Math.max(0, at / SAMPLE_RATE - FIRST_REFLECTION)
    return (1 - Math.exp(-time / 0.012)) * Math.exp((-FADES * time) / ROOM_SECONDS)
  })
  const scale = 1 / Math.sqrt(level.reduce((sum, each) => sum + each * each, 0))
  let smoothed = 0
  return noise.map((sample, at) => {
    smoothed += (0.14 + 0.45 * Math.exp(-at / (0.35 * SAMPLE_RATE))) * (sample - smoothed)
    return smoothed * level[at] * scale
  })
}

let seeded: { noise: Float32Array<ArrayBuffer>; response: Float32Array<ArrayBuffer>[] } | undefined

export class Room {
  readonly context: Context
  readonly noise: ToneAudioBuffer
  private readonly halls: Convolver[]

  /** Halls are slow to build and ring on, so pieces take turns among a few. */
  constructor(native: AudioContext | OfflineAudioContext, halls: number) {
    // Performances wind the clock themselves, so it runs the same way live and offline.
    const context = new Context({ context: native as AudioContext, clockSource: 'offline', lookAhead: 0 })
    // Tone would make a context of its own for its defaults.
    setContext(context)
    seeded ??= { noise: noiseFrom(1, NOISE_SECONDS), response: [responseFrom(2), responseFrom(3)] }
    this.context = context
    this.noise = ToneAudioBuffer.fromArray(seeded.noise)
    const url = ToneAudioBuffer.fromArray(seeded.response)
    this.halls = Array.from({ length: halls }, () => {
      const hall = new Convolver({ context, normalize: false })
      hall.buffer = url
      return hall
    })
  }

  /** The one that has been quiet longest. */
  nextHall(): Convolver {
    this.halls.push(this.halls.shift()!)
    return this.halls.at(-1)!
  }
}
