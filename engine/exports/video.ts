// Sends a film's frames and sound to the hidden page, and gives what comes back as a file.
import { randomUUID } from 'node:crypto'
import type { Footage } from '../api/backstage.ts'
import type { Label } from '../formats/label.ts'
import type { Placed } from '../formats/save.ts'
import { passOf } from '../formats/wav.ts'
import { loopSamples } from '../phenotype/score/time.ts'
import { SAMPLE_RATE } from '../phenotype/score/types.ts'
import type { Size } from '../phenotype/types.ts'
import { patchOf } from '../phenotype/view.ts'
import type { Film } from './film.ts'
import type { Press, Progress } from './press.ts'

const FADE_SECONDS = 2

/** Gives the sound that goes with each frame. Both are counted from the film's start, so they cannot drift apart. */
async function soundOf(
  { workshop, options }: Press,
  { score, fades, frames }: Film,
): Promise<((frame: number) => Float32Array) | undefined> {
  if (!score) return undefined
  const [recording, loop] = [await workshop.record('sound', score), loopSamples(score)]
  const again = passOf(recording, loop)
  const opening = fades ? passOf(recording, loop, 0, 1) : again
  const startOf = (frame: number): number => Math.round((frame * SAMPLE_RATE) / options.fps)
  const fade = Math.min(FADE_SECONDS * SAMPLE_RATE, startOf(frames) / 4)
  return (frame) => {
    const length = startOf(frame + 1) - startOf(frame)
    return Float32Array.from({ length: 2 * length }, (_, at) => {
      const sample = startOf(frame) + (at % length)
      const level = fades ? Math.min(1, (startOf(frames) - sample) / fade) ** 2 : 1
      return level * (sample < loop ? opening : again)[at < length ? 0 : 1][sample % loop]
    })
  }
}

async function* picturesOf(
  press: Press,
  film: Film,
  frames: number[],
  size: Size,
): AsyncGenerator<Uint8Array> {
  const area = size.width * size.height
  const scenes = frames.values().map(film.sceneAt)
  let [picture, filled] = [new Uint8Array(1.5 * area), 0]
  for await (const [luma, blue, red] of press.strips('videoStrip', scenes, size, patchOf(size))) {
    picture.set(luma, filled)
    picture.set(blue, area + filled / 4)
    picture.set(red, 1.25 * area + filled / 4)
    filled += luma.length
    if (filled < area) continue
    yield picture
    ;[picture, filled] = [new Uint8Array(1.5 * area), 0]
  }
}

export async function* videoFile(
  press: Press,
  film: Film,
  frames: number[],
  { width, height }: Size,
  { title, artist }: Label,
  progress: Progress,
): AsyncGenerator<Placed> {
  const { record } = press.workshop
  const [reel, { fps }, format] = [randomUUID(), press.options, press.options.format as 'mp4' | 'webm']
  const soundAt = await soundOf(press, film)
  await record('beginFilm', {
    reel,
    format,
    width,
    height,
    fps,
    frames: frames.length,
    hasSound: !!soundAt,
    title,
    artist,
  })
  let [done, adding] = [0, Promise.resolve<Footage>([])]
  try {
    for await (const picture of picturesOf(press, film, frames, { width, height })) {
      // One frame is encoded while the next is drawn.
      yield* await adding
      adding = record('addFrame', { reel, picture, sound: soundAt?.(frames[done]) })
      adding.catch(() => {})
      progress(done++ / frames.length)
    }
    yield* await adding
    yield* await record('endFilm', { reel, isWhole: true })
  } finally {
    // Where it has ended already, or the page has gone, there is nothing to stop.
    await Promise.allSettled([adding])
    await record('endFilm', { reel, isWhole: false }).catch(() => {})
  }
}
