// A real engine, with short ways to export from files and from its library.
import { join } from 'node:path'
import { fileWith } from '../../testing/files.ts'
import { testEngine } from '../../testing/library.ts'
import { scratchFolder } from '../../testing/scratch.ts'

export function exporter(path?: string) {
  const engine = testEngine(path, 2)
  const { ask } = engine

  async function fromFile(path: string, options: object): Promise<string[]> {
    const { written, failures } = await ask('exportFile', { path, out: scratchFolder(), ...options })
    if (failures.length > 0) throw new Error(failures[0])
    return written
  }

  /** Waits until a job of the queue is as wanted: by default, ended. */
  async function until(job: number, isWanted = ({ state }) => state === 'done' || state === 'failed') {
    for (let seen; ;) {
      const { version, jobs } = await ask('exportQueue', { seen })
      const found = jobs.find((each) => each.job === job)
      if (isWanted(found)) return found
      seen = version
    }
  }

  async function fromLibrary(
    work: number,
    options: object,
    path = join(scratchFolder(), 'work'),
  ): Promise<string> {
    const ended = await until(await ask('queueExport', { works: [work], options, path }))
    if (ended.fault) throw new Error(ended.fault)
    return ended.path
  }

  const founders = async (species: string, settings = {}): Promise<number[]> =>
    (await ask('newProject', { species, settings: { tiles: 4, ...settings } })).tiles.map(({ work }) => work)

  return { ...engine, fromFile, fromLibrary, until, founders }
}

export const lisp = (text: string): string => fileWith('work.lisp', text)
export const square = (side: number) => ({ width: side, height: side })
