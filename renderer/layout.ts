// Sizes on screen.
import type { Size } from '../engine/api.ts'

export interface Layout extends Size {
  columns: number
}

/** The number of columns that makes the tiles largest, with a leaning toward full rows. */
export function layOutGrid(space: Size, count: number, aspect: number, gap: number): Layout {
  const options = Array.from({ length: count }, (_, at) => {
    const columns = at + 1
    const rows = Math.ceil(count / columns)
    const across = (space.width - gap * (columns - 1)) / columns
    const down = (space.height - gap * (rows - 1)) / rows
    const width = Math.max(0, Math.floor(Math.min(across, down * aspect)))
    return { columns, width, score: width * (count % columns ? 0.9 : 1) }
  })
  const { columns, width } = options.reduce((best, option) => (option.score > best.score ? option : best))
  return { columns, width, height: Math.floor(width / aspect) }
}

export const inDevicePixels = ({ width, height }: Size, ratio = 1): Size => ({
  width: Math.max(1, Math.round(width * ratio)),
  height: Math.max(1, Math.round(height * ratio)),
})
