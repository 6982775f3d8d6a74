// Holds what the studio showed when it closed, so that the next launch can show it while the engine starts.
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { app, type WebContents } from 'electron'

/** Changes whenever anything writes to the library or replaces it. */
const stampOf = (library: string): string =>
  [library, `${library}-wal`]
    .map((path) => statSync(path, { throwIfNoEntry: false }))
    .map((file) => `${file?.ino} ${file?.ctimeMs}`)
    .join()

/** Gives a function to call once the library is closed. A view that is lost only makes one launch slower. */
export function holdLastView(page: WebContents, library: string): () => void {
  const file = join(app.getPath('userData'), 'last-view')
  let leaving: unknown
  page.on('did-navigate', () => (leaving = undefined))
  page.ipc.on('leave', (_, view) => (leaving = view))
  page.ipc.handle('last-view', () => {
    try {
      const { stamp, view } = deserialize(readFileSync(file))
      rmSync(file)
      return stamp === stampOf(library) ? view : undefined
    } catch {
      return undefined
    }
  })
  return () => {
    try {
      if (leaving) writeFileSync(file, serialize({ stamp: stampOf(library), view: leaving }))
    } catch {
      // A full disk must not stop the app from quitting.
    }
  }
}
