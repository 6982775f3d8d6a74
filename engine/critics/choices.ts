// Reads a person's remarks as the grids that they chose from.
import { MOST_SIGHTED } from '../judges/critic/index.ts'
import type { Remark } from '../library/critics.ts'
import type { Database } from '../library/database.ts'
import { getProject } from '../library/projects.ts'
import { getWork } from '../library/works.ts'
import type { Portrait } from '../workers/describing.ts'

export type Grid = Pick<Remark, 'work' | 'value'>[]

/** The last word on each work. A keep or a rating that was undone says nothing. */
export const standing = (remarks: Remark[]): Remark[] => [
  ...new Map(remarks.map((each) => [each.work, each])).values(),
]

/** All the remarks on each grid, oldest grid first. */
export const byGrid = (picks: Remark[]): Remark[][] => [
  ...Map.groupBy(picks, ({ generation }) => generation!).values(),
]

export const pickedIn = (grid: Grid): number[] => grid.flatMap(({ value }, at) => (value ? at : []))

/** As many of the last grids as a hunch learns from. */
export function latestOf(grids: Grid[]): Grid[] {
  let room = MOST_SIGHTED
  return grids.slice(1 + grids.findLastIndex(({ length }) => (room -= length) < 0))
}

export function portraitOf(db: Database, work: number): Portrait {
  const { species, genome, project } = getWork(db, work)
  return { species, genome, aspect: getProject(db, project).settings.aspect }
}
