// The worker that holds the stage, and the forms that are on it or were lately.
import type { Framing, Shown, Size } from '../../engine/api.ts'
import { Exhibit, Stage } from './stage.ts'
import { serveDrawings } from './thread.ts'

/** A form comes with the first order for it, and stays until an order drops it. */
export interface Order {
  key: string
  shown?: Shown
  drop: string[]
  view: Size & { framing: Framing }
}

const exhibits = new Map<string, Exhibit>()
let stage: Stage | undefined

serveDrawings(({ key, shown, drop, view }: Order) => {
  for (const old of drop) {
    exhibits.get(old)?.dispose()
    exhibits.delete(old)
  }
  if (shown && !exhibits.has(key)) exhibits.set(key, new Exhibit(shown))
  const exhibit = exhibits.get(key)!
  // A loss may show only in the drawing, so a new stage gets a second try.
  const bitmap = stage?.draw(exhibit, view)
  if (bitmap) return bitmap
  stage?.renderer.dispose()
  stage = undefined
  stage = new Stage()
  return stage.draw(exhibit, view)
})

// For tests and the benchmark, which check that these do not grow.
Object.assign(self, { resources: () => stage?.renderer.info.memory })
