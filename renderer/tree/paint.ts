// Paints a scene of the family tree.
import type { Size } from '../../engine/api.ts'
import type { Chooser, Place } from '../../engine/api/lineage.ts'
import { COLUMN, keyOf, LANE, LARGE, type Point, type Scene, type Spot } from './scene.ts'

export type Inks = Record<Chooser | 'ground' | 'well' | 'line' | 'quiet' | 'text', string>

export interface Dressing {
  inks: Inks
  zoom: number
  here: Place
  selected?: number
  hovered?: number
  /** The selected work and its ancestors. */
  lit: ReadonlySet<number>
  pictureOf(spot: Spot): ImageBitmap | undefined
}

const FOLD: Size = { width: 128, height: 34 }
export const foldSizeAt = (zoom: number): Size => (zoom < 0.7 ? { width: 44, height: 26 } : FOLD)

/** Grids that are not simply the next generation. */
const CAUSES: Record<string, string> = {
  reroll: 're-roll',
  edit: 'edit',
  fresh: 'fresh blood',
  further: 'further',
  drift: 'drift',
  surprise: 'surprise',
  brought: 'brought in',
}

type Context = CanvasRenderingContext2D

function curve(context: Context, from: Point, to: Point): void {
  const middle = (from.x + to.x) / 2
  context.moveTo(from.x, from.y)
  context.bezierCurveTo(middle, from.y, middle, to.y, to.x, to.y)
}

/** A line that skips columns bows round them, so that siblings never look like a chain. */
function descend(context: Context, from: Point, to: Point, zoom: number): void {
  if (to.x - from.x < COLUMN * zoom) return curve(context, from, to)
  const [bow, reach] = [(to.y > from.y ? 1 : -1) * LARGE * zoom, (COLUMN * zoom) / 4]
  context.moveTo(from.x, from.y)
  context.bezierCurveTo(from.x + reach, to.y + bow, to.x - reach, to.y + bow, to.x, to.y)
}

function stroke(context: Context, colour: string, width: number, trace: () => void): void {
  context.beginPath()
  trace()
  context.strokeStyle = colour
  context.lineWidth = width
  context.stroke()
}

function paintRuns(
  context: Context,
  { runs, isFar, spots }: Scene,
  { inks, lit }: Dressing,
  width: number,
): void {
  stroke(context, isFar ? inks.quiet : inks.line, isFar ? 1.5 : 1, () => {
    for (const { from, start, end } of runs) {
      curve(context, from, start)
      context.moveTo(Math.max(start.x, 0), start.y)
      context.lineTo(Math.min(end.x, width), end.y)
    }
  })
  // From afar, the way to each sampled work takes the colour of whoever chose its parents.
  spots.forEach(({ x, y, work }, at) => {
    const before = spots[at - 1]
    if (isFar && before?.y === y && x - before.x < 300 && before.x < x)
      stroke(context, inks[work.bredBy], lit.has(work.work) ? 4 : 2, () => curve(context, before, { x, y }))
  })
}

function paintDescent(
  context: Context,
  { spots, pointOf }: Scene,
  { inks, lit, zoom }: Dressing,
  size: Size,
): void {
  const byWork = new Map(spots.map((spot) => [spot.work.work, spot]))
  for (const isLit of [false, true]) {
    context.globalAlpha = isLit ? 1 : 0.3
    for (const { x, y, side, work } of spots.filter((spot) => lit.has(spot.work.work) === isLit)) {
      for (const parent of work.parents) {
        const source = byWork.get(parent.work) ?? { ...pointOf(parent.place), side: LARGE * zoom }
        const from = { x: Math.max(source.x + source.side / 2, -size.width), y: source.y }
        context.setLineDash(parent.isRemote ? [5, 4] : [])
        stroke(context, inks[work.bredBy], isLit ? 3 : 1, () =>
          descend(context, from, { x: x - side / 2, y }, zoom),
        )
      }
    }
  }
  context.globalAlpha = 1
  context.setLineDash([])
}

function paintSpot(
  context: Context,
  spot: Spot,
  { inks, lit, selected, hovered, pictureOf }: Dressing,
): void {
  const { work } = spot
  const side = Math.round(spot.side)
  const [left, top] = [Math.round(spot.x - side / 2), Math.round(spot.y - side / 2)]
  const frame = (colour: string, width: number, out: number): void =>
    stroke(context, colour, width, () => context.rect(left - out, top - out, side + 2 * out, side + 2 * out))
  const picture = pictureOf(spot)
  context.fillStyle = inks.well
  if (picture) context.drawImage(picture, left, top, side, side)
  else context.fillRect(left, top, side, side)
  if (work.work === selected) frame(inks.text, 3, 3.5)
  else if (work.work === hovered) frame(inks.text, 1, 2.5)
  else if (work.chosenBy)
    frame(inks[work.chosenBy], lit.has(work.work) ? 3 : 1, lit.has(work.work) ? 1.5 : 2.5)
  if (!work.isKept) return
  context.fillStyle = '#111b'
  context.fillRect(left + side - 17, top, 17, 17)
  context.fillStyle = 'white'
  context.fillText('♥', left + side - 8.5, top + 9)
}

function paintLabels(
  context: Context,
  { grids, folds, isFar, pointOf }: Scene,
  { inks, zoom, here }: Dressing,
): void {
  const rise = isFar ? 40 : (LANE / 2 - 8) * zoom
  const top = Math.min(...grids.map(({ y }) => y))
  for (const { x, y, place, column } of grids) {
    const isHere = keyOf(place) === keyOf(here)
    if (!column || (isFar && y !== top)) continue
    context.fillStyle = isHere ? inks.text : inks.quiet
    context.fillText(
      [column.number, !isFar && CAUSES[column.cause], !isFar && isHere && 'on show']
        .filter(Boolean)
        .join(' · '),
      x,
      y - rise,
    )
  }
  if (isFar) stroke(context, inks.text, 2, () => context.arc(pointOf(here).x, pointOf(here).y + 34, 3, 0, 7))
  const { width, height } = foldSizeAt(zoom)
  for (const { x, y, fold } of folds) {
    stroke(context, inks.quiet, 2, () =>
      context.roundRect(x - width / 2, y - height / 2, width, height, height / 2),
    )
    context.fillStyle = inks.well
    context.fill()
    context.fillStyle = inks.text
    const count = (fold.last - fold.first + 1).toLocaleString()
    context.fillText(width < FOLD.width ? count : `${count} more grids`, x, y + 1)
  }
}

export function paintScene(context: Context, scene: Scene, dressing: Dressing, size: Size): void {
  context.fillStyle = dressing.inks.ground
  context.fillRect(0, 0, size.width, size.height)
  Object.assign(context, { font: "12px 'Inter Variable'", textAlign: 'center', textBaseline: 'middle' })
  paintRuns(context, scene, dressing, size.width)
  if (!scene.isFar) paintDescent(context, scene, dressing, size)
  for (const spot of scene.spots) paintSpot(context, spot, dressing)
  paintLabels(context, scene, dressing)
}
