// One studio for each library. Starting another hands its files to the first.
import { hash } from 'node:crypto'
import { app, type BrowserWindow } from 'electron'
import { defaultLibraryPath } from '../engine/library/location.ts'

/** Chromium allows one program to a profile, so each library has its own. */
export const profileFor = (library?: string): string =>
  !library || library === defaultLibraryPath() ? 'window' : `window-${hash('sha1', library).slice(0, 12)}`

/** Call it before the app is ready. Gives nothing if the library is open already. */
export function claimLibrary(files: string[]): ((window: BrowserWindow) => void) | undefined {
  if (!app.requestSingleInstanceLock(files)) return undefined
  const waiting = [...files]
  let studio: BrowserWindow | undefined

  function arrive(more: string[]): void {
    waiting.push(...more)
    if (!studio || studio.isDestroyed()) return
    if (studio.isMinimized()) studio.restore()
    studio.focus()
    studio.webContents.send('files-waiting')
  }
  app.on('second-instance', (_, __, ___, more) => arrive(more as string[]))
  // This is how macOS names a file.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    arrive([path])
  })
  return (window) => {
    studio = window
    window.webContents.ipc.handle('waiting-files', () => waiting.splice(0))
  }
}
