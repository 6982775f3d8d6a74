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
export function allProjects(db: Database, state: 'live' | 'binned' = 'live'): Project[] {
  return db
    .all<Row>(
      `SELECT ${COLUMNS} FROM projects WHERE cursor IS NOT NULL AND state = ? ORDER BY touched_at DESC, id DESC`,
      state,
    )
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

export function renameProject(db: Database, id: number, name: string): void {
  db.run('UPDATE projects SET name = ? WHERE id = ?', name, id)
}

/** Works never change, so the copy has its own history of grids, and the same works on them. */
export function duplicateProject(db: Database, id: number, copy: NewProject): number {
  const project = addProject(db, copy)
  const { shift } = db.one<{ shift: number }>(
    `SELECT seq + 1 - (SELECT min(id) FROM generations WHERE project = ?) AS shift
     FROM sqlite_sequence WHERE name = 'generations'`,
    id,
  )!
  db.run(
    `INSERT INTO generations (id, project, previous, next, number, cause, created_at)
     SELECT id + @shift, @project, previous + @shift, next + @shift, number, cause, created_at
     FROM generations WHERE project = @id ORDER BY id`,
    { shift, project, id },
  )
  db.run(
    `INSERT INTO members SELECT generation + @shift, position, work, is_parent, is_picked, is_locked
     FROM generations JOIN members ON generation = id WHERE project = @id`,
    { shift, id },
  )
  updateProject(db, project, { cursor: getProject(db, id).cursor + shift })
  return project
}

/** The open project, null for the home screen, or undefined in a library that has never been shown. */
export function getPlace(db: Database): number | null | undefined {
  return db.one<{ project: number | null }>('SELECT project FROM place')?.project
}

export function setPlace(db: Database, project: number | null): void {
  db.run('INSERT OR REPLACE INTO place VALUES (1, ?)', project)
}
