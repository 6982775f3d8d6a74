// Works out what is in view of the family tree, and where on the screen.
import type { Size } from '../../engine/api.ts'
import type { Column, Place, TreeWork } from '../../engine/api/lineage.ts'
import type { Fold, Layout, Run } from './layout.ts'

/** The column and the lane at the middle of the screen. */
export interface Camera {
  column: number
  lane: number
  zoom: number
}

/** In pixels, at a zoom of 1. Works that have bred are large. */
export const [COLUMN, LANE, LARGE, SMALL] = [210, 470, 108, 50]
const GAP = 8
/** From farther off than this, only a work from every few grids shows, at a size that can be seen. */
const FAR = 0.34
const [FAR_SIDE, LEAST_LANE] = [52, 66]

export interface Point {
  x: number
  y: number
}

export interface Spot extends Point {
  side: number
  place: Place
  work: TreeWork
}

export interface Scene {
  isFar: boolean
  runs: { run: Run; from: Point; start: Point; end: Point }[]
  folds: (Point & { fold: Fold })[]
  grids: (Point & { place: Place; column?: Column })[]
  spots: Spot[]
  pointOf(place: Place): Point
}

export const keyOf = ({ strand, depth }: Place): string => `${strand} ${depth}`

export const pitchOf = (zoom: number): Point => ({ x: COLUMN * zoom, y: Math.max(LANE * zoom, LEAST_LANE) })

/** Those that bred stand in the middle. The rest fan out above and below in two files, so lines reach them all. */
export function arrange({ works }: Column): (Point & { side: number; work: TreeWork })[] {
  const { bred = [], rest = [] } = Object.groupBy(works, ({ chosenBy }) => (chosenBy ? 'bred' : 'rest'))
  if (bred.length === 0 && rest.length === 1) return [{ x: 0, y: 0, side: LARGE, work: rest[0] }]
  const middle = (bred.length * (LARGE + GAP)) / 2
  const step = (SMALL + GAP) / 2
  const above = Math.ceil(rest.length / 2)
  const start = bred.length > 0 ? middle + step : step / 2
  const spots = [
    ...bred.map((work, at) => ({ work, side: LARGE, x: 0, y: (at + 0.5) * (LARGE + GAP) - middle })),
    ...rest.map((work, at) => {
      const [way, out] = at < above ? [-1, above - 1 - at] : [1, at - above]
      return { work, side: SMALL, x: (out % 2 ? way : -way) * step, y: way * (start + out * step) }
    }),
  ]
  const fit = Math.min(
    1,
    (LANE - 5 * GAP) / 2 / Math.max(...spots.map(({ y, side }) => Math.abs(y) + side / 2)),
  )
  return spots
    .map(({ work, side, x, y }) => ({ work, side: side * fit, x: x * fit, y: y * fit }))
    .sort((a, b) => a.y - b.y)
}

export const leadOf = ({ works }: Column): TreeWork | undefined =>
  works.find(({ chosenBy }) => chosenBy) ?? works[0]

export function sceneOf(
  layout: Layout,
  camera: Camera,
  size: Size,
  known: { get(key: string): Column | undefined },
): Scene {
  const pitch = pitchOf(camera.zoom)
  const isFar = camera.zoom < FAR
  const stride = isFar ? 2 ** Math.max(0, Math.ceil(Math.log2((FAR_SIDE + GAP) / pitch.x))) : 1
  const pointAt = (column: number, lane: number): Point => ({
    x: size.width / 2 + (column - camera.column) * pitch.x,
    y: size.height / 2 + (lane - camera.lane) * pitch.y,
  })
  const [left, right] = [-1, 1].map((way) => camera.column + way * (size.width / 2 / pitch.x + stride))
  const reach = size.height / 2 / pitch.y + 0.5
  const scene: Scene = {
    isFar,
    runs: [],
    folds: [],
    grids: [],
    spots: [],
    pointOf: (place) => pointAt(layout.columnOf(place.depth), layout.runOf(place)?.lane ?? 0),
  }

  for (const run of layout.runs) {
    const [first, last] = [layout.columnOf(run.first), layout.columnOf(run.last)]
    if (last < left || first - 1 > right) continue
    const [start, end] = [pointAt(first, run.lane), pointAt(last, run.lane)]
    scene.runs.push({ run, start, end, from: run.from ? pointAt(first - 1, run.from.lane) : start })
    if (Math.abs(run.lane - camera.lane) > reach) continue

    for (
      let at = Math.ceil(Math.max(first, left) / stride) * stride;
      at <= Math.min(last, right);
      at += stride
    ) {
      const [depth, centre] = [layout.at(at), pointAt(at, run.lane)]
      if (typeof depth !== 'number') {
        scene.folds.push({ ...centre, fold: depth })
        continue
      }
      const place = { strand: run.strand, depth }
      const column = known.get(keyOf(place))
      scene.grids.push({ ...centre, place, column })
      if (!column?.works.length) continue
      if (isFar) scene.spots.push({ ...centre, side: FAR_SIDE, place, work: leadOf(column)! })
      for (const { x, y, side, work } of isFar ? [] : arrange(column))
        scene.spots.push({
          x: centre.x + x * camera.zoom,
          y: centre.y + y * camera.zoom,
          side: side * camera.zoom,
          place,
          work,
        })
    }
  }
  return scene
}
