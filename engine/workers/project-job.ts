// Copying a deep project in or out of the library takes seconds, so a thread does it on connections of its own.
import { copyProject, type Copy } from '../formats/project-file.ts'
import { Database } from '../library/database.ts'
import type { Pool } from './pool.ts'

interface Order {
  from: string
  to: string
  project: number
  isForeign: boolean
}

/** An error loses its code between threads, so one that has a code comes back as plain data. */
type Outcome = number | { message: string; code: string }

export function copyProjectJob({ from, to, project, isForeign }: Order): Outcome {
  let source: Database | undefined
  let target: Database | undefined
  try {
    source = new Database(from)
    target = new Database(to)
    return source.snapshot(() => copyProject(source!, target!, project, isForeign))
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    if (code) return { message, code }
    throw error
  } finally {
    source?.close()
    target?.close()
  }
}

export const copyOn =
  (pool: Pool): Copy =>
  async (from, to, project, isForeign) => {
    const order = { from: from.path, to: to.path, project, isForeign }
    const outcome = await to.makingWayFor(pool.run('copyProject', order, { urgency: 'now', long: true }))
    if (typeof outcome !== 'number') throw Object.assign(new Error(), outcome)
    return outcome
  }
