// The engine as the window and the command line both see it: one function that checks a request and answers it.
import { existsSync } from 'node:fs'
import { requests, type Ask, type Handlers } from './api.ts'
import type { Recorder } from './backstage.ts'
import { causeOf } from './failure.ts'
import { openRehearsal } from './gallery/rehearsal/request.ts'
import { Database } from './library/database.ts'
import { defaultLibraryPath } from './library/location.ts'
import { parse } from './species/specimen.ts'
import { openBatch } from './studio/batch.ts'
import { openStudio, type Studio } from './studio/studio.ts'
import type { Pool } from './workers/pool.ts'

export interface Engine {
  ask: Ask
  close(): Promise<void>
}

/** The library is opened by the first request that needs it. */
export function startEngine(pool: Pool, record: Recorder, libraryPath = defaultLibraryPath()): Engine {
  let db: Database | undefined
  let studio: Studio | undefined

  function library(): Database {
    try {
      return (db ??= new Database(libraryPath))
    } catch (cause) {
      throw new Error(`The library at ${libraryPath} cannot be opened: ${causeOf(cause)}`, { cause })
    }
  }
  const batch = {
    ...openBatch(pool, record, () => (existsSync(libraryPath) ? library() : undefined)),
    ...openRehearsal(pool, library),
  }

  return {
    async ask(name, request, signal) {
      if (!Object.hasOwn(requests, name)) throw new Error(`there is no request called ${name}`)
      const checked = parse(requests[name], request)
      const handlers = (name in batch ? batch : (studio ??= openStudio(library(), pool, record))) as Handlers
      return handlers[name](checked as never, signal)
    },
    async close() {
      await studio?.haltExports({})
      await pool.close()
      studio?.stop()
      db?.close()
    },
  }
}
