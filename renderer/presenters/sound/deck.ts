// Plays one piece at a time, live, and passes from one to the next without losing the place.
import { barTicks, loopTicks } from '../../../engine/phenotype/score/time.ts'
import { SAMPLE_RATE, type Part, type Score } from '../../../engine/phenotype/score/types.ts'
import { limit } from '../../../engine/phenotype/score/voice.ts'
import { Performance } from './performance.ts'
import { Room } from './room.ts'
import { Gain, WaveShaper } from './tone.ts'

const FADE_SECONDS = 0.08
/** How soon a new piece starts, and how far ahead its notes are then given their times. */
const [LEAD_IN, FIRST_AHEAD, AHEAD] = [0.02, 0.15, 0.6]
const ADVANCE_MS = 50
const HALLS = 3
/** The limiter's curve covers this many times full scale. */
const HEADROOM = 4

export class Deck {
  private readonly native = new AudioContext({ sampleRate: SAMPLE_RATE })
  private readonly room = new Room(this.native, HALLS)
  private readonly input: Gain
  private readonly volume: Gain
  private current: Performance | undefined
  private timer: number | undefined
  /** Bars from the first bar line, while nothing plays. */
  private resting = 0

  constructor() {
    const { context } = this.room
    this.input = new Gain({ context, gain: 1 / HEADROOM })
    this.volume = new Gain({ context, gain: 0 })
    const limiter = new WaveShaper({ context, mapping: (sample) => limit(sample * HEADROOM), length: 4097 })
    this.input.chain(limiter, this.volume, this.native.destination)
  }

  /** The tick of the loop that is being heard. */
  get tick(): number {
    const { current, native } = this
    return current
      ? Math.max(0, current.tickAt(native.currentTime - native.outputLatency)) % loopTicks(current.score)
      : 0
  }

  /** Bars from the first bar line, which is what two pieces of different tempo and metre have in common. */
  private placeAt(time: number): number {
    if (!this.current) return this.resting
    const { score } = this.current
    return ((this.current.tickAt(time) % loopTicks(score)) - score.pickup) / barTicks(score.metre)
  }

  private fadeOut(): void {
    const { current } = this
    this.resting = this.placeAt(this.native.currentTime)
    this.current = undefined
    clearInterval(this.timer)
    if (!current) return
    current.output.gain.setTargetAtTime(0, this.native.currentTime + LEAD_IN, FADE_SECONDS / 4)
    setTimeout(() => {
      current.dispose()
      if (!this.current) void this.native.suspend()
    }, 2500 * FADE_SECONDS)
  }

  /** Without a tick to start from, it carries on from the same place in the loop. */
  play(score: Score, muted: readonly Part[], from?: number): void {
    void this.native.resume()
    const next = new Performance(this.room, score)
    const time = this.native.currentTime + LEAD_IN
    const carried = Math.max(0, this.placeAt(time) * barTicks(score.metre) + score.pickup)
    const tick = from ?? (this.current || this.resting ? carried % loopTicks(score) : 0)
    this.fadeOut()
    this.current = next
    next.mute(muted)
    next.output.gain.value = 0
    // From the very start there is nothing to hide, and the first note's attack is wanted.
    next.output.connect(this.input).gain.setTargetAtTime(1, time - 0.005, tick ? FADE_SECONDS / 4 : 0.001)
    next.begin(time, tick)
    next.advance(time + FIRST_AHEAD)
    this.timer = window.setInterval(() => next.advance(this.native.currentTime + AHEAD), ADVANCE_MS)
  }

  pause(): void {
    this.fadeOut()
  }

  rewind(): void {
    this.fadeOut()
    this.resting = 0
  }

  mute(parts: readonly Part[]): void {
    this.current?.mute(parts)
  }

  setVolume(gain: number, seconds = 0.06): void {
    this.volume.gain.setTargetAtTime(gain, this.native.currentTime, seconds / 4)
  }

  setOutput(deviceId: string): Promise<void> {
    return (this.native as AudioContext & Pick<HTMLMediaElement, 'setSinkId'>).setSinkId(deviceId)
  }
}
