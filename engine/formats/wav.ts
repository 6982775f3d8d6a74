// Writes a piece as 48 kHz, 24-bit stereo WAV.
import { loopSamples } from '../phenotype/score/time.ts'
import { SAMPLE_RATE, type Score } from '../phenotype/score/types.ts'
import { limit } from '../phenotype/score/voice.ts'
import type { Recorder } from '../backstage.ts'
import { plain, SOFTWARE, xmpOf, type Label } from './label.ts'

const [CHANNELS, BYTES] = [2, 3]
const FRAME = CHANNELS * BYTES
const FULL_SCALE = 2 ** 23 - 1

export const XMP_CHUNK = '_PMX'

function head(id: string, size: number): Buffer {
  const bytes = Buffer.from(`${id}....`)
  bytes.writeUInt32LE(size, 4)
  return bytes
}

const chunk = (id: string, data: Buffer): Buffer =>
  Buffer.concat([head(id, data.length), data, Buffer.alloc(data.length % 2)])

function format(): Buffer {
  const bytes = Buffer.alloc(16)
  bytes.writeUInt16LE(1, 0)
  bytes.writeUInt16LE(CHANNELS, 2)
  bytes.writeUInt32LE(SAMPLE_RATE, 4)
  bytes.writeUInt32LE(SAMPLE_RATE * FRAME, 8)
  bytes.writeUInt16LE(FRAME, 12)
  bytes.writeUInt16LE(8 * BYTES, 14)
  return chunk('fmt ', bytes)
}

function tags(label: Label): Buffer {
  const info = Object.entries({ INAM: label.title, IART: label.artist, ISFT: SOFTWARE }).flatMap(
    ([id, text]) => (text ? chunk(id, Buffer.from(`${plain(text)}\0`)) : []),
  )
  return Buffer.concat([
    chunk('LIST', Buffer.concat([Buffer.from('INFO'), ...info])),
    chunk(XMP_CHUNK, xmpOf(label)),
  ])
}

function interleaved(channels: Float32Array[]): Buffer {
  const bytes = Buffer.allocUnsafe(channels[0].length * FRAME)
  channels.forEach((samples, channel) => {
    for (let at = 0; at < samples.length; at++)
      bytes.writeIntLE(Math.round(samples[at] * FULL_SCALE), at * FRAME + channel * BYTES, BYTES)
  })
  return bytes
}

/**
 * The sound from the start of one pass to the start of the next, with whatever still rings from those before.
 * With no repeats the piece has always been playing, and so it is a seamless loop.
 */
export function passOf(recording: Float32Array[], loop: number, pass = 0, repeats?: number): Float32Array[] {
  return recording.map((samples) => {
    const sum = new Float32Array(loop)
    for (let back = 0; back * loop < samples.length; back++) {
      if (repeats && (back > pass || pass - back >= repeats)) continue
      const ringing = samples.subarray(back * loop, (back + 1) * loop)
      for (let at = 0; at < ringing.length; at++) sum[at] += ringing[at]
    }
    return sum.map(limit)
  })
}

export async function* writeWav(
  score: Score,
  record: Recorder,
  label: Label,
  repeats?: number,
): AsyncGenerator<Uint8Array> {
  const recording = await record('sound', score)
  const loop = loopSamples(score)
  const frames = repeats ? (repeats - 1) * loop + recording[0].length : loop
  // The tags follow the sound, where even the simplest reader can ignore them.
  const [before, after] = [Buffer.concat([Buffer.from('WAVE'), format()]), tags(label)]
  const size = before.length + 8 + frames * FRAME + after.length
  if (size >= 2 ** 32) throw new Error('that many repeats would pass the 4 GB that a WAV file can hold')
  yield Buffer.concat([head('RIFF', size), before, head('data', frames * FRAME)])
  for (let pass = 0; pass * loop < frames; pass++)
    yield interleaved(
      passOf(recording, loop, pass, repeats).map((side) => side.subarray(0, frames - pass * loop)),
    )
  yield after
}
