// Works, their parents, the photographs they use, and what judges have made of them.
import { WHOLE, type Framing } from '../phenotype/types.ts'
import { speciesById } from '../species/index.ts'
import { migrate, versionOf, type Specimen } from '../species/specimen.ts'
import type { Database } from './database.ts'

export interface NewWork extends Specimen {
  parents: readonly number[]
  variation: string
  seed?: number
  title?: string
  framing?: Framing
}

export interface Work extends Specimen {
  id: number
  project: number
  title: string | null
  framing: Framing
}

export interface Observation {
  work: number
  generation: number | null
  /** A pick is 1 for a chosen tile and 0 for one that was on show beside it. A keep is 1, or 0 when undone. */
  kind: 'pick' | 'keep'
  value: number
  judge: 'artist'
}

type Row = Omit<Work, 'genome' | 'framing'> & { genome: string; version: number; framing: string | null }

export function addWork(db: Database, project: number, work: NewWork): number {
  const { species, genome, variation, seed, title, framing, parents } = work
  const id = db.run(
    `INSERT INTO works (project, species, version, variation, seed, title, framing, created_at, genome)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[project, species, versionOf(speciesById(species)), variation, seed, title],
    ...[JSON.stringify(framing), Date.now(), JSON.stringify(genome)],
  )
  parents.forEach((parent, position) => db.run('INSERT INTO parents VALUES (?, ?, ?)', id, position, parent))
  return id
}

export function getWork(db: Database, id: number): Work {
  const row = db.one<Row>(
    `SELECT id, project, species, version, title, framing, genome FROM works WHERE id = ?`,
    id,
  )
  if (!row) throw new Error(`there is no work ${id} in the library`)
  const { version, genome, framing, ...rest } = row
  return {
    ...rest,
    genome: migrate(speciesById(row.species), JSON.parse(genome), version),
    framing: framing ? JSON.parse(framing) : WHOLE,
  }
}

export function setFraming(db: Database, id: number, framing: Framing): void {
  db.run('UPDATE works SET framing = ? WHERE id = ?', JSON.stringify(framing), id)
}

export function observe(db: Database, { work, generation, kind, value, judge }: Observation): void {
  db.run(
    'INSERT INTO observations (work, generation, kind, value, judge, made_at) VALUES (?, ?, ?, ?, ?, ?)',
    ...[work, generation, kind, value, judge, Date.now()],
  )
}

export function setKept(db: Database, work: number, kept: boolean, aspect: number): void {
  if (kept) db.run('INSERT OR IGNORE INTO collection VALUES (?, ?, ?)', work, Date.now(), aspect)
  else db.run('DELETE FROM collection WHERE work = ?', work)
}

export function keptAspect(db: Database, work: number): number | undefined {
  return db.one<{ aspect: number }>('SELECT aspect FROM collection WHERE work = ?', work)?.aspect
}

/** Newest first. */
export function keptWorks(db: Database): { work: number }[] {
  return db.all('SELECT work FROM collection ORDER BY kept_at DESC, work DESC')
}

export function addPhoto(db: Database, id: string, bytes: Uint8Array): void {
  db.run('INSERT OR IGNORE INTO photos VALUES (?, ?)', id, bytes)
}

export function getPhoto(db: Database, id: string): Uint8Array | undefined {
  return db.one<{ bytes: Uint8Array }>('SELECT bytes FROM photos WHERE id = ?', id)?.bytes
}
