// What the window shows when it opens, and what it leaves for the next time.
import { openFiles } from './arrivals.svelte.ts'
import { ask, bridge } from './engine.ts'
import { lastView, leaveView } from './last-view.ts'
import { report } from './notices.svelte.ts'
import { session } from './session.svelte.ts'

export async function start(): Promise<void> {
  try {
    const [paths, last] = await Promise.all([bridge.waitingFiles(), lastView()])
    session.allSpecies = last?.allSpecies ?? (await ask('species', {}))
    if (last && paths.length === 0) {
      session.show(last.grid)
      await ask('resume', {}).catch(report)
    } else {
      await openFiles(paths)
      if (!session.grid) await session.resume()
    }
    const openWaiting = async (): Promise<unknown> => {
      const more = await bridge.waitingFiles()
      return more.length > 0 && openFiles(more)
    }
    bridge.onFilesWaiting(openWaiting)
    await openWaiting()
  } catch (error) {
    session.fault = (error as Error).message
  }
}

/** Unless the grid is about to change. */
export const leave = (): void => {
  const { grid, allSpecies } = session
  if (grid && !session.busy && !session.watched && grid.run?.status !== 'running')
    leaveView({ grid, allSpecies })
}
