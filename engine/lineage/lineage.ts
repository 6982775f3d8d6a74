// The requests about the family tree.
import type { Handlers } from '../api.ts'
import type { Change, lineageRequests } from '../api/lineage.ts'
import type { Database } from '../library/database.ts'
import { getGeneration, membersOf } from '../library/generations.ts'
import { ancestryOf, lineIds, stepOf } from '../library/lineage.ts'
import { getProject } from '../library/projects.ts'
import { firstGridOf, gridAt, placeOfGrid, strandsOf } from '../library/tree.ts'
import { getWork } from '../library/works.ts'
import { describeChange } from './changes.ts'
import { chooserBy, columnOf, nearestShown } from './columns.ts'

function changeOf(db: Database, project: number, work: number): Change {
  const { parents, variation, judge } = stepOf(db, work)
  const shown = nearestShown(db, project, work)
  const grid = shown && firstGridOf(db, project, shown)
  return {
    work,
    parents,
    judge,
    bredBy: chooserBy(judge),
    ...(grid && { place: placeOfGrid(db, grid), number: getGeneration(db, grid).number }),
    ...describeChange(getWork(db, work), variation, parents.length > 0 ? getWork(db, parents[0]) : undefined),
  }
}

export const openLineage = (db: Database): Handlers<keyof typeof lineageRequests> => ({
  tree({ project, onShow }) {
    const cursor = onShow ?? getProject(db, project).cursor
    const members = membersOf(db, cursor)
    const { work } =
      members.find(({ isPicked }) => isPicked) ?? members.find(({ isParent }) => isParent) ?? members[0]
    return { strands: strandsOf(db, project), here: placeOfGrid(db, cursor), work }
  },
  columns: ({ places }) =>
    places.map((place) => {
      const grid = gridAt(db, place)
      if (!grid) throw new Error('that grid is no longer in the library')
      return columnOf(db, grid)
    }),
  ancestry: ({ work }) => ({ ancestors: ancestryOf(db, [work]), line: lineIds(db, work) }),
  changes: ({ project, works }) => works.map((work) => changeOf(db, project, work)),
})
