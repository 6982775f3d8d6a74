// A project's history: grids of works, each following another.
import type { Database } from './database.ts'

export interface Member {
  work: number
  /** It stayed from the grid before, and the newcomers are its children. */
  isParent: boolean
  isPicked: boolean
}

export interface Generation {
  id: number
  project: number
  previous: number | null
  next: number | null
  /** Counts rounds of choosing, so dealing a grid again keeps its number. */
  number: number
}

export type NewGeneration = Pick<Generation, 'project' | 'previous' | 'number'> & {
  cause: string
  members: Member[]
}

export function addGeneration(
  db: Database,
  { project, previous, number, cause, members }: NewGeneration,
): number {
  const id = db.run(
    'INSERT INTO generations (project, previous, number, cause, created_at) VALUES (?, ?, ?, ?, ?)',
    ...[project, previous, number, cause, Date.now()],
  )
  db.run('UPDATE generations SET next = ? WHERE id = ?', id, previous)
  members.forEach(({ work, isParent, isPicked }, position) => {
    db.run(
      'INSERT INTO members VALUES (?, ?, ?, ?, ?)',
      id,
      position,
      work,
      Number(isParent),
      Number(isPicked),
    )
  })
  return id
}

export function getGeneration(db: Database, id: number): Generation {
  const generation = db.one<Generation>(
    'SELECT id, project, previous, next, number FROM generations WHERE id = ?',
    id,
  )
  if (!generation) throw new Error(`there is no generation ${id} in the library`)
  return generation
}

export function membersOf(db: Database, generation: number): (Member & { isKept: boolean })[] {
  return db
    .all<{ work: number; is_parent: number; is_picked: number; is_kept: number }>(
      `SELECT work, is_parent, is_picked, kept_at IS NOT NULL AS is_kept
       FROM members LEFT JOIN collection USING (work) WHERE generation = ? ORDER BY position`,
      generation,
    )
    .map((row) => ({
      work: row.work,
      isParent: !!row.is_parent,
      isPicked: !!row.is_picked,
      isKept: !!row.is_kept,
    }))
}

export function setPicks(db: Database, generation: number, picks: readonly number[]): void {
  db.run(
    'UPDATE members SET is_picked = work IN (SELECT value FROM json_each(?)) WHERE generation = ?',
    JSON.stringify(picks),
    generation,
  )
}

export interface Ancestor {
  work: number
  /** The grid in which it was last picked, and that grid's number. */
  generation: number
  number: number
}

/** The parents along the last `steps` grids that led here, oldest first. */
export function ancestorsOf(db: Database, generation: number, steps: number): Ancestor[] {
  return db.all(
    `WITH RECURSIVE line (id, previous, number) AS (
       SELECT id, previous, number FROM generations WHERE id = ?
       UNION ALL
       SELECT g.id, g.previous, g.number FROM generations g JOIN line ON g.id = line.previous
       LIMIT ?
     )
     SELECT work, max(earlier.id) AS generation, earlier.number
     FROM line
       JOIN generations earlier ON earlier.id = line.previous AND earlier.number < line.number
       JOIN members ON members.generation = line.id AND is_parent
     GROUP BY work ORDER BY 2, work`,
    generation,
    steps,
  )
}
