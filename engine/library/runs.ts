// Autopilot runs: what each was asked to do, where it has got to, and how each generation went.
import type { Database } from './database.ts'

export type Status = 'running' | 'paused' | 'finished' | 'plateau'

export interface StoredRun<Plan> {
  id: number
  project: number
  start: number | null
  status: Status
  plan: Plan
}

export interface Step {
  /** Counts from 1 within its run. */
  step: number
  generation: number
  best: number
  mean: number
  diversity: number
  evaluated: number
  trouble: string | null
}

export function addRun<Plan>(
  db: Database,
  { project, start, status, plan }: Omit<StoredRun<Plan>, 'id'>,
): number {
  const sql = 'INSERT INTO runs (project, start, status, plan) VALUES (?, ?, ?, ?)'
  return db.run(sql, project, start, status, JSON.stringify(plan))
}

export function getRun<Plan>(db: Database, id: number): StoredRun<Plan> {
  const row = db.one<StoredRun<string>>('SELECT * FROM runs WHERE id = ?', id)
  if (!row) throw new Error(`there is no run ${id} in the library`)
  return { ...row, plan: JSON.parse(row.plan) }
}

export const runningRuns = (db: Database): { id: number; project: number }[] =>
  db.all("SELECT id, project FROM runs WHERE status = 'running'")

export const latestRun = (db: Database, project: number): { id: number; status: Status } | null =>
  db.one('SELECT id, status FROM runs WHERE project = ? ORDER BY id DESC', project) ?? null

export function setStatus(db: Database, id: number, status: Status): void {
  db.run('UPDATE runs SET status = ? WHERE id = ?', status, id)
}

export function setPlan(db: Database, id: number, plan: unknown): void {
  db.run('UPDATE runs SET plan = ? WHERE id = ?', JSON.stringify(plan), id)
}

export function getState<State>(db: Database, run: number): State | undefined {
  const row = db.one<{ state: string }>('SELECT state FROM run_states WHERE run = ?', run)
  return row && JSON.parse(row.state)
}

/** Fails if that step is there already, as it is when two programs carry on the same run. */
export function addStep(db: Database, run: number, step: Step, state: unknown): void {
  if (stepsOf(db, run, step.step - 1).length > 0) throw new Error('another program is carrying on this run')
  db.run(
    'INSERT INTO run_steps VALUES (@run, @step, @generation, @best, @mean, @diversity, @evaluated, @trouble)',
    { run, ...step },
  )
  db.run('INSERT OR REPLACE INTO run_states VALUES (?, ?)', run, JSON.stringify(state))
}

export const stepsOf = (db: Database, run: number, after = 0): Step[] =>
  db.all(
    'SELECT step, generation, best, mean, diversity, evaluated, trouble FROM run_steps WHERE run = ? AND step > ? ORDER BY step',
    ...[run, after],
  )
