// Which way edges run, and whether they are straight, curved or tangled, from structure tensors
// (Bigün and Granlund, 1987). Directions are doubled, so that an edge and its reverse agree.
import type { Image } from '../types.ts'
import { defineBlock, wordless, type Values } from './block.ts'
import { CHANNELS, FAINT, levelsOf, type Level } from './sight.ts'
import { entropyOf } from './statistics.ts'

const SCALES = [0, 1, 2]
const CELL = 3
const DIRECTIONS = 12
/** Oklab's colour axes span less than its lightness does, for edges that look as strong. */
const WEIGHTS = { light: 1, red: 3, yellow: 3 }

/** For each small cell: its strength, and its doubled direction, whose length is 1 for one clean edge. */
interface Flow {
  columns: number
  rows: number
  strength: Float32Array
  upright: Float32Array
  slanted: Float32Array
}

function flowOf(level: Level): Flow {
  const [columns, rows] = [level.width, level.height].map((side) => Math.floor(side / CELL))
  const [strength, upright, slanted] = [0, 1, 2].map(() => new Float32Array(columns * rows))
  for (const channel of CHANNELS) {
    const { across, down } = level.gradient(channel)
    const weight = WEIGHTS[channel] / (CELL * CELL)
    for (let y = 0; y < rows * CELL; y++) {
      for (let column = 0, at = y * level.width; column < columns; column++) {
        let xx = 0
        let yy = 0
        let xy = 0
        for (const end = at + CELL; at < end; at++) {
          xx += across[at] * across[at]
          yy += down[at] * down[at]
          xy += across[at] * down[at]
        }
        const cell = ((y / CELL) | 0) * columns + column
        strength[cell] += weight * (xx + yy)
        upright[cell] += weight * (xx - yy)
        slanted[cell] += weight * 2 * xy
      }
    }
  }
  for (let cell = 0; cell < strength.length; cell++) {
    upright[cell] /= strength[cell] + FAINT * FAINT
    slanted[cell] /= strength[cell] + FAINT * FAINT
    strength[cell] = Math.sqrt(strength[cell])
  }
  return { columns, rows, strength, upright, slanted }
}

function directionsOf({ strength, upright, slanted }: Flow): Values {
  const amounts = new Float32Array(DIRECTIONS).fill(FAINT)
  let [total, clean, plainlyClean, x, y, square] = [FAINT, 0, 0, 0, 0, 0]
  for (let cell = 0; cell < strength.length; cell++) {
    const length = Math.sqrt(upright[cell] ** 2 + slanted[cell] ** 2)
    total += strength[cell]
    clean += strength[cell] * length
    plainlyClean += length
    x += strength[cell] * upright[cell]
    y += strength[cell] * slanted[cell]
    square += strength[cell] * (upright[cell] ** 2 - slanted[cell] ** 2)
    const place = (Math.atan2(slanted[cell], upright[cell]) / (2 * Math.PI) + 1) * DIRECTIONS
    amounts[Math.round(place) % DIRECTIONS] += strength[cell] * length
  }
  return {
    clean: clean / total,
    flowing: plainlyClean / strength.length,
    upright: x / total,
    aligned: Math.sqrt(Math.hypot(x, y) / total),
    square: square / total,
    directions: -Math.log(Math.log(DIRECTIONS) - entropyOf(amounts) + 0.02),
  }
}

/** Follows each edge `reach` cells along itself, and sees whether it has kept its direction or turned. */
function followed({ columns, rows, strength, upright, slanted }: Flow, reach: number): Values {
  let [total, kept, turned] = [FAINT, 0, 0]
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, cell++) {
      const length = Math.sqrt(upright[cell] ** 2 + slanted[cell] ** 2)
      if (length === 0) continue
      const cos = upright[cell] / length
      const dx = Math.round(reach * Math.sqrt(Math.max(0, 1 - cos) / 2)) * (slanted[cell] > 0 ? -1 : 1)
      const dy = Math.round(reach * Math.sqrt(Math.max(0, 1 + cos) / 2))
      for (let way = -1; way <= 1; way += 2) {
        const toX = x + way * dx
        const toY = y + way * dy
        if (toX < 0 || toX >= columns || toY < 0 || toY >= rows) continue
        const other = toY * columns + toX
        const along = Math.max(0, upright[cell] * upright[other] + slanted[cell] * slanted[other])
        const aside = Math.abs(upright[cell] * slanted[other] - slanted[cell] * upright[other])
        total += strength[cell]
        kept += strength[cell] * along ** 4
        turned += strength[cell] * along * aside
      }
    }
  }
  return { straight: Math.sqrt(kept / total), curved: turned / total }
}

const MEASURES = [
  'clean',
  'flowing',
  'upright',
  'aligned',
  'square',
  'directions',
  'straight',
  'curved',
  'long',
]

export const edges = defineBlock<Image>(
  'edges',
  1,
  {
    ...wordless(SCALES.flatMap((scale) => MEASURES.map((name) => name + scale))),
    clean0: ['ragged edges', 'clean outlines'],
    upright1: ['level lines', 'upright lines'],
    square1: ['diagonals', 'right angles'],
    directions1: ['lines that run one way', 'lines in every direction'],
    curved0: ['few curves', 'curves'],
    long0: ['short, broken lines', 'long straight lines'],
  },
  (image) => {
    const values: Values = {}
    for (const scale of SCALES) {
      const flow = flowOf(levelsOf(image)[scale])
      const measures = { ...directionsOf(flow), ...followed(flow, 1), long: followed(flow, 4).straight }
      for (const [name, value] of Object.entries(measures)) values[name + scale] = value
    }
    return values
  },
)
