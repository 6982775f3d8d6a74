// The engine as the window and the command line both see it: one function that checks a request and answers it.
import { existsSync } from 'node:fs'
import { requests, type Ask, type Handlers } from './api.ts'
import type { Recorder } from './backstage.ts'
import { causeOf } from './failure.ts'
import { openRehearsal } from './gallery/rehearsal/request.ts'
import { Database } from './library/database.ts'
import { defaultLibraryPath } from './library/location.ts'
import { inWords } from './library/trouble.ts'
import { parse } from './species/specimen.ts'
import { openBatch } from './studio/batch.ts'
import { openStudio, type Studio } from './studio/studio.ts'
import { backUpRegularly, openUpkeep } from './upkeep.ts'
import type { Pool } from './workers/pool.ts'

export interface Engine {
  ask: Ask
  close(): Promise<void>
}

/** The library is opened by the first request that needs it. */
export function startEngine(pool: Pool, record: Recorder, libraryPath = defaultLibraryPath()): Engine {
  let db: Database | undefined
  let studio: Studio | undefined
  let stopBackups: (() => void) | undefined

  function library(): Database {
    try {
      db ??= new Database(libraryPath)
      stopBackups ??= backUpRegularly(pool, libraryPath)
      return db
    } catch (cause) {
      if (inWords(cause, libraryPath) !== cause) throw cause
      throw new Error(`The library at ${libraryPath} cannot be opened: ${causeOf(cause)}`, { cause })
    }
  }

  function release(): void {
    stopBackups?.()
    studio?.stop()
    db?.close()
    db = studio = stopBackups = undefined
  }

  const batch = {
    ...openUpkeep(pool, libraryPath, async () => {
      await studio?.haltExports({})
      release()
    }),
    ...openBatch(pool, record, () => (existsSync(libraryPath) ? library() : undefined)),
    ...openRehearsal(pool, library),
  }

  return {
    async ask(name, request, signal) {
      if (!Object.hasOwn(requests, name)) throw new Error(`there is no request called ${name}`)
      const checked = parse(requests[name], request)
      try {
        const handlers = (
          name in batch ? batch : (studio ??= openStudio(library(), pool, record))
        ) as Handlers
        return await handlers[name](checked as never, signal)
      } catch (error) {
        throw inWords(error, libraryPath)
      }
    },
    async close() {
      await studio?.haltExports({})
      await pool.close()
      release()
    },
  }
}
