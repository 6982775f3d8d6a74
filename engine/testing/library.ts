// A real engine on a library of its own, and a way to read that library from outside.
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { startEngine } from '../engine.ts'
import { startPool } from './rig.ts'
import { scratchFolder } from './scratch.ts'

const noSound = () => Promise.reject(new Error('sound is tested in the window'))

export function testEngine(path = join(scratchFolder(), 'library.db'), threads?: number) {
  function rows(sql, ...values) {
    const db = new Sqlite(path, { readonly: true })
    const found = db
      .prepare(sql)
      .raw()
      .all(...values)
    db.close()
    return found
  }
  return { ...startEngine(startPool(threads), noSound, path), rows, path }
}
