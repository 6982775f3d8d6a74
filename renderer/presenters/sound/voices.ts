// Builds the nodes that sound one note.
import type { Drum, Note, Patch } from '../../../engine/phenotype/score/types.ts'
import {
  amplitudeOf,
  CHORUS_LEVEL,
  DROP_SECONDS,
  FADES,
  voiceOf,
} from '../../../engine/phenotype/score/voice.ts'
import { NOISE_SECONDS, type Room } from './room.ts'
import { BiquadFilter, Gain, ToneBufferSource, ToneOscillatorNode, type ToneAudioNode } from './tone.ts'

const VIBRATO_HZ = 5.3
const VIBRATO_ONSET = 0.3

export class Sounding {
  /** When it has died away, by the context's clock. */
  end: number
  private readonly nodes: ToneAudioNode[] = []
  private readonly room: Room
  private readonly start: number
  private readonly note: Note

  constructor(room: Room, note: Note, start: number) {
    this.room = room
    this.note = note
    this.start = this.end = start
  }

  private keep<Node extends ToneAudioNode>(node: Node): Node {
    this.nodes.push(node)
    return node
  }

  private gain(gain: number, to?: ToneAudioNode): Gain {
    const node = this.keep(new Gain({ context: this.room.context, gain }))
    return to ? node.connect(to) : node
  }

  private filter(type: BiquadFilterType, frequency: number, Q: number, to: ToneAudioNode): BiquadFilter {
    return this.keep(new BiquadFilter({ context: this.room.context, type, frequency, Q })).connect(to)
  }

  private oscillator(
    frequency: number,
    seconds: number,
    to: ToneAudioNode,
    wave?: PeriodicWave,
  ): ToneOscillatorNode {
    const node = this.keep(new ToneOscillatorNode({ context: this.room.context, frequency }))
    if (wave) node.setPeriodicWave(wave)
    return this.lasting(node.connect(to).start(this.start), seconds)
  }

  /** Each note has its own stretch of the noise, and the same one every time. */
  private noise(seconds: number, to: ToneAudioNode): void {
    const { context, noise } = this.room
    const offset = (((this.note.at * 37 + this.note.pitch) % 997) / 997) * NOISE_SECONDS
    const node = this.keep(new ToneBufferSource({ context, url: noise, loop: true }))
    this.lasting(node.connect(to).start(this.start, offset), seconds)
  }

  private lasting<Source extends ToneOscillatorNode | ToneBufferSource>(
    source: Source,
    seconds: number,
  ): Source {
    this.end = Math.max(this.end, this.start + seconds)
    source.stop(this.start + seconds)
    return source
  }

  /** Rises to a peak, then falls toward a share of it. */
  private envelope(peak: number, attack: number, decay: number, sustain: number, to: ToneAudioNode): Gain {
    const node = this.gain(0, to)
    node.gain.setValueAtTime(0, this.start).linearRampToValueAtTime(peak, this.start + attack)
    node.gain.setTargetAtTime(peak * sustain, this.start + attack, decay)
    return node
  }

  play(patch: Patch, wave: PeriodicWave, held: number, to: ToneAudioNode): this {
    const { start } = this
    const { hz, attack, decay, end, filter, chime } = voiceOf(patch, this.note, held)
    const loud = this.envelope(amplitudeOf(this.note), attack, decay, patch.sustain, to)
    loud.gain.setTargetAtTime(0, start + held, patch.release)
    const low = this.filter('lowpass', filter.from, patch.resonance, loud)
    low.frequency.setTargetAtTime(filter.to, start, filter.glide)

    const oscillators = [this.oscillator(hz, end, low, wave)]
    if (patch.chorus)
      oscillators.push(
        this.oscillator(hz * 2 ** (patch.chorus / 1200), end, this.gain(CHORUS_LEVEL, low), wave),
      )
    if (patch.vibrato && held > VIBRATO_ONSET) {
      const depth = this.gain(0)
      depth.gain.setTargetAtTime(patch.vibrato, start + VIBRATO_ONSET / 2, VIBRATO_ONSET)
      this.oscillator(VIBRATO_HZ + (this.note.pitch % 5) / 10, end, depth)
      for (const { detune } of oscillators) depth.connect(detune)
    }
    if (patch.breath) this.noise(end, this.gain(patch.breath, low))
    if (chime.level) this.oscillator(chime.hz, end, this.envelope(chime.level, 0.001, chime.decay, 0, loud))
    return this
  }

  strike({ attack, tone, noise }: Drum, to: ToneAudioNode): this {
    const peak = amplitudeOf(this.note)
    if (tone.level) {
      const loud = this.envelope(peak * tone.level, attack, tone.decay, 0, to)
      const { frequency } = this.oscillator(tone.hz * tone.drop, FADES * tone.decay, loud)
      frequency.setTargetAtTime(tone.hz, this.start, DROP_SECONDS)
    }
    const loud = this.envelope(peak * noise.level, attack, noise.decay, 0, to)
    this.noise(attack + FADES * noise.decay, this.filter('bandpass', noise.hz, noise.q, loud))
    return this
  }

  dispose(): void {
    for (const node of this.nodes) node.dispose()
  }
}
