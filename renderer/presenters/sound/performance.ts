// Plays a score through Tone. The window and the exporter both use this, so they sound the same.
import { loopTicks, tickSeconds } from '../../../engine/phenotype/score/time.ts'
import type { Note, Part, Score, Track } from '../../../engine/phenotype/score/types.ts'
import { ECHOES } from '../../../engine/phenotype/score/voice.ts'
import type { Room } from './room.ts'
import { Delay, Gain, Panner, type Convolver, type ToneAudioNode } from './tone.ts'
import { Sounding } from './voices.ts'

/** Joining part-way, a note with less than this left is not worth starting. */
const LEAST_SECONDS = 0.2

interface Channel {
  track: Track
  sides: ToneAudioNode[]
  fader: Gain
  wave?: PeriodicWave
}

export class Performance {
  readonly output: Gain
  readonly score: Score
  private readonly room: Room
  private readonly hall: Convolver
  private readonly nodes: ToneAudioNode[] = []
  private readonly channels: Channel[]
  private sounding: Sounding[] = []
  /** The context's time at tick 0, and the tick up to which notes have been given their times. */
  private origin = 0
  private reached = 0

  constructor(room: Room, score: Score) {
    const { context } = room
    this.room = room
    this.score = score
    this.output = this.gain(1)
    this.hall = room.nextHall().connect(this.output)

    // Echoes fall left, right and left again.
    const echoes = this.gain(1)
    ECHOES.reduce((before: ToneAudioNode, level, repeat) => {
      const delayTime = score.echo * tickSeconds(score)
      const delay = this.keep(new Delay({ context, delayTime, maxDelay: delayTime }))
      const side = this.keep(new Panner({ context, pan: repeat % 2 ? 0.7 : -0.7 })).connect(this.output)
      // A delay empties itself when its input changes between mono and stereo, as it does when notes end.
      delay.channelCountMode = 'explicit'
      // Folding two channels into one halves their power.
      before.chain(delay, this.gain(level * Math.SQRT2), side)
      return delay
    }, echoes)

    this.channels = score.tracks.map((track) => {
      const { instrument, pan, width } = track
      const fader = this.gain(track.gain).connect(this.output)
      fader.chain(this.gain(track.reverb), this.hall)
      if (track.echo) fader.chain(this.gain(track.echo), echoes)
      const sides = (width ? [-width, width] : [0]).map((side) =>
        this.keep(new Panner({ context, pan: pan + side })).connect(fader),
      )
      if ('kit' in instrument) return { track, sides, fader }
      const sines = [0, ...instrument.patch.partials]
      const wave = context.createPeriodicWave(
        sines.map(() => 0),
        sines,
        { disableNormalization: true },
      )
      return { track, sides, fader, wave }
    })
  }

  private keep<Node extends ToneAudioNode>(node: Node): Node {
    this.nodes.push(node)
    return node
  }

  private gain(gain: number): Gain {
    return this.keep(new Gain({ context: this.room.context, gain }))
  }

  private sound({ track: { instrument }, sides, wave }: Channel, note: Note, tick: number): void {
    const seconds = tickSeconds(this.score)
    const sounding = new Sounding(this.room, note, this.origin + tick * seconds)
    const side = sides[Math.floor(note.pitch / 3) % sides.length]
    if ('kit' in instrument) sounding.strike(instrument.kit[note.pitch], side)
    else sounding.play(instrument.patch, wave!, note.length * seconds, side)
    this.sounding.push(sounding)
  }

  /** Starts at a tick of the loop, with any notes that are being held there. */
  begin(time: number, tick: number): void {
    const seconds = tickSeconds(this.score)
    this.origin = time - tick * seconds
    this.reached = tick
    for (const channel of this.channels) {
      for (const note of channel.track.notes) {
        const length = note.at + note.length - tick
        if (note.at < tick && length * seconds > LEAST_SECONDS && channel.wave)
          this.sound(channel, { ...note, length }, tick)
      }
    }
  }

  /** Counts on through the repeats. */
  tickAt(time: number): number {
    return (time - this.origin) / tickSeconds(this.score)
  }

  /** Gives their times to the notes that start before a moment, and lets go of those that have died away. */
  advance(until: number, passes = Infinity): void {
    // Tone stops its sources on its clock's ticks.
    const now = this.room.context.emit('tick').currentTime
    for (const each of this.sounding) if (each.end <= now) each.dispose()
    this.sounding = this.sounding.filter(({ end }) => end > now)

    const loop = loopTicks(this.score)
    // After a stall, notes whose time has gone are skipped.
    const from = Math.max(this.reached, this.tickAt(now - 0.05))
    const to = Math.min(this.tickAt(until), passes * loop)
    for (let start = Math.floor(from / loop) * loop; start < to; start += loop) {
      for (const channel of this.channels) {
        for (const note of channel.track.notes)
          if (start + note.at >= from && start + note.at < to) this.sound(channel, note, start + note.at)
      }
    }
    this.reached = Math.max(from, to)
  }

  mute(parts: readonly Part[]): void {
    for (const { track, fader } of this.channels)
      fader.gain.setTargetAtTime(
        parts.includes(track.part) ? 0 : track.gain,
        this.room.context.currentTime,
        0.004,
      )
  }

  dispose(): void {
    this.hall.disconnect(this.output)
    for (const each of [...this.sounding, ...this.nodes]) each.dispose()
  }
}
