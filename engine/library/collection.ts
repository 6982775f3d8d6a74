// Kept works, what the person has written about them, and searching through that.
import { speciesById } from '../species/index.ts'
import type { Database } from './database.ts'
import { ratingOf, titleOf } from './works.ts'

export interface Labels {
  /** Empty for a work that is named after its project. */
  title: string
  tags: string[]
  notes: string
}

export interface Keeping {
  keptAt: number
  aspect: number
}

export function labelsOf(db: Database, work: number): Labels {
  const row = db.one<Record<keyof Labels, string | null>>(
    'SELECT title, tags, notes FROM works WHERE id = ?',
    work,
  )
  if (!row) throw new Error(`there is no work ${work} in the library`)
  return { title: row.title ?? '', tags: JSON.parse(row.tags ?? '[]'), notes: row.notes ?? '' }
}

/** A search ignores letter case and accents. */
const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()

export const keepingOf = (db: Database, work: number): Keeping | undefined =>
  db.one('SELECT kept_at AS keptAt, aspect FROM collection WHERE work = ?', work)

/** Puts a work in the collection, or brings its entry up to date. With no keeping, it leaves the collection. */
export function setKeeping(db: Database, work: number, keeping: Keeping | undefined): void {
  if (!keeping) return void db.run('DELETE FROM collection WHERE work = ?', work)
  const { tags, notes } = labelsOf(db, work)
  const { species, name } = db.one<{ species: string; name: string }>(
    'SELECT works.species, name FROM works JOIN projects ON projects.id = project WHERE works.id = ?',
    work,
  )!
  const { group, style } = speciesById(species)
  const words = folded([titleOf(db, work), ...tags, notes, name, group, style].join('\n'))
  db.run(
    'INSERT OR REPLACE INTO collection VALUES (?, ?, ?, ?, ?, ?, ?)',
    ...[work, keeping.keptAt, keeping.aspect, species, ratingOf(db, work)],
    ...[tags.length > 0 ? JSON.stringify(tags) : null, words],
  )
}

export const refile = (db: Database, work: number): void => setKeeping(db, work, keepingOf(db, work))

export function refileProject(db: Database, project: number): void {
  const sql = 'SELECT work FROM collection CROSS JOIN works ON id = work WHERE project = ?'
  for (const work of db.column<number>(sql, project)) refile(db, work)
}

export function setLabels(db: Database, work: number, { title, tags, notes }: Labels): void {
  const sql =
    "UPDATE works SET title = nullif(?, ''), tags = nullif(?, '[]'), notes = nullif(?, '') WHERE id = ?"
  db.run(sql, title, JSON.stringify(tags), notes, work)
  refile(db, work)
}

export interface Query {
  /** Each of its words must appear, whole or within a longer one. */
  text?: string
  tag?: string
  /** The fewest. */
  stars?: number
  species?: readonly string[]
}

/** Newest first. */
export function searchKept(db: Database, { text = '', tag, stars = 0, species }: Query, most = -1): number[] {
  const words = folded(text).split(/\s+/).filter(Boolean)
  const tests = [
    'stars >= ?',
    ...words.map(() => 'instr(words, ?)'),
    ...(tag ? ['tags IS NOT NULL AND ? IN (SELECT value FROM json_each(tags))'] : []),
    ...(species ? ['species IN (SELECT value FROM json_each(?))'] : []),
  ]
  const values = [stars, ...words, ...(tag ? [tag] : []), ...(species ? [JSON.stringify(species)] : []), most]
  return db.column(
    `SELECT work FROM collection WHERE ${tests.join(' AND ')} ORDER BY kept_at DESC, work DESC LIMIT ?`,
    ...values,
  )
}

/** The most used first. */
export const tagsInUse = (db: Database, most: number): { tag: string; count: number }[] =>
  db.all(
    `SELECT value AS tag, count(*) AS count FROM collection, json_each(tags) WHERE tags IS NOT NULL
     GROUP BY value ORDER BY count DESC, value LIMIT ?`,
    most,
  )
