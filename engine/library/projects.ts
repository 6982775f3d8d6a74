// Projects, their settings, and which one is open.
import type { Aspect, Wishes } from '../species/contract.ts'
import type { Database } from './database.ts'

export interface Settings extends Wishes {
  tiles: number
  strength: number
  /** Width over height. */
  aspect: number
  vary: Aspect | null
  /** The critic that helps to fill each grid, if any. */
  assist: number | null
}

export interface Project {
  id: number
  name: string
  species: string
  settings: Settings
  seed: number
  cursor: number
  touchedAt: number
}

export type NewProject = Pick<Project, 'name' | 'species' | 'settings' | 'seed'>

const COLUMNS = 'id, name, species, settings, seed, cursor, touched_at AS touchedAt'
type Row = Omit<Project, 'settings'> & { settings: string }
const fromRow = (row: Row): Project => ({ ...row, settings: JSON.parse(row.settings) })

export function addProject(db: Database, { name, species, settings, seed }: NewProject): number {
  return db.run(
    'INSERT INTO projects (name, species, settings, seed, created_at, touched_at) VALUES (?, ?, ?, ?, ?, ?)',
    ...[name, species, JSON.stringify(settings), seed, Date.now(), Date.now()],
  )
}

export function getProject(db: Database, id: number): Project {
  const row = db.one<Row>(`SELECT ${COLUMNS} FROM projects WHERE id = ?`, id)
  if (!row) throw new Error(`there is no project ${id} in the library`)
  return fromRow(row)
}

/** Most recently used first. */
export function allProjects(db: Database): Project[] {
  return db
    .all<Row>(`SELECT ${COLUMNS} FROM projects WHERE cursor IS NOT NULL ORDER BY touched_at DESC, id DESC`)
    .map(fromRow)
}

export function updateProject(
  db: Database,
  id: number,
  changes: Partial<Pick<Project, 'settings' | 'seed' | 'cursor'>>,
): void {
  const { settings, seed, cursor } = changes
  db.run(
    `UPDATE projects SET settings = coalesce(?, settings), seed = coalesce(?, seed), cursor = coalesce(?, cursor),
       touched_at = ? WHERE id = ?`,
    ...[JSON.stringify(settings), seed, cursor, Date.now(), id],
  )
}

/** The open project, null for the home screen, or undefined in a library that has never been shown. */
export function getPlace(db: Database): number | null | undefined {
  return db.one<{ project: number | null }>('SELECT project FROM place')?.project
}

export function setPlace(db: Database, project: number | null): void {
  db.run('INSERT OR REPLACE INTO place VALUES (1, ?)', project)
}
