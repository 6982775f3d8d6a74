// Lightness as a landscape: its peaks, ridges, saddles, valleys and pits (Koenderink and van Doorn's shape index,
// 1992), and how much its contours bend.
import type { Image } from '../types.ts'
import { defineBlock, wordless, type Values } from './block.ts'
import { FAINT, gradientOf, levelsOf, type Level } from './sight.ts'

const SCALES = [0, 1, 2]
const LANDFORMS = ['peaks', 'ridges', 'saddles', 'valleys', 'pits']

function landOf(level: Level): Values {
  const { across, down, steepness } = level.gradient('light')
  const [ofAcross, ofDown] = [across, down].map((slope) => gradientOf(slope, level.width, level.height))
  const amounts = new Float64Array(LANDFORMS.length + 1)
  const floor = (FAINT / 30) * across.length
  let [total, sideways, downhill, slope] = [floor, floor, floor, floor]
  for (let at = 0; at < across.length; at++) {
    const xx = ofAcross.across[at]
    const xy = ofAcross.down[at]
    const yy = ofDown.down[at]
    const round = xx + yy
    const oblong = Math.sqrt((xx - yy) * (xx - yy) + 4 * xy * xy)
    const size = Math.sqrt(round * round + oblong * oblong)
    if (size === 0) continue
    // Runs from 0 to 4 through the landforms as the shape index does, with no arctangent.
    const place = 2 + (2 * round) / (Math.abs(round) + oblong)
    const landform = place | 0
    amounts[landform] += size * (1 - place + landform)
    amounts[landform + 1] += size * (place - landform)
    total += size
    const x = across[at]
    const y = down[at]
    const share = 1 / (x * x + y * y + FAINT * FAINT)
    sideways += share * Math.abs(xx * y * y - 2 * xy * x * y + yy * x * x)
    downhill += share * Math.abs(xx * x * x + 2 * xy * x * y + yy * y * y)
    slope += steepness[at]
  }
  return {
    ...Object.fromEntries(LANDFORMS.map((name, at) => [name, amounts[at] / total])),
    winding: Math.log(sideways / downhill),
    abrupt: Math.log(downhill / slope),
  }
}

export const relief = defineBlock<Image>(
  'relief',
  1,
  {
    ...wordless(SCALES.flatMap((scale) => [...LANDFORMS, 'winding', 'abrupt'].map((name) => name + scale))),
    winding1: ['sweeping contours', 'winding contours'],
    abrupt0: ['gradual shading', 'abrupt changes of tone'],
  },
  (image) => {
    const values: Values = {}
    for (const scale of SCALES)
      for (const [name, value] of Object.entries(landOf(levelsOf(image)[scale]))) values[name + scale] = value
    return values
  },
)
