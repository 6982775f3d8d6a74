// Where each arrow key leads in the family tree.
import type { Column, Place } from '../../engine/api/lineage.ts'
import { ask } from '../engine.ts'
import type { Layout } from './layout.ts'
import { arrange, leadOf } from './scene.ts'

const columnAt = async (place: Place): Promise<Column> => (await ask('columns', { places: [place] }))[0]

/** The grids that lie one way from a place, nearest first: on along its branch, or across the lanes at its depth. */
function* placesFrom(layout: Layout, place: Place, key: string): Generator<Place> {
  const start = layout.runOf(place)
  if (key === 'ArrowUp' || key === 'ArrowDown') {
    const offset = (lane: number): number => (lane - (start?.lane ?? 0)) * (key === 'ArrowUp' ? -1 : 1)
    const { depth } = place
    const runs = layout.runs.filter(
      ({ first, last, lane }) => first <= depth && depth <= last && offset(lane) > 0,
    )
    return yield* runs
      .sort((a, b) => offset(a.lane) - offset(b.lane))
      .map(({ strand }) => ({ strand, depth }))
  }
  const way = key === 'ArrowLeft' ? -1 : 1
  for (let run = start, depth = place.depth + way; run; depth += way) {
    if (depth < run.first || depth > run.last) run = way < 0 ? run.from : run.onward[0]
    if (run) yield { strand: run.strand, depth }
  }
}

/** Left goes to a parent, and right to a child where there is one. Up and down go through a grid, and on to the next. */
export async function neighbourOf(
  layout: Layout,
  project: number,
  from: number,
  key: string,
): Promise<{ work: number; place: Place } | undefined> {
  const [{ place }] = await ask('changes', { project, works: [from] })
  if (!place) return undefined
  const works = arrange(await columnAt(place)).map(({ work }) => work)
  const at = works.findIndex(({ work }) => work === from)
  if (key === 'ArrowLeft' && works[at]?.parents[0]) return works[at].parents[0]
  const sibling = works[at + ({ ArrowUp: -1, ArrowDown: 1 }[key] ?? NaN)]
  if (sibling) return { work: sibling.work, place }

  for (const next of placesFrom(layout, place, key)) {
    const column = await columnAt(next)
    const edge = { ArrowUp: -1, ArrowDown: 0 }[key]
    const work = edge === undefined ? leadOf(column) : arrange(column).at(edge)?.work
    if (work) return { work: work.work, place: next }
  }
}
