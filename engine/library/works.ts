// Works, their parents, the photographs they use, and what judges have made of them.
import { WHOLE, type Framing } from '../phenotype/types.ts'
import { speciesById } from '../species/index.ts'
import { migrate, versionOf, type Specimen } from '../species/specimen.ts'
import type { Database } from './database.ts'
import { lineIds } from './lineage.ts'

export interface NewWork extends Specimen {
  parents: readonly number[]
  variation: string
  /** Given only where it must be known before the work is stored. */
  id?: number
  uid?: string
  judge?: string
  seed?: number
  title?: string
  framing?: Framing
}

export interface Work extends Specimen {
  id: number
  project: number
  title: string | null
  variation: string
  judge: string | null
  framing: Framing
}

export interface Observation {
  work: number
  generation: number | null
  /** A pick is 1 for a chosen tile and 0 for one that was on show beside it. A keep is 1, or 0 when undone.
   * A rating is 1 to 5 stars, or 0 when undone. A score is an autopilot's, of a work that it put on show,
   * or a show's, of a work that it bred from. */
  kind: 'pick' | 'keep' | 'rating' | 'score'
  value: number
  judge: string
}

/** The judge of whatever the person does. */
export const ARTIST = 'artist'
export const VISITORS = 'visitors'

type Row = Omit<Work, 'genome' | 'framing'> & { genome: string; version: number; framing: string | null }

export function addWork(db: Database, project: number, work: NewWork): number {
  const { species, genome, variation, seed, judge, title, framing, parents } = work
  const id = db.run(
    `INSERT INTO works (id, uid, project, species, version, variation, seed, judge, title, framing, created_at, genome)
     VALUES (?, coalesce(?, lower(hex(randomblob(16)))), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[work.id, work.uid, project, species, versionOf(speciesById(species)), variation, seed, judge, title],
    ...[JSON.stringify(framing), Date.now(), JSON.stringify(genome)],
  )
  parents.forEach((parent, position) => db.run('INSERT INTO parents VALUES (?, ?, ?)', id, position, parent))
  return id
}

export function getWork(db: Database, id: number): Work {
  const row = db.one<Row>(
    `SELECT id, project, species, version, title, variation, judge, framing, genome FROM works WHERE id = ?`,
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

/** An untitled work is named after its project, or after the show that it is in. */
export const titleOf = (db: Database, work: number, show?: string): string =>
  db.one<{ title: string }>(
    "SELECT coalesce(title, coalesce(?, name) || ' no. ' || works.id) AS title FROM works JOIN projects ON projects.id = project WHERE works.id = ?",
    show,
    work,
  )!.title

/** 1 for a founder, going by first parents. */
export const depthOf = (db: Database, work: number): number => lineIds(db, work).length

export const uidOf = (db: Database, work: number): string =>
  db.one<{ uid: string }>('SELECT uid FROM works WHERE id = ?', work)!.uid

export const workByUid = (db: Database, uid: string): number | undefined =>
  db.one<{ id: number }>('SELECT id FROM works WHERE uid = ?', uid)?.id

export const nextWorkId = (db: Database): number =>
  db.one<{ id: number }>("SELECT coalesce(max(seq), 0) + 1 AS id FROM sqlite_sequence WHERE name = 'works'")!
    .id

/** Erases those works that nobody has seen and nothing descends from, and then any such ancestors, short of the living. */
export function pruneWorks(db: Database, dead: readonly number[], living: ReadonlySet<number>): void {
  const waiting = [...dead]
  for (const id of waiting) {
    const isNeeded = db.one(
      `SELECT 1 FROM parents WHERE parent = @id UNION ALL SELECT 1 FROM members WHERE work = @id
       UNION ALL SELECT 1 FROM observations WHERE work = @id UNION ALL SELECT 1 FROM collection WHERE work = @id LIMIT 1`,
      { id },
    )
    if (isNeeded || living.has(id)) continue
    const parents = db.all<{ parent: number }>('DELETE FROM parents WHERE work = ? RETURNING parent', id)
    db.run('DELETE FROM works WHERE id = ?', id)
    waiting.push(...parents.map(({ parent }) => parent))
  }
}

export function ratingOf(db: Database, work: number): number {
  const sql = "SELECT value FROM observations WHERE work = ? AND kind = 'rating' ORDER BY id DESC"
  return db.one<{ value: number }>(sql, work)?.value ?? 0
}

export const isObserved = (db: Database, work: number): boolean =>
  db.one('SELECT 1 FROM observations WHERE work = ?', work) !== undefined

export function setFraming(db: Database, id: number, framing: Framing): void {
  db.run('UPDATE works SET framing = ? WHERE id = ?', JSON.stringify(framing), id)
}

export function observe(db: Database, { work, generation, kind, value, judge }: Observation): void {
  db.run(
    'INSERT INTO observations (work, generation, kind, value, judge, made_at) VALUES (?, ?, ?, ?, ?, ?)',
    ...[work, generation, kind, value, judge, Date.now()],
  )
}

export function keptAspect(db: Database, work: number): number | undefined {
  return db.one<{ aspect: number }>('SELECT aspect FROM collection WHERE work = ?', work)?.aspect
}

/** Newest first. */
export function keptWorks(db: Database): { work: number; species: string }[] {
  return db.all('SELECT work, species FROM collection ORDER BY kept_at DESC, work DESC')
}

export function addPhoto(db: Database, id: string, bytes: Uint8Array): void {
  db.run('INSERT OR IGNORE INTO photos VALUES (?, ?)', id, bytes)
}

export function getPhoto(db: Database, id: string): Uint8Array | undefined {
  return db.one<{ bytes: Uint8Array }>('SELECT bytes FROM photos WHERE id = ?', id)?.bytes
}
