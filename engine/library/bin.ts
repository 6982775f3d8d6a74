// Deleted projects wait in the bin. Emptying it erases whatever nothing else needs.
import { refileProject } from './collection.ts'
import type { Database } from './database.ts'
import { ancestryOf } from './lineage.ts'

export function setBinned(db: Database, project: number, isBinned: boolean): void {
  db.run(
    "UPDATE projects SET state = ? WHERE id = ? AND state <> 'gone'",
    isBinned ? 'binned' : 'live',
    project,
  )
  if (isBinned) db.run('UPDATE place SET project = NULL WHERE project = ?', project)
}

/** A show's record is its own, so its projects only leave the list. */
const DOOMED = `(SELECT id FROM projects WHERE state = 'gone' EXCEPT SELECT project FROM shows EXCEPT SELECT music FROM shows)`
const GRIDS = `(SELECT id FROM generations WHERE project IN ${DOOMED})`
const RUNS = `(SELECT id FROM runs WHERE project IN ${DOOMED})`

/** Kept, in a show, waiting to be exported, or the parent of a work that lives elsewhere. */
const NEEDED = `SELECT id FROM works w WHERE project IN ${DOOMED} AND (
  id IN (SELECT work FROM collection)
  OR EXISTS (SELECT 1 FROM show_works WHERE work = w.id)
  OR id IN (SELECT value ->> 'work' FROM exports, json_each(job, '$.works') UNION SELECT job ->> 'music' FROM exports)
  OR uid IN (SELECT value FROM shows, json_each(plan, '$.founders'))
  OR EXISTS (SELECT 1 FROM parents JOIN works child ON child.id = work WHERE parent = w.id AND child.project NOT IN ${DOOMED}))`

const USERS_OF_PHOTOS = {
  works: 'genome',
  projects: 'settings',
  runs: 'plan',
  shows: 'plan',
  exhibits: 'about',
}

/** Call it inside a transaction. */
export function emptyBin(db: Database): void {
  for (const sql of [
    "UPDATE projects SET state = 'gone' WHERE state = 'binned'",
    `UPDATE place SET project = NULL WHERE project IN ${DOOMED}`,
    `UPDATE projects SET cursor = NULL, settings = json_set(settings, '$.photos', json('[]')) WHERE id IN ${DOOMED}`,
    `DELETE FROM run_steps WHERE run IN ${RUNS}`,
    `DELETE FROM run_states WHERE run IN ${RUNS}`,
    `DELETE FROM runs WHERE id IN ${RUNS}`,
    `DELETE FROM observations WHERE generation IN ${GRIDS}`,
    `DELETE FROM members WHERE generation IN ${GRIDS}`,
    `DELETE FROM generations WHERE id IN ${GRIDS}`,
  ])
    db.run(sql)

  // A work that another project shows, as a duplicate does, moves there and takes that one's name.
  const heir = 'SELECT g.project FROM members JOIN generations g ON g.id = generation WHERE work = works.id'
  const moved = db.column<number>(
    `UPDATE works SET project = (${heir}) WHERE project IN ${DOOMED} AND EXISTS (${heir}) RETURNING project`,
  )
  for (const project of new Set(moved)) refileProject(db, project)

  const spared = JSON.stringify(ancestryOf(db, db.column(NEEDED)))
  const rest = `(SELECT id FROM works WHERE project IN ${DOOMED} EXCEPT SELECT value FROM json_each(?))`
  db.run(`DELETE FROM observations WHERE work IN ${rest}`, spared)
  db.run(`DELETE FROM parents WHERE work IN ${rest}`, spared)
  db.run(`DELETE FROM works WHERE id IN ${rest}`, spared)
  db.run(
    `DELETE FROM projects WHERE id IN ${DOOMED} AND NOT EXISTS (SELECT 1 FROM works WHERE project = projects.id)`,
  )

  const unused = Object.entries(USERS_OF_PHOTOS).map(
    ([table, column]) => `NOT EXISTS (SELECT 1 FROM ${table} WHERE instr(${column}, photos.id))`,
  )
  db.run(`DELETE FROM photos WHERE ${unused.join(' AND ')}`)
}
