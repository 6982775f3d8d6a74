// Renders one pass of a score, and its tail, as fast as the machine can.
import { loopSamples } from '../../../engine/phenotype/score/time.ts'
import { SAMPLE_RATE, type Score } from '../../../engine/phenotype/score/types.ts'
import { tailSeconds } from '../../../engine/phenotype/score/voice.ts'
import { Performance } from './performance.ts'
import { Room } from './room.ts'

/** Rendering pauses this often to be given more notes, since every node that waits its turn slows it. */
const STEP_SECONDS = 0.25

export async function record(score: Score): Promise<Float32Array[]> {
  const length = loopSamples(score) + Math.ceil(tailSeconds(score) * SAMPLE_RATE)
  const native = new OfflineAudioContext(2, length, SAMPLE_RATE)
  const performance = new Performance(new Room(native, 1), score)
  performance.output.connect(native.destination)
  performance.begin(0, 0)
  const advance = (): void => performance.advance(native.currentTime + STEP_SECONDS + 0.01, 1)
  advance()
  const pauses = Array.from({ length: Math.floor(length / SAMPLE_RATE / STEP_SECONDS - 0.5) }, (_, step) =>
    native.suspend((step + 1) * STEP_SECONDS).then(() => {
      advance()
      return native.resume()
    }),
  )
  const [sound] = await Promise.all([native.startRendering(), ...pauses])
  performance.dispose()
  return [sound.getChannelData(0), sound.getChannelData(1)]
}
