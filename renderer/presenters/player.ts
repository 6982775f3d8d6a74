// Plays a moving picture: by shader where that works, and otherwise from the engine's SIMD path.
import type { Edit, Framing, Image, Size } from '../../engine/api.ts'
import { ask } from '../engine.ts'
import { inDevicePixels } from '../layout.ts'
import { notices } from '../notices.svelte.ts'
import type { Order } from './shader-thread.ts'
import { drawingThread } from './thread.ts'

/** Past this cost a shader takes seconds to compile. */
const COSTLIEST_SHADER = 12_000
const SLOW_FRAME_MS = 42
const QUICK_FRAME_MS = 22
/** In pixels: the shorter side that it starts at, and the least that it falls to. */
const [FIRST_SIDE, LEAST_SIDE] = [600, 240]

const drawInThread = drawingThread<Order>(
  () => new Worker(new URL('./shader-thread.ts', import.meta.url), { type: 'module' }),
)
let playings = 0

export interface Playing {
  work: number
  edit?: Edit
  size: Size
  framing: Framing
  show: (frame: Image | ImageBitmap) => void
}

/** Plays until the signal stops it. A work that is still, or unsafe at any speed, shows nothing. */
export async function play({ work, edit, size, framing, show }: Playing, signal: AbortSignal): Promise<void> {
  const motion = await ask(
    'motion',
    { work, edit, framing, aspect: Math.min(4, Math.max(0.25, size.width / size.height)) },
    signal,
  )
  if (motion.flashes) notices.show({ text: 'This work is held still, because it would flash at any speed' })
  let byShader = motion.cost <= COSTLIEST_SHADER
  const scaleFor = (side: number): number => Math.min(1, side / Math.min(size.width, size.height))
  const smallest = Math.min(0.4, scaleFor(LEAST_SIDE))
  let scale = scaleFor(FIRST_SIDE)
  let started: number | undefined
  const playing = ++playings
  if (byShader && motion.seconds > 0) signal.addEventListener('abort', () => drawInThread({ playing }))

  while (motion.seconds > 0 && !signal.aborted) {
    const now = performance.now()
    const phase = ((now - (started ?? now)) / 1000 / motion.seconds) % 1
    const frame = { ...inDevicePixels(size, scale), framing, phase }
    const bitmap: ImageBitmap | undefined = byShader
      ? await drawInThread({ playing, frame, motion: started ? undefined : motion })
      : undefined
    if (signal.aborted) return bitmap?.close()
    byShader = bitmap !== undefined
    show(bitmap ?? (await ask('draw', { work, edit, view: { ...frame, samples: 1 } }, signal)))

    // The first frame includes compiling, so the clock and the pacing start after it.
    const took = started ? performance.now() - now : QUICK_FRAME_MS
    started ??= performance.now()
    if (took > SLOW_FRAME_MS)
      scale = Math.max(smallest, scale * Math.max(0.5, 0.95 * Math.sqrt(SLOW_FRAME_MS / took)))
    if (took < QUICK_FRAME_MS) scale = Math.min(1, scale * 1.05)
    await new Promise(requestAnimationFrame)
  }
}
