// Reads and measures sound, for tests and benchmarks.
import { execFileSync, spawnSync } from 'node:child_process'
import { parseMidi } from 'midi-file'
import { hertzOf } from '../phenotype/score/keys.ts'
import { SAMPLE_RATE } from '../phenotype/score/types.ts'

/** The two channels summed, as ffmpeg decodes them. */
export function samplesOf(path: string): Float32Array {
  const args = ['-v', 'error', '-i', path, '-af', 'pan=mono|c0=c0+c1', '-f', 'f32le', '-']
  return new Float32Array(Uint8Array.from(execFileSync('ffmpeg', args, { maxBuffer: 2 ** 30 })).buffer)
}

export function loudnessOf(path: string): { lufs: number; truePeak: number } {
  const args = ['-nostats', '-i', path, '-af', 'ebur128=peak=true:framelog=verbose', '-f', 'null', '-']
  const { stderr } = spawnSync('ffmpeg', args, { encoding: 'utf8' })
  const [lufs, truePeak] = [/I:\s+(\S+) LUFS/, /Peak:\s+(\S+) dBFS/].map((line) =>
    Number(stderr.match(line)![1]),
  )
  return { lufs, truePeak }
}

/** The sharpest bend across a loop's join, over the sharpest in the few milliseconds either side. A click is far above 1. */
export function joinOf(samples: Float32Array): number {
  const bend = (at: number): number =>
    Math.abs(samples.at(at - 1)! - 2 * samples.at(at)! + samples.at(at + 1)!)
  const around = Array.from({ length: 480 }, (_, at) => Math.max(bend(at + 1), bend(-at - 2)))
  return Math.max(bend(-1), bend(0)) / Math.max(...around)
}

/** The amplitude at a pitch, through a raised-cosine window. */
function levelAt(samples: ArrayLike<number>, pitch: number, from: number, seconds: number): number {
  const [first, count] = [from, seconds].map((time) => Math.round(time * SAMPLE_RATE))
  const turn = (2 * Math.PI * hertzOf(pitch)) / SAMPLE_RATE
  let [real, imaginary] = [0, 0]
  for (let at = 0; at < count; at++) {
    const sample = (samples[first + at] ?? 0) * (1 - Math.cos((2 * Math.PI * at) / count))
    real += sample * Math.cos(turn * at)
    imaginary += sample * Math.sin(turn * at)
  }
  return (2 * Math.hypot(real, imaginary)) / count
}

export interface Sounded {
  start: number
  seconds: number
  pitch: number
}

/** The share of notes whose pitch stands well above the semitones either side of it while they sound. */
export function shareHeard(samples: ArrayLike<number>, notes: Sounded[], least = 0.004): number {
  const heard = notes.filter(({ start, seconds, pitch }) => {
    const [below, own, above] = [-1, 0, 1].map((by) =>
      levelAt(samples, pitch + by, start, Math.min(seconds, 0.25)),
    )
    return own > least && own > 1.5 * Math.max(below, above)
  })
  return heard.length / notes.length
}

/** Each named track of a MIDI file with one tempo. */
export function notesIn(bytes: Uint8Array): Record<string, (Sounded & { channel: number })[]> {
  const { header, tracks } = parseMidi(bytes)
  const tick =
    tracks[0].find(({ type }) => type === 'setTempo')!.microsecondsPerBeat / 1e6 / header.ticksPerBeat!
  return Object.fromEntries(
    tracks.slice(1).map((events) => {
      const notes = []
      let now = 0
      for (const { deltaTime, type, noteNumber: pitch, channel } of events) {
        now += deltaTime * tick
        if (type === 'noteOn') notes.push({ start: now, seconds: NaN, pitch, channel })
        if (type !== 'noteOff') continue
        const note = notes.findLast((each) => each.pitch === pitch)
        note.seconds = now - note.start
      }
      return [events.find(({ type }) => type === 'trackName')!.text, notes]
    }),
  )
}
