// The smallest marks, whatever their contrast: spots, line ends, corners, edges and flat ground, counted as
// uniform local binary patterns (Ojala, Pietikäinen and Mäenpää, 2002).
import type { Image } from '../types.ts'
import { defineBlock, wordless, type Values } from './block.ts'
import { FAINT, levelsOf, type Level } from './sight.ts'

const SCALES = [0, 1, 2]
/** Kinds 0 to 8 have that many lighter neighbours in one arc; the last is every other pattern. */
const KINDS = 10
const bitsIn = (byte: number): number => byte.toString(2).replaceAll('0', '').length
const KIND_OF = Uint8Array.from({ length: 256 }, (_, ring) =>
  bitsIn(ring ^ ((ring >> 1) | ((ring & 1) << 7))) <= 2 ? bitsIn(ring) : KINDS - 1,
)

function patternShares({ light, width, height }: Level): Float32Array {
  const counts = new Float32Array(KINDS)
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      const bar = light[at] + FAINT
      const ring =
        +(light[at - width - 1] > bar) |
        (+(light[at - width] > bar) << 1) |
        (+(light[at - width + 1] > bar) << 2) |
        (+(light[at + 1] > bar) << 3) |
        (+(light[at + width + 1] > bar) << 4) |
        (+(light[at + width] > bar) << 5) |
        (+(light[at + width - 1] > bar) << 6) |
        (+(light[at - 1] > bar) << 7)
      counts[KIND_OF[ring]]++
    }
  }
  return counts.map((count) => count / ((width - 2) * (height - 2)))
}

const nameOf = (scale: number, kind: number): string => `pattern${kind}at${scale}`

export const grain = defineBlock<Image>(
  'grain',
  1,
  {
    ...wordless(SCALES.flatMap((scale) => Array.from({ length: KINDS }, (_, kind) => nameOf(scale, kind)))),
    [nameOf(0, 0)]: ['worked surfaces', 'areas of flat colour'],
    [nameOf(0, 4)]: ['little shading', 'smooth shading'],
    [nameOf(0, 9)]: ['smooth surfaces', 'a rough grain'],
  },
  (image) => {
    const values: Values = {}
    for (const scale of SCALES)
      patternShares(levelsOf(image)[scale]).forEach(
        (share, kind) => (values[nameOf(scale, kind)] = Math.sqrt(share)),
      )
    return values
  },
)
