// Small things that belong to the person and to no project.
import type { Database } from './database.ts'

export function getPreference<Value>(db: Database, name: string, otherwise: Value): Value {
  const row = db.one<{ value: string }>('SELECT value FROM preferences WHERE name = ?', name)
  return row ? JSON.parse(row.value) : otherwise
}

export function setPreference(db: Database, name: string, value: unknown): void {
  db.run('INSERT OR REPLACE INTO preferences VALUES (?, ?)', name, JSON.stringify(value))
}
