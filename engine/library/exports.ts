// Exports that are not yet finished, and the way back from an export to its work.
import type { ExportOptions } from '../api.ts'
import { fingerprintOf } from '../formats/label.ts'
import type { Framing } from '../phenotype/types.ts'
import type { Database } from './database.ts'
import { workByUid } from './works.ts'

export interface ExportJob {
  title: string
  /** Each as it was framed when it was ordered. */
  works: { work: number; framing: Framing }[]
  options: ExportOptions
  music?: number
  path: string
  /** When the file that the person agreed to replace was last changed. */
  replaces?: number
  /** Marks its half-written files. */
  owner: string
  /** How far it has got: whole works, files of the next, and files in all. */
  done: { works: number; files: number; total: number }
  notes: string[]
  /** Starts that ended in no orderly way. */
  crashes: number
  fault?: string
}

export const addExport = (db: Database, job: ExportJob): number =>
  db.run('INSERT INTO exports (job) VALUES (?)', JSON.stringify(job))

export function updateExport(db: Database, id: number, job: ExportJob): void {
  db.run('UPDATE exports SET job = ? WHERE id = ?', JSON.stringify(job), id)
}

export function removeExport(db: Database, id: number): void {
  db.run('DELETE FROM exports WHERE id = ?', id)
}

export const allExports = (db: Database): { id: number; job: ExportJob }[] =>
  db
    .all<{ id: number; job: string }>('SELECT id, job FROM exports ORDER BY id')
    .map(({ id, job }) => ({ id, job: JSON.parse(job) }))

/** The id is a work's uid, or the fingerprint of its genome. */
export function workMarked(db: Database, id: string): number | undefined {
  const length = id.match(/^(\d+)-/)?.[1]
  if (!length) return workByUid(db, id)
  const sql = 'SELECT id, genome FROM works WHERE octet_length(genome) = ? ORDER BY id'
  for (const row of db.each<{ id: number; genome: string }>(sql, Number(length)))
    if (fingerprintOf(JSON.parse(row.genome)) === id) return row.id
}
