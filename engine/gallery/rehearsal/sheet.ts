// A rehearsal's contact sheet: a row for each day, with the most watched works first.
import { skia } from '../../phenotype/canvas.ts'
import type { Image } from '../../phenotype/types.ts'

export const [TILE, ACROSS] = [120, 8]
const [GAP, MARGIN] = [6, 84]

export function contactSheet(rows: { day: number; pictures: Image[] }[]): Uint8Array {
  const canvas = skia().createCanvas(MARGIN + ACROSS * (TILE + GAP), GAP + rows.length * (TILE + GAP))
  const context = canvas.getContext('2d')
  context.fillStyle = '#131313'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.fillStyle = '#ececea'
  context.font = '16px Inter, "Helvetica Neue", Arial, "DejaVu Sans", sans-serif'
  rows.forEach(({ day, pictures }, row) => {
    const top = GAP + row * (TILE + GAP)
    context.fillText(`Day ${day}`, 12, top + TILE / 2 + 6)
    pictures.forEach(({ data, width, height }, at) =>
      context.putImageData(new (skia().ImageData)(data, width, height), MARGIN + at * (TILE + GAP), top),
    )
  })
  return canvas.encodeSync('png')
}
