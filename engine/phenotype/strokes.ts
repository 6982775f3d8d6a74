// Draws a drawing for export. Skia smooths in sRGB at 8 bits, and shifts a curve wherever a strip cuts it;
// here a sample is simply in a stroke or not, so it is the same in any strip.
import { averaged, Gatherer } from './light.ts'
import type { Drawing, Exposure, Patch, Point, Shot, Stroke } from './types.ts'
import { enlarged, windowOf } from './view.ts'

/** A straight piece of a stroke, in samples, running downward. */
interface Piece {
  x: number
  y: number
  dx: number
  dy: number
  radius: number
  /** From its middle line to its right-hand side. */
  nx: number
  ny: number
  ink: number
}

/** In samples: how far a piece may stray from its curve, and the least half width, below which a line would break up. */
const [STRAY, FINEST] = [0.25, 0.5]

export function pointOn({ from, bend, to }: Stroke, share: number): Point {
  const along = (axis: number): number =>
    bend
      ? (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * to[axis]
      : (1 - share) * from[axis] + share * to[axis]
  return [along(0), along(1)]
}

function piecesIn({ pens }: Drawing, shot: Shot, patch: Patch, fineness: number): Piece[] {
  const { left, top, pixel } = windowOf(shot)
  const scale = fineness / pixel
  const pieces: Piece[] = []
  pens.forEach(({ width, strokes }, pen) => {
    const radius = Math.max(FINEST, (width * scale) / 2)
    const [high, low] = [patch.top - radius - 1, patch.top + patch.height + radius + 1].map(
      (y) => top + y / scale,
    )
    for (const stroke of strokes) {
      const { from, bend = from, to } = stroke
      if (Math.max(from[1], bend[1], to[1]) < high || Math.min(from[1], bend[1], to[1]) > low) continue
      const bow = Math.hypot(from[0] - 2 * bend[0] + to[0], from[1] - 2 * bend[1] + to[1]) / 4
      const count = stroke.bend ? Math.max(1, Math.ceil(Math.sqrt((bow * scale) / STRAY))) : 1
      for (let step = 1, start = from, end; step <= count; step++, start = end) {
        end = pointOn(stroke, step / count)
        const [upper, lower] = start[1] <= end[1] ? [start, end] : [end, start]
        if (lower[1] < high || upper[1] > low) continue
        const [dx, dy] = [(lower[0] - upper[0]) * scale, (lower[1] - upper[1]) * scale]
        const reach = radius / (Math.hypot(dx, dy) || 1)
        const [x, y] = [(upper[0] - left) * scale, (upper[1] - top) * scale]
        pieces.push({ x, y, dx, dy, radius, nx: dy * reach, ny: -dx * reach, ink: pen + 1 })
      }
    }
  })
  return pieces
}

/** Where a level line meets one side of a piece: on its upper cap, along it, or on its lower cap. */
function edgeOf({ x, dx, dy, radius, nx, ny }: Piece, below: number, side: 1 | -1): number {
  const along = below - side * ny
  if (along <= 0) return x + side * Math.sqrt(Math.max(0, radius ** 2 - below ** 2))
  if (along >= dy) return x + dx + side * Math.sqrt(Math.max(0, radius ** 2 - (below - dy) ** 2))
  return x + side * nx + (dx * along) / dy
}

/** Marks each sample of some rows with the last pen to cover it. */
function inkRows(pieces: Piece[], inks: Uint16Array, { left, top, width, height }: Patch): void {
  inks.fill(0)
  for (const piece of pieces) {
    const last = Math.min(top + height - 1, piece.y + piece.dy + piece.radius - 0.5)
    for (let y = Math.max(top, Math.ceil(piece.y - piece.radius - 0.5)); y <= last; y++) {
      const from = Math.max(0, Math.ceil(edgeOf(piece, y + 0.5 - piece.y, -1) - 0.5) - left)
      const to = Math.min(width, Math.ceil(edgeOf(piece, y + 0.5 - piece.y, 1) - 0.5) - left)
      if (from < to) inks.fill(piece.ink, (y - top) * width + from, (y - top) * width + to)
    }
  }
}

const bytesOf = (hex: string): number[] => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16))

export function exposeDrawing(drawing: Drawing, shot: Shot, patch: Patch): Exposure {
  // Level edges show every step between samples, so lines get more than a picture does.
  const fineness = shot.samples > 2 ? 8 : 4
  const fine = enlarged(patch, fineness)
  const pieces = piecesIn(drawing, shot, fine, fineness)
  const colours = Uint8Array.from([
    ...[...bytesOf(drawing.background), shot.transparent ? 0 : 255],
    ...drawing.pens.flatMap(({ colour }) => [...bytesOf(colour), 255]),
  ])
  const solids = new Int32Array(averaged(colours, { width: colours.length / 4, height: 1 }, 1).buffer)
  const exposure = new Uint16Array(4 * patch.width * patch.height)
  const words = new Int32Array(exposure.buffer)
  const inks = new Uint16Array(fine.width * fineness)
  const pairs = new Int32Array(inks.buffer)
  const gatherer = new Gatherer()

  for (let y = 0, pixel = 0; y < patch.height; y++) {
    inkRows(pieces, inks, { ...fine, top: fine.top + y * fineness, height: fineness })
    for (let first = 0; first < fine.width; first += fineness, pixel++) {
      const ink = inks[first]
      let unlike = 0
      for (let row = first; row < inks.length; row += fine.width)
        for (let at = 0; at < fineness; at += 2) unlike |= pairs[(row + at) >> 1] ^ (ink | (ink << 16))
      if (unlike === 0) {
        words[2 * pixel] = solids[2 * ink]
        words[2 * pixel + 1] = solids[2 * ink + 1]
        continue
      }
      for (let row = first; row < inks.length; row += fine.width)
        for (let at = 0; at < fineness; at++) gatherer.add(colours, 4 * inks[row + at])
      gatherer.drain(fineness ** 2, exposure, 4 * pixel)
    }
  }
  return exposure
}
