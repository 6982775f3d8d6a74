// Writes a piece as 48 kHz, 24-bit stereo WAV.
import { loopSamples } from '../phenotype/score/time.ts'
import { SAMPLE_RATE, type Score } from '../phenotype/score/types.ts'
import { limit } from '../phenotype/score/voice.ts'

/** Gives the left and right of one pass through a score and its tail, before the limiter. */
export type Recorder = (score: Score) => Promise<Float32Array[]>

const [CHANNELS, BYTES] = [2, 3]
const FRAME = CHANNELS * BYTES
const FULL_SCALE = 2 ** 23 - 1

function header(frames: number): Buffer {
  const size = frames * FRAME
  if (size + 36 >= 2 ** 32) throw new Error('that many repeats would pass the 4 GB that a WAV file can hold')
  const bytes = Buffer.from('RIFF....WAVEfmt ....................data....', 'latin1')
  bytes.writeUInt32LE(size + 36, 4)
  bytes.writeUInt32LE(16, 16)
  bytes.writeUInt16LE(1, 20)
  bytes.writeUInt16LE(CHANNELS, 22)
  bytes.writeUInt32LE(SAMPLE_RATE, 24)
  bytes.writeUInt32LE(SAMPLE_RATE * FRAME, 28)
  bytes.writeUInt16LE(FRAME, 32)
  bytes.writeUInt16LE(8 * BYTES, 34)
  bytes.writeUInt32LE(size, 40)
  return bytes
}

/** A stretch of sound in which passes that began this many frames ago ring together. */
function overlaid(channels: Float32Array[], agos: number[], frames: number): Buffer {
  const bytes = Buffer.allocUnsafe(frames * FRAME)
  channels.forEach((samples, channel) => {
    const sum = new Float32Array(frames)
    for (const ago of agos) {
      const count = Math.min(frames, samples.length - ago)
      for (let at = 0; at < count; at++) sum[at] += samples[ago + at]
    }
    for (let at = 0; at < frames; at++)
      bytes.writeIntLE(Math.round(limit(sum[at]) * FULL_SCALE), at * FRAME + channel * BYTES, BYTES)
  })
  return bytes
}

/** With no repeats it is a loop, whose start holds the tail of the pass before. */
export async function* writeWav(
  score: Score,
  record: Recorder,
  repeats?: number,
  signal?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const channels = await record(score)
  const [loop, pass] = [loopSamples(score), channels[0].length]
  const ringing = Array.from({ length: Math.ceil(pass / loop) }, (_, back) => back * loop)
  const frames = repeats ? (repeats - 1) * loop + pass : loop
  yield header(frames)
  for (let start = 0; start < frames; start += loop) {
    signal?.throwIfAborted()
    const agos = repeats ? ringing.filter((ago) => ago <= start && start - ago < repeats * loop) : ringing
    yield overlaid(channels, agos, Math.min(loop, frames - start))
  }
}
