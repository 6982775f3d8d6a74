// Draws forms: with three.js where there is WebGL, and otherwise by the engine.
import type { Edit, Image } from '../../engine/api.ts'
import { ask } from '../engine.ts'
import type { Order } from './stage-thread.ts'
import { drawingThread } from './thread.ts'

const drawOnStage = drawingThread<Order>(
  () => new Worker(new URL('./stage-thread.ts', import.meta.url), { type: 'module' }),
)

/** How many presenters are showing each form. One that none shows is dropped with the next order. */
const users = new Map<string, number>()
const onStage = new Set<string>()
let stageIsReady = false

const underWay = new Set<Promise<unknown>>()

/** Waits for the forms that are being drawn, so that one which is only turning never holds them up. */
export async function stageIsFree(): Promise<void> {
  while (underWay.size > 0) await Promise.allSettled(underWay)
}

export class FormPresenter {
  private readonly subject: { work: number; edit?: Edit }
  private readonly key: string
  private readonly signal: AbortSignal

  /** It holds its form on the stage until the signal ends it. */
  constructor(subject: FormPresenter['subject'], signal: AbortSignal) {
    this.subject = subject
    const key = (this.key = JSON.stringify(this.subject))
    this.signal = signal
    users.set(key, (users.get(key) ?? 0) + 1)
    signal.addEventListener('abort', () =>
      users.get(key) === 1 ? users.delete(key) : users.set(key, users.get(key)! - 1),
    )
  }

  private drawByEngine(view: Order['view']): Promise<Image> {
    return ask('draw', { ...this.subject, view: { ...view, phase: 0, samples: 'edges' } }, this.signal)
  }

  /** In software the stage takes seconds to build, and until it has, `meanwhile` gets the engine's drawing. */
  draw(view: Order['view'], meanwhile: (image: Image) => void): Promise<Image | ImageBitmap> {
    const drawing = this.drawOnce(view, meanwhile).finally(() => underWay.delete(drawing))
    underWay.add(drawing)
    return drawing
  }

  private async drawOnce(
    view: Order['view'],
    meanwhile: (image: Image) => void,
  ): Promise<Image | ImageBitmap> {
    const { key, subject, signal } = this
    let done = false
    // Any fault will come again with the real drawing.
    if (!stageIsReady)
      this.drawByEngine(view).then(
        (image) => done || meanwhile(image),
        () => {},
      )
    const shown = onStage.has(key) ? undefined : await ask('mesh', subject, signal)
    signal.throwIfAborted()
    const drop = [...onStage].filter((old) => !users.has(old))
    for (const old of drop) onStage.delete(old)
    onStage.add(key)
    const bitmap = await drawOnStage({ key, shown, drop, view })
    done = stageIsReady = true
    return bitmap ?? this.drawByEngine(view)
  }
}
