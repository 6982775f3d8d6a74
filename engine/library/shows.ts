// Shows: their settings and state, the works that have lived in them, and their visits.
import type { ShowPlan } from '../api/show.ts'
import type { Visit } from '../judges/dwell/dwell.ts'
import type { Database } from './database.ts'
import { ancestryOf } from './lineage.ts'

export interface StoredShow {
  id: number
  uid: string
  project: number
  music: number
  plan: ShowPlan
  path: string | null
  pin: string | null
}

const shows = (db: Database, where: string, ...values: unknown[]): StoredShow[] =>
  db
    .all<Omit<StoredShow, 'plan'> & { plan: string }>(
      `SELECT id, uid, project, music, plan, path, pin FROM shows ${where}`,
      ...values,
    )
    .map((row) => ({ ...row, plan: JSON.parse(row.plan) }))

export const allShows = (db: Database): StoredShow[] => shows(db, 'ORDER BY id DESC')
export const showByUid = (db: Database, uid: string): StoredShow | undefined =>
  shows(db, 'WHERE uid = ?', uid)[0]

export const showAt = (db: Database, path: string): StoredShow | undefined =>
  shows(db, 'WHERE path = ?', path)[0]

export function getShow(db: Database, id: number): StoredShow {
  const [found] = shows(db, 'WHERE id = ?', id)
  if (!found) throw new Error(`there is no show ${id} in the library`)
  return found
}

export function addShow(
  db: Database,
  { uid, project, music, plan }: Pick<StoredShow, 'uid' | 'project' | 'music' | 'plan'>,
): number {
  return db.run(
    'INSERT INTO shows (uid, project, music, plan) VALUES (?, ?, ?, ?)',
    uid,
    project,
    music,
    JSON.stringify(plan),
  )
}

export function updateShow(
  db: Database,
  id: number,
  changes: Partial<Pick<StoredShow, 'plan' | 'path' | 'pin'> & { state: unknown }>,
): void {
  const { plan, path, pin, state } = changes
  if (path) db.run('UPDATE shows SET path = NULL WHERE path = ?', path)
  db.run(
    'UPDATE shows SET plan = coalesce(?, plan), path = coalesce(?, path), pin = coalesce(?, pin), state = coalesce(?, state) WHERE id = ?',
    ...[JSON.stringify(plan), path, pin, JSON.stringify(state), id],
  )
}

/** As it is now, or as it was when a day opened. */
export function stateOf<State>(db: Database, show: number, day?: string): State | undefined {
  const row = day
    ? db.one<{ state: string }>('SELECT state FROM show_days WHERE show = ? AND day = ?', show, day)
    : db.one<{ state: string | null }>('SELECT state FROM shows WHERE id = ?', show)
  return row?.state ? JSON.parse(row.state) : undefined
}

export function addDay(db: Database, show: number, day: string, state: unknown): void {
  db.run('INSERT OR IGNORE INTO show_days VALUES (?, ?, ?)', show, day, JSON.stringify(state))
}

/** Newest first. */
export const daysOf = (db: Database, show: number): string[] =>
  db.column('SELECT day FROM show_days WHERE show = ? ORDER BY day DESC', show)

/** Keeps the latest days and their visits. They are counted, not dated, so that a wrong clock erases nothing. */
export function trimShow(db: Database, show: number, days: number, visits: number): void {
  const older = (table: string, column: string): string =>
    `DELETE FROM ${table} WHERE show = @show AND ${column} <=
       (SELECT ${column} FROM ${table} WHERE show = @show ORDER BY ${column} DESC LIMIT 1 OFFSET @kept)`
  db.run(older('show_days', 'day'), { show, kept: days })
  db.run(older('visits', 'ended_at'), { show, kept: visits })
}

export interface Standing {
  work: number
  visits: number
  seconds: number
  appeal: number
  doubt: number
}

export interface Shown extends Standing {
  depth: number
  bornAt: number
  isBanned: 0 | 1
}

const SHOWN =
  'SELECT work, depth, born_at AS bornAt, is_banned AS isBanned, visits, seconds, appeal, doubt FROM show_works WHERE show = ?'
export const shownIn = (db: Database, show: number): Shown[] => db.all(`${SHOWN} ORDER BY work`, show)
export const findShown = (db: Database, show: number, work: number): Shown | undefined =>
  db.one(`${SHOWN} AND work = ?`, show, work)

export function addShown(db: Database, show: number, work: number, depth: number, bornAt: number): void {
  db.run(
    'INSERT OR IGNORE INTO show_works (show, work, depth, born_at) VALUES (?, ?, ?, ?)',
    show,
    work,
    depth,
    Math.round(bornAt),
  )
}

export function setStanding(db: Database, show: number, standing: Standing): void {
  db.run(
    'UPDATE show_works SET visits = @visits, seconds = @seconds, appeal = @appeal, doubt = @doubt WHERE show = @show AND work = @work',
    { ...standing, show },
  )
}

export const descendsFrom = (db: Database, work: number, ancestor: number): boolean =>
  ancestryOf(db, [work]).includes(ancestor)

/** A ban covers descendants that have yet to be shown too. */
export const isBanned = (db: Database, show: number, work: number): boolean =>
  !!db.one(
    'SELECT 1 FROM show_works WHERE show = ? AND work IN (SELECT value FROM json_each(?)) AND is_banned',
    show,
    JSON.stringify(ancestryOf(db, [work])),
  )

/** With all its descendants. */
export function banWork(db: Database, show: number, work: number): void {
  db.run(
    `WITH RECURSIVE line (work) AS (SELECT ? UNION SELECT parents.work FROM parents JOIN line ON parent = line.work)
     UPDATE show_works SET is_banned = 1 WHERE show = ? AND work IN line`,
    ...[work, show],
  )
}

/** The first parent, its first parent and so on, for as long as they have been fit to show. */
export function lineOf(
  db: Database,
  show: number,
  work: number,
  most: number,
): { work: number; depth: number }[] {
  return db.all(
    `WITH RECURSIVE line (work, depth, step) AS (
       SELECT @work, 0, 0
       UNION ALL
       SELECT parent, shown.depth, step + 1 FROM line
         JOIN parents ON parents.work = line.work AND position = 0
         JOIN show_works shown ON show = @show AND shown.work = parent AND NOT is_banned
       WHERE step < @most
     )
     SELECT work, depth FROM line WHERE step > 0 ORDER BY step DESC`,
    { show, work, most },
  )
}

export function addVisit(db: Database, show: number, visit: Visit): void {
  db.run(
    'INSERT OR IGNORE INTO visits VALUES (@show, @endedAt, @panel, @seconds, @work, @music, @isCut, @crowd)',
    {
      ...visit,
      show,
      isCut: Number(visit.isCut),
    },
  )
}

export const visitsAfter = (db: Database, show: number, moment: number, until = Infinity): Visit[] =>
  db
    .all<Omit<Visit, 'isCut'> & { isCut: number }>(
      `SELECT ended_at AS endedAt, panel, seconds, work, music, is_cut AS isCut, crowd
       FROM visits WHERE show = ? AND ended_at > ? AND ended_at <= ? ORDER BY ended_at`,
      ...[show, moment, until],
    )
    .map((row) => ({ ...row, isCut: !!row.isCut }))

export const visitCount = (db: Database, show: number): number =>
  db.one<{ count: number }>('SELECT count(*) AS count FROM visits WHERE show = ?', show)!.count
