// A project's history: grids of works, each following another.
import type { Database } from './database.ts'

export interface Member {
  work: number
  /** It stayed from the grid before, and the newcomers are its children. */
  isParent: boolean
  isPicked: boolean
  /** It stays on the grid whatever is bred. */
  isLocked?: boolean
}

export interface Shelved extends Member {
  isKept: boolean
  variation: string
}

export interface Generation {
  id: number
  project: number
  previous: number | null
  next: number | null
  /** Counts rounds of choosing, so dealing a grid again keeps its number. */
  number: number
  cause: string
}

export type NewGeneration = Omit<Generation, 'id' | 'next'> & {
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
  followBranch(db, id)
  members.forEach(({ work, isParent, isPicked, isLocked = false }, position) => {
    db.run(
      'INSERT INTO members VALUES (?, ?, ?, ?, ?, ?)',
      ...[id, position, work, Number(isParent), Number(isPicked), Number(isLocked)],
    )
  })
  return id
}

/** Makes a generation the one that Forward leads to from the one before it. */
function followBranch(db: Database, id: number): void {
  db.run('UPDATE generations SET next = ? WHERE id = (SELECT previous FROM generations WHERE id = ?)', id, id)
}

/** The same for every step that led to it. */
export function followLine(db: Database, id: number): void {
  db.run(
    `WITH RECURSIVE line (id, previous) AS (
       SELECT id, previous FROM generations WHERE id = ?
       UNION ALL SELECT g.id, g.previous FROM generations g JOIN line ON g.id = line.previous
     )
     UPDATE generations SET next = line.id FROM line WHERE generations.id = line.previous AND next <> line.id`,
    id,
  )
}

export interface Branch {
  generation: number
  /** The number of the last grid that way, and a work from it. */
  reaches: number
  work: number
}

/** The ways forward from a grid, newest first, if there is more than one. */
export function branchesOf(db: Database, generation: number): Branch[] {
  return db.all(
    `WITH RECURSIVE
       forks AS (SELECT id, next, number FROM generations WHERE previous = ?),
       onward (start, id, next, number) AS (
         SELECT id, * FROM forks WHERE (SELECT count(*) FROM forks) > 1
         UNION ALL
         SELECT start, g.id, g.next, g.number FROM onward JOIN generations g ON g.id = onward.next
       )
     SELECT start AS generation, number AS reaches,
       (SELECT work FROM members WHERE generation = id ORDER BY is_parent DESC, work DESC LIMIT 1) AS work
     FROM onward WHERE next IS NULL ORDER BY start DESC`,
    generation,
  )
}

export function getGeneration(db: Database, id: number): Generation {
  const generation = db.one<Generation>(
    'SELECT id, project, previous, next, number, cause FROM generations WHERE id = ?',
    id,
  )
  if (!generation) throw new Error(`there is no generation ${id} in the library`)
  return generation
}

export function membersOf(db: Database, generation: number): Shelved[] {
  return db
    .all<
      { work: number; variation: string } & Record<`is_${'parent' | 'picked' | 'locked' | 'kept'}`, number>
    >(
      `SELECT work, is_parent, is_picked, is_locked, kept_at IS NOT NULL AS is_kept, variation
       FROM members JOIN works ON works.id = work LEFT JOIN collection USING (work) WHERE generation = ? ORDER BY position`,
      generation,
    )
    .map((row) => ({
      work: row.work,
      isParent: !!row.is_parent,
      isPicked: !!row.is_picked,
      isLocked: !!row.is_locked,
      isKept: !!row.is_kept,
      variation: row.variation,
    }))
}

export function setPicks(db: Database, generation: number, picks: readonly number[]): void {
  db.run(
    'UPDATE members SET is_picked = work IN (SELECT value FROM json_each(?)) WHERE generation = ?',
    JSON.stringify(picks),
    generation,
  )
}

export function setLocks(db: Database, generation: number, locks: readonly number[]): void {
  const sql = 'UPDATE members SET is_locked = work IN (SELECT value FROM json_each(?)) WHERE generation = ?'
  db.run(sql, JSON.stringify(locks), generation)
}

export interface Ancestor {
  work: number
  /** The grid in which it was last picked, and that grid's number. */
  generation: number
  number: number
  /** Who or what chose it there. */
  judge: string | null
}

/** The parents of the last `steps` generations that led here, oldest first. */
export function ancestorsOf(db: Database, generation: number, steps: number): Ancestor[] {
  return db.all(
    `WITH RECURSIVE line (id, previous, number, oldest) AS (
       SELECT id, previous, number, number - ? FROM generations WHERE id = ?
       UNION ALL
       SELECT g.id, g.previous, g.number, oldest FROM generations g JOIN line ON g.id = line.previous
       WHERE g.number > oldest
     )
     SELECT work, max(earlier.id) AS generation, earlier.number,
       (SELECT judge FROM observations o WHERE o.work = members.work AND (kind = 'score' OR kind = 'pick' AND value > 0)
        ORDER BY o.id DESC LIMIT 1) AS judge
     FROM line
       -- CROSS JOIN fixes the order. Left to itself, SQLite reads every member of every grid.
       CROSS JOIN generations earlier ON earlier.id = line.previous AND earlier.number < line.number
       CROSS JOIN members ON members.generation = line.id AND is_parent
     GROUP BY work ORDER BY 2, work`,
    steps,
    generation,
  )
}
