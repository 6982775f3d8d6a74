// Lays a project's grids out in columns by depth, and in lanes by branch. It reads only the strands, so a long history
// costs no more than a short one with as many branches.
import type { Place, Strand } from '../../engine/api/lineage.ts'

/** Part of a strand, with no fork before its last grid. */
export interface Run {
  strand: number
  first: number
  last: number
  lane: number
  from?: Run
  /** The one that reaches deepest comes first, and stays in the lane. */
  onward: Run[]
  reach: number
}

/** Depths that share one column. */
export interface Fold {
  first: number
  last: number
  column: number
}

/** This many grids stay in view on either side of a fork, an end, or a place of interest. */
const MARGIN = 5
const SHORTEST_FOLD = 4

function runsOf(strands: readonly Strand[]): Map<number, Run[]> {
  const forks = Map.groupBy(strands, ({ from }) => from)
  const byStrand = new Map<number, Run[]>()
  for (const { id, from, first, last } of strands) {
    const ends = new Set([...(forks.get(id) ?? []).map((fork) => fork.first - 1), last])
    let before = byStrand.get(from!)?.find((run) => run.last === first - 1)
    const runs = [...ends]
      .sort((a, b) => a - b)
      .map((end, at, all) => {
        const run = {
          strand: id,
          first: at ? all[at - 1] + 1 : first,
          last: end,
          lane: 0,
          from: before,
          onward: [],
          reach: end,
        }
        before?.onward.push(run)
        return (before = run)
      })
    byStrand.set(id, runs)
  }
  return byStrand
}

/** A branch takes the nearest lane to its parent's that is free for as long as it lasts. */
function assignLanes(runs: readonly Run[]): void {
  for (const run of runs.toReversed()) {
    run.onward.sort((a, b) => b.reach - a.reach)
    run.reach = run.onward[0]?.reach ?? run.last
  }
  const taken = new Map<number, Run[]>()
  for (const run of runs) {
    run.lane = run.from?.lane ?? 0
    if (run.from?.onward[0] === run) continue
    const clashes = (other: Run): boolean => other.first <= run.reach + 1 && run.first <= other.reach + 1
    for (let hop = 1; taken.get(run.lane)?.some(clashes); hop++) run.lane += hop % 2 ? hop : -hop
    taken.set(run.lane, [...(taken.get(run.lane) ?? []), run])
  }
}

export class Layout {
  readonly runs: Run[]
  readonly folds: Fold[] = []
  readonly columns: number
  readonly lanes: [number, number]
  private readonly byStrand: Map<number, Run[]>

  /** No fold hides any of `shown`, or a depth within a stretch that is `opened`. */
  constructor(
    strands: readonly Strand[],
    shown: readonly number[],
    opened: readonly Omit<Fold, 'column'>[] = [],
  ) {
    this.byStrand = runsOf(strands)
    this.runs = [...this.byStrand.values()].flat()
    assignLanes(this.runs)
    const lanes = [...new Set(this.runs.map(({ lane }) => lane))]
    this.lanes = [Math.min(...lanes), Math.max(...lanes)]

    const anchors = [...shown, ...this.runs.flatMap(({ first, last }) => [first, last])].sort((a, b) => a - b)
    let hidden = 0
    anchors.forEach((depth, at) => {
      const [first, last] = [depth + MARGIN + 1, anchors[at + 1] - MARGIN - 1]
      if (
        !(last - first + 1 >= SHORTEST_FOLD) ||
        opened.some((open) => open.first <= last && first <= open.last)
      )
        return
      this.folds.push({ first, last, column: first - hidden })
      hidden += last - first
    })
    this.columns = anchors.at(-1)! + 1 - hidden
  }

  columnOf(depth: number): number {
    const fold = this.folds.findLast(({ first }) => first <= depth)
    return fold ? fold.column + Math.max(0, depth - fold.last) : depth
  }

  /** A column holds one depth, or a fold. */
  at(column: number): number | Fold {
    const fold = this.folds.findLast((each) => each.column <= column)
    return !fold ? column : fold.column === column ? fold : fold.last + column - fold.column
  }

  runOf({ strand, depth }: Place): Run | undefined {
    return this.byStrand.get(strand)?.find(({ last }) => depth <= last)
  }
}
