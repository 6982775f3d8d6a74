// The window may have a file written only where the person chose to, in a save dialog. The main process shows
// those dialogs, so the engine's process asks it before each such request.
import { existsSync } from 'node:fs'
import type { RequestName } from '../engine/api.ts'
import { openShowFile } from '../engine/formats/show.ts'

/** These write to their `path`. Any request with an `out` writes there. */
const WRITERS: RequestName[] = ['queueExport', 'exportProject', 'saveCritic', 'backUp', 'saveShow']

function wasChosen(destination: string): Promise<boolean> {
  return new Promise((resolve) => {
    process.parentPort.on('message', function hear({ data }) {
      if (data.destination !== destination) return
      process.parentPort.off('message', hear)
      resolve(data.wasChosen)
    })
    process.parentPort.postMessage({ destination })
  })
}

/** A show that was opened is saved in place, with no dialog, even if its file has gone meanwhile. */
const isShowFile = (path: string): Promise<boolean> =>
  openShowFile(path).then(
    () => true,
    () => !existsSync(path),
  )

export async function checkDestination(name: RequestName, request: unknown): Promise<void> {
  const { out, path } = Object(request)
  const destination = WRITERS.includes(name) ? path : out
  // The request's own schema refuses anything else.
  if (typeof destination !== 'string' || (await wasChosen(destination))) return
  if (name !== 'saveShow' || !(await isShowFile(destination)))
    throw new Error(`${destination} was not chosen in a save dialog, so it has been left as it is`)
}
