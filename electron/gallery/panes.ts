// A window for each of a show's displays that has a screen, as screens come and go.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { app, type Rectangle } from 'electron'
import type { Screen, ShowPlan } from '../../engine/api/show.ts'
import { save } from '../../engine/formats/save.ts'
import type { Pane } from './pane.ts'
import { place } from './placement.ts'

const memoryFile = (): string => join(app.getPath('userData'), 'screens.json')

/** Where each display has been before, by its place in the plan and the screen that the plan names for it. */
function remembered(): Record<string, Screen> {
  try {
    return JSON.parse(readFileSync(memoryFile(), 'utf8'))
  } catch {
    return {}
  }
}

export class Panes {
  /** By display. */
  readonly open = new Map<number, Pane>()
  private placed: (Screen | undefined)[] = []
  private readonly path: string
  private readonly openPane: (display: number, bounds: Rectangle) => Pane

  constructor(path: string, openPane: Panes['openPane']) {
    this.path = path
    this.openPane = openPane
  }

  async arrange({ displays }: ShowPlan, present: Screen[]): Promise<void> {
    const [before, screens] = [this.placed, remembered()]
    const keys = displays.map((display, at) => JSON.stringify([this.path, at, display.screen]))
    const placed = (this.placed = place(
      keys.map((key, at) => screens[key] ?? displays[at].screen),
      present,
    ))
    for (const [display, pane] of this.open) {
      if (isDeepStrictEqual(before[display], placed[display])) continue
      pane.close()
      this.open.delete(display)
    }
    for (const [display, found] of placed.entries()) {
      if (!found || this.open.has(display)) continue
      const { x, y, width, height } = found as Rectangle
      this.open.set(display, this.openPane(display, { x, y, width, height }))
    }
    // With a screen missing, the system's numbering is not one to learn from.
    if (!placed.every(Boolean)) return
    const learnt = Object.fromEntries(keys.map((key, at) => [key, placed[at]]))
    await save(memoryFile(), JSON.stringify(learnt), true)
  }

  reload(): void {
    for (const pane of this.open.values()) pane.reload()
  }
}
