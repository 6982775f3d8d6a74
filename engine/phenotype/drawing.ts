// Fits and draws line drawings.
import type { SKRSContext2D } from '@napi-rs/canvas'
import { painted } from './canvas.ts'
import type { Band, Drawing, Pen, Point, View } from './types.ts'
import { windowOf } from './view.ts'

const MARGIN = 0.86

/** Centres pens drawn at any scale, and sizes them to fill the frame. */
export function fitDrawing(background: string, pens: readonly Pen[]): Drawing {
  const low = [Infinity, Infinity]
  const high = [-Infinity, -Infinity]
  for (const { width, strokes } of pens) {
    for (const { from, bend = from, to } of strokes) {
      for (const axis of [0, 1]) {
        const middle = (from[axis] + 2 * bend[axis] + to[axis]) / 4
        low[axis] = Math.min(low[axis], Math.min(from[axis], middle, to[axis]) - width / 2)
        high[axis] = Math.max(high[axis], Math.max(from[axis], middle, to[axis]) + width / 2)
      }
    }
  }
  const scale = (2 * MARGIN) / Math.max(high[0] - low[0], high[1] - low[1])
  const place = ([x, y]: Point): Point => [
    (x - (low[0] + high[0]) / 2) * scale,
    (y - (low[1] + high[1]) / 2) * scale,
  ]
  const fitted = pens.map(({ colour, width, strokes }) => ({
    colour,
    width: width * scale,
    strokes: strokes.map(({ from, bend, to }) => ({
      from: place(from),
      bend: bend && place(bend),
      to: place(to),
    })),
  }))
  return { kind: 'drawing', background, pens: fitted }
}

function paintDrawing(
  context: SKRSContext2D,
  { background, pens }: Drawing,
  view: View,
  { first, count }: Band,
): void {
  context.fillStyle = background
  context.fillRect(0, 0, view.width, count)
  context.lineCap = 'round'

  const { left, top, pixel } = windowOf(view)
  const place = ([x, y]: Point): [number, number] => [(x - left) / pixel, (y - top) / pixel - first]
  for (const { colour, width, strokes } of pens) {
    context.strokeStyle = colour
    context.lineWidth = width / pixel
    // Skia is far quicker with many small paths than with one that crosses itself.
    for (const { from, bend, to } of strokes) {
      const [start, middle, end] = [place(from), place(bend ?? from), place(to)]
      const reach = width / pixel + 1
      if (Math.max(start[1], middle[1], end[1]) < -reach) continue
      if (Math.min(start[1], middle[1], end[1]) > count + reach) continue
      context.beginPath()
      context.moveTo(...start)
      if (bend) context.quadraticCurveTo(...middle, ...end)
      else context.lineTo(end[0] + 0.01, end[1])
      context.stroke()
    }
  }
}

export const drawDrawing = (drawing: Drawing, view: View, band: Band): Int32Array =>
  painted(view.width, band.count, (context) => paintDrawing(context, drawing, view, band))
