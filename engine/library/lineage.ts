// Who descends from whom.
import type { Database } from './database.ts'

export interface Step {
  id: number
  parents: number[]
  variation: string
  /** Who or what chose its parents. */
  judge: string | null
  createdAt: number
}

export const parentsOf = (db: Database, work: number): number[] =>
  db.column('SELECT parent FROM parents WHERE work = ? ORDER BY position', work)

/** From the founder to the work, by first parents. A parent is always stored before its child. */
export const lineIds = (db: Database, work: number): number[] =>
  db.column(
    `WITH RECURSIVE line (work) AS (SELECT ? UNION SELECT parent FROM parents JOIN line USING (work) WHERE position = 0)
       SELECT work FROM line ORDER BY work`,
    work,
  )

export function stepOf(db: Database, id: number): Step {
  const row = db.one<Step>('SELECT id, variation, judge, created_at AS createdAt FROM works WHERE id = ?', id)
  if (!row) throw new Error(`there is no work ${id} in the library`)
  return { ...row, parents: parentsOf(db, id) }
}

export const lineOf = (db: Database, work: number): Step[] => lineIds(db, work).map((id) => stepOf(db, id))

/** The works and all their ancestors, by every parent, oldest first. */
export const ancestryOf = (db: Database, works: readonly number[]): number[] =>
  db.column(
    `WITH RECURSIVE line (work) AS (SELECT value FROM json_each(?) UNION SELECT parent FROM parents JOIN line USING (work))
       SELECT work FROM line ORDER BY work`,
    JSON.stringify(works),
  )
