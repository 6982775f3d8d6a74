// A project's history as a tree, read a part at a time. A strand is a run of grids, each the first to follow the last.
import type { Database } from './database.ts'

export interface Place {
  strand: number
  depth: number
}

export interface Strand {
  id: number
  /** The strand that it branches from, just before its first depth. */
  from: number | null
  first: number
  last: number
}

/** Oldest first, so each comes after the one that it branches from. */
export const strandsOf = (db: Database, project: number): Strand[] =>
  db.all(
    `SELECT id, depth AS first, (SELECT strand FROM generations WHERE id = g.previous) AS "from",
       (SELECT max(depth) FROM generations WHERE strand = g.id) AS last
     FROM generations g INDEXED BY strands WHERE project = ? AND strand = id ORDER BY id`,
    project,
  )

export const placeOfGrid = (db: Database, generation: number): Place =>
  db.one('SELECT strand, depth FROM generations WHERE id = ?', generation)!

export const gridAt = (db: Database, { strand, depth }: Place): number | undefined =>
  db.column<number>('SELECT id FROM generations WHERE strand = ? AND depth = ?', strand, depth).at(0)

/** The first of a project's grids that shows a work. */
export const firstGridOf = (db: Database, project: number, work: number): number | undefined =>
  db
    .column<number>(
      `SELECT generation FROM members CROSS JOIN generations ON id = generation
       WHERE work = ? AND project = ? ORDER BY generation LIMIT 1`,
      ...[work, project],
    )
    .at(0)

/** Who chose a work as a parent: nothing if it has no child, and null if that is not known. */
export const chooserOf = (db: Database, work: number): string | null | undefined =>
  db
    .column<string | null>('SELECT judge FROM parents JOIN works ON id = work WHERE parent = ? LIMIT 1', work)
    .at(0)

/** Works that the project has shown: up to `most`, spread evenly over those that have a description. */
export function describedWorks(db: Database, project: number, most: number): number[] {
  const all = db.column<number>(
    `SELECT DISTINCT work FROM generations CROSS JOIN members ON generation = id
     WHERE project = ? AND work IN (SELECT work FROM descriptors)`,
    project,
  )
  const stride = Math.ceil(all.length / most)
  return all.filter((_, at) => at % stride === 0)
}

/** The works of the latest grids, and a parent from each of some grids spread over the whole history. */
export const landmarksOf = (db: Database, project: number, count: number): number[] =>
  db.column(
    `WITH grids AS (SELECT id, row_number() OVER (ORDER BY id DESC) AS age, count(*) OVER () AS total
                    FROM generations WHERE project = @project)
     SELECT DISTINCT work FROM grids CROSS JOIN members ON generation = id
     WHERE age <= 2 OR (age % (total / @count + 1) = 0 AND is_parent) LIMIT 3 * @count`,
    { project, count },
  )
