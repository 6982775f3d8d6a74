// How detail itself varies from place to place: the texture of the texture, as in the second layer of a scattering
// transform (Bruna and Mallat, 2013). It tells a few outlines from an even weave that has as many edges in all.
import type { Image } from '../types.ts'
import { defineBlock, wordless, type Values } from './block.ts'
import { FAINT, gradientOf, halved, LEVELS, levelsOf, type Gradient } from './sight.ts'
import { meanOf } from './statistics.ts'

const SCALES = [0, 1, 2]

/** Maps of how much detail there is: in any direction, along each axis, and along each diagonal. */
function detailMaps({ across, down, steepness }: Gradient): Record<string, Float32Array[]> {
  const [upright, level, rising, falling] = [0, 1, 2, 3].map(() => new Float32Array(across.length))
  for (let at = 0; at < across.length; at++) {
    upright[at] = Math.abs(across[at])
    level[at] = Math.abs(down[at])
    rising[at] = Math.abs(across[at] + down[at])
    falling[at] = Math.abs(across[at] - down[at])
  }
  return { any: [steepness], axial: [upright, level], diagonal: [rising, falling] }
}

const coarserThan = (scale: number): number[] =>
  Array.from({ length: LEVELS - scale }, (_, at) => scale + at + 1)
const NAMES = ['any', 'axial', 'diagonal'].flatMap((kind) =>
  SCALES.flatMap((scale) => coarserThan(scale).map((over) => `${kind}${scale}over${over}`)),
)

export const clusters = defineBlock<Image>(
  'clusters',
  1,
  { ...wordless(NAMES), any0over3: ['evenly spread detail', 'detail in clusters'] },
  (image) => {
    const values: Values = {}
    const total = (maps: Float32Array[]): number => maps.reduce((sum, map) => sum + meanOf(map), 0)
    for (const scale of SCALES) {
      const level = levelsOf(image)[scale]
      for (const [kind, finest] of Object.entries(detailMaps(level.gradient('light')))) {
        let { width, height } = level
        let maps = finest
        for (const over of coarserThan(scale)) {
          maps = maps.map((map) => halved(map, width))
          width /= 2
          height /= 2
          const change = total(maps.map((map) => gradientOf(map, width, height).steepness))
          values[`${kind}${scale}over${over}`] = Math.log((change + FAINT / 10) / (total(maps) + FAINT / 3))
        }
      }
    }
    return values
  },
)
