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

export function copyProjectJob({ from, to, project, isForeign }: Order): number {
  let source: Database | undefined
  let target: Database | undefined
  try {
    source = new Database(from)
    target = new Database(to)
    return source.snapshot(() => copyProject(source!, target!, project, isForeign))
  } finally {
    source?.close()
    target?.close()
  }
}

export const copyOn =
  (pool: Pool): Copy =>
  (from, to, project, isForeign) => {
    const order = { from: from.path, to: to.path, project, isForeign }
    return to.makingWayFor(pool.run('copyProject', order, { urgency: 'now', long: true }))
  }
