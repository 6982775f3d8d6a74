// A show's sound: one piece at a time, never above the ceiling, and only from the output that staff chose.
import type { Score } from '../../engine/api.ts'
import type { ShowPlan } from '../../engine/api/show.ts'
import { ask } from '../engine.ts'
import type { Deck } from '../presenters/sound/deck.ts'

const FADE_SECONDS = 1.5

class Soundtrack {
  deck = $state.raw<Deck>()
  playing = $state.raw<{ work: number; score: Score }>()

  /** Fades out whatever is playing, and then plays the work, if there is one. */
  async play(
    work: number | null,
    { output, volume }: Pick<ShowPlan, 'output' | 'volume'>,
    signal: AbortSignal,
  ): Promise<void> {
    if (this.playing) {
      this.deck!.setVolume(0, FADE_SECONDS)
      await new Promise((done) => setTimeout(done, 1000 * FADE_SECONDS))
      if (signal.aborted) return
      this.deck!.rewind()
      this.playing = undefined
    }
    if (!work) return
    const [score, { Deck }, devices] = await Promise.all([
      ask('score', { work }, signal),
      import('../presenters/sound/deck.ts'),
      outputs(),
    ])
    const deck = (this.deck ??= new Deck())
    const device = devices.find(({ label }) => label === output)
    if (output && !device) throw new Error(`The sound is off, since there is no output called ${output}`)
    if (device) await deck.setOutput(device.deviceId)
    if (signal.aborted) return
    deck.play(score, [], 0)
    deck.setVolume(volume ** 2, FADE_SECONDS)
    this.playing = { work, score }
  }
}

export const outputs = async (): Promise<MediaDeviceInfo[]> =>
  (await navigator.mediaDevices.enumerateDevices()).filter(
    ({ kind, deviceId }) => kind === 'audiooutput' && deviceId !== 'default',
  )

export const soundtrack = new Soundtrack()
