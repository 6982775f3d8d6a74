// Remembers the studio's size and place.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, screen, type BrowserWindow, type Rectangle } from 'electron'

type Bounds = Partial<Rectangle> & { isMaximized?: boolean }

const USUAL = { width: 1360, height: 940 }
const file = (): string => join(app.getPath('userData'), 'bounds.json')

/** It is brought within the nearest screen, in case its own has gone. */
export function lastBounds(): Bounds {
  try {
    const { isMaximized, ...last } = JSON.parse(readFileSync(file(), 'utf8'))
    const room = screen.getDisplayMatching(last).workArea
    const [width, height] = [Math.min(last.width, room.width), Math.min(last.height, room.height)]
    const x = Math.max(room.x, Math.min(last.x, room.x + room.width - width))
    const y = Math.max(room.y, Math.min(last.y, room.y + room.height - height))
    return { x, y, width, height, isMaximized }
  } catch {
    const room = screen.getPrimaryDisplay().workAreaSize
    return { width: Math.min(USUAL.width, room.width), height: Math.min(USUAL.height, room.height) }
  }
}

export function rememberBounds(window: BrowserWindow): void {
  window.on('close', () => {
    try {
      writeFileSync(
        file(),
        JSON.stringify({ ...window.getNormalBounds(), isMaximized: window.isMaximized() }),
      )
    } catch {
      // A full disk must not stop the window from closing.
    }
  })
}
