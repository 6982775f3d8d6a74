// What the family tree shows of one grid.
import type { Chooser, Column, Relative } from '../api/lineage.ts'
import type { Database } from '../library/database.ts'
import { getGeneration, membersOf } from '../library/generations.ts'
import { parentsOf, stepOf } from '../library/lineage.ts'
import { chooserOf, firstGridOf, placeOfGrid } from '../library/tree.ts'
import { ARTIST, VISITORS } from '../library/works.ts'

/** A run shows its best every generation, so an ancestor that it showed is never far. */
const FARTHEST = 200

export const chooserBy = (judge: string | null): Chooser =>
  !judge || judge.startsWith(ARTIST) ? 'artist' : judge === VISITORS ? 'visitors' : 'critic'

/** The work itself if the project has shown it, or else its nearest ancestor that has been, by first parents. */
export function nearestShown(db: Database, project: number, work: number): number | undefined {
  let candidate: number | undefined = work
  for (let steps = 0; candidate && steps < FARTHEST; steps++) {
    if (firstGridOf(db, project, candidate)) return candidate
    candidate = parentsOf(db, candidate).at(0)
  }
}

function relativeOf(db: Database, project: number, parent: number): Relative[] {
  const work = nearestShown(db, project, parent)
  return work
    ? [{ work, place: placeOfGrid(db, firstGridOf(db, project, work)!), isRemote: work !== parent }]
    : []
}

export function columnOf(db: Database, generation: number): Column {
  const { project, number, cause } = getGeneration(db, generation)
  const works = membersOf(db, generation)
    .filter(({ work }) => firstGridOf(db, project, work) === generation)
    .map(({ work, isKept }) => {
      const { judge, parents } = stepOf(db, work)
      const chooser = chooserOf(db, work)
      return {
        work,
        isKept,
        bredBy: chooserBy(judge),
        chosenBy: chooser === undefined ? undefined : chooserBy(chooser),
        parents: parents.flatMap((parent) => relativeOf(db, project, parent)),
      }
    })
  return { generation, number, cause, works }
}
