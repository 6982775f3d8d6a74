// Turns a drawing into what a plotter should draw: every line once, on the page, in as few paths as can be.
import { pointOn } from '../phenotype/strokes.ts'
import type { Pen, Point, Stroke } from '../phenotype/types.ts'

/** Strokes that follow on from one another, so the pen stays down. */
export type Path = Stroke[]
export interface Layer extends Omit<Pen, 'strokes'> {
  paths: Path[]
}

/** In the drawing's own units, in which it is 2 wide. */
const NEAR = 1e-7
const keyOf = (values: readonly number[]): string => values.map((value) => Math.round(value / NEAR)).join()
const reversed = ({ from, bend, to }: Stroke): Stroke => ({ from: to, bend, to: from })

type Stretch = [start: number, end: number]

/** The parts of a straight stroke that are not yet among those drawn along its line, to which it is then added. */
function undrawn(stroke: Stroke, lines: Map<string, Stretch[]>): Stroke[] {
  const [dx, dy] = [stroke.to[0] - stroke.from[0], stroke.to[1] - stroke.from[1]]
  if (dx < -NEAR || (dx <= NEAR && dy < 0)) return undrawn(reversed(stroke), lines)
  const [[x, y], length] = [stroke.from, Math.hypot(dx, dy)]
  const key = keyOf([dx / length, dy / length, (x * dy - y * dx) / length])
  const [start, drawn] = [(x * dx + y * dy) / length, lines.get(key) ?? []]
  let left: Stretch[] = [[start, start + length]]
  for (const [low, high] of drawn) {
    left = left
      .flatMap(([from, to]): Stretch[] => [
        [from, Math.min(to, low)],
        [Math.max(from, high), to],
      ])
      .filter(([from, to]) => to - from > NEAR)
  }
  lines.set(key, [...drawn, ...left])
  const at = (distance: number): Point => pointOn(stroke, (distance - start) / length)
  return left.map(([from, to]) => ({ from: at(from), to: at(to) }))
}

/** Where pens share a line the widest keeps it, and of equals the one on top. */
function onceEach(pens: readonly Pen[]): Stroke[][] {
  const [lines, others] = [new Map<string, Stretch[]>(), new Set<string>()]
  const kept = new Map<Pen, Stroke[]>()
  for (const pen of pens.toReversed().sort((a, b) => b.width - a.width)) {
    const isDot = ({ from, to }: Stroke): boolean => keyOf(from) === keyOf(to)
    const reached = new Set(
      pen.strokes.flatMap((each) => (isDot(each) ? [] : [each.from, each.to].map(keyOf))),
    )
    const strokes = pen.strokes.flatMap((stroke) => {
      const { from, bend, to } = stroke
      if (!bend && !isDot(stroke)) return undrawn(stroke, lines)
      const key = [keyOf(from), keyOf(to)].sort().join() + (isDot(stroke) ? '' : ` ${keyOf(bend!)}`)
      if (others.has(key) || (isDot(stroke) && reached.has(keyOf(from)))) return []
      others.add(key)
      return isDot(stroke) ? { from, to } : stroke
    })
    kept.set(pen, strokes)
  }
  return pens.map((pen) => kept.get(pen)!)
}

/** The shares of a stroke at which it crosses a level or upright line. */
function crossings({ from, bend, to }: Stroke, axis: number, edge: number): number[] {
  const middle = bend?.[axis] ?? (from[axis] + to[axis]) / 2
  const [a, b, c] = [from[axis] - 2 * middle + to[axis], middle - from[axis], from[axis] - edge]
  // This form of the roots holds for straight strokes too, where `a` is 0.
  const q = -b - (b < 0 ? -1 : 1) * Math.sqrt(b * b - a * c)
  return [q / a, c / q].filter((share) => share > 0 && share < 1)
}

function clipped(stroke: Stroke, low: Point, high: Point): Stroke[] {
  const cuts = [0, 1].flatMap((axis) =>
    [low, high].flatMap((corner) => crossings(stroke, axis, corner[axis])),
  )
  const shares = [0, ...cuts.sort((a, b) => a - b), 1]
  return shares.slice(1).flatMap((end, at) => {
    const [from, middle, to] = [shares[at], (shares[at] + end) / 2, end].map((share) =>
      pointOn(stroke, share),
    )
    if (middle.some((value, axis) => value < low[axis] || value > high[axis])) return []
    const control = (axis: number): number => 2 * middle[axis] - (from[axis] + to[axis]) / 2
    return { from, bend: stroke.bend && ([control(0), control(1)] as const), to }
  })
}

/**
 * The fewest paths that hold all the strokes. Every loose end is tied to one imaginary point, which makes a
 * graph that Hierholzer's method walks in one go; the pen lifts wherever the walk passes through that point.
 */
function joined(strokes: Stroke[]): Path[] {
  type Way = { edge: { isWalked?: boolean }; to: string; stroke?: Stroke }
  const ways = new Map<string, Way[]>([['lift', []]])
  function link(a: string, b: string, stroke?: Stroke): void {
    const edge = {}
    for (const point of [a, b]) if (!ways.has(point)) ways.set(point, [])
    ways.get(a)!.push({ edge, to: b, stroke })
    ways.get(b)!.push({ edge, to: a, stroke: stroke && reversed(stroke) })
  }
  for (const stroke of strokes) link(keyOf(stroke.from), keyOf(stroke.to), stroke)
  for (const [point, { length }] of ways) if (point !== 'lift' && length % 2) link(point, 'lift')

  const paths: Path[] = []
  for (const start of ways.keys()) {
    for (const walk: Omit<Way, 'edge'>[] = [{ to: start }], path: Path = []; walk.length > 0;) {
      const way = ways.get(walk.at(-1)!.to)!.pop()
      if (way && !way.edge.isWalked) walk.push(way)
      if (way) way.edge.isWalked = true
      else {
        const { stroke } = walk.pop()!
        if (stroke) path.push(reversed(stroke))
        else if (path.length > 0) paths.push(path.splice(0))
      }
    }
  }
  return paths
}

/** Back and forth down the page, so that the pen travels little between paths. */
function inPlottingOrder(paths: Path[], height: number): Path[] {
  const laneOf = ([{ from }]: Path): number => Math.floor((from[1] / height) * Math.sqrt(paths.length / 2))
  return paths.toSorted(
    (a, b) => laneOf(a) - laneOf(b) || (a[0].from[0] - b[0].from[0]) * (laneOf(a) % 2 ? -1 : 1),
  )
}

/** A layer for each colour and width of pen that has anything to draw between two corners. */
export function layersOf(pens: readonly Pen[], low: Point, high: Point): Layer[] {
  const alike = Map.groupBy(pens, ({ colour, width }) => `${colour} ${width}`).values()
  const distinct = Array.from(alike, (same) => ({
    ...same[0],
    strokes: same.flatMap(({ strokes }) => strokes),
  }))
  return onceEach(distinct).flatMap((strokes, at) => {
    const paths = joined(strokes.flatMap((stroke) => clipped(stroke, low, high)))
    const { colour, width } = distinct[at]
    return paths.length ? { colour, width, paths: inPlottingOrder(paths, high[1] - low[1]) } : []
  })
}
