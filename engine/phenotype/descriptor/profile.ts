// A form from foot to crown, as a potter would describe a vase: how much of it there is at each height, and how wide.
import type { Mesh } from '../types.ts'
import { defineBlock, wordless, type Values } from './block.ts'
import { skinOf } from './skin.ts'

const STOREYS = ['foot', 'belly', 'waist', 'shoulder', 'crown']
/** A storey with less of the skin than about this has no width to speak of. */
const TRACE = 0.005

export const profile = defineBlock<Mesh>(
  'profile',
  1,
  {
    ...wordless(STOREYS.flatMap((storey) => [`${storey}Bulk`, `${storey}Width`, `${storey}Depth`])),
    footWidth: ['a narrow foot', 'a broad foot'],
    waistWidth: ['a narrow waist', 'a broad waist'],
    crownWidth: ['a narrow crown', 'a broad crown'],
  },
  (mesh) => {
    const { shares, points } = skinOf(mesh)
    const top = STOREYS.length - 1
    const [bulks, sums, squares] = [0, 1, 2].map(() => new Float64Array(top + 2))
    for (let face = 0, at = 0; face < shares.length; face++, at += 3) {
      const out = Math.sqrt(points[at] * points[at] + points[at + 2] * points[at + 2])
      // A triangle is shared between the storeys above and below it, so that small changes stay small.
      const place = Math.max(0, Math.min(top, (top * (points[at + 1] / 0.8 + 1)) / 2))
      for (let storey = place | 0, end = storey + 2; storey < end; storey++) {
        const share = shares[face] * (1 - Math.abs(place - storey))
        bulks[storey] += share
        sums[storey] += share * out
        squares[storey] += share * out * out
      }
    }
    const values: Values = {}
    STOREYS.forEach((name, storey) => {
      const [width, square] = [sums, squares].map((all) => all[storey] / (bulks[storey] + TRACE))
      values[`${name}Bulk`] = Math.sqrt(bulks[storey])
      values[`${name}Width`] = width
      values[`${name}Depth`] = Math.sqrt(Math.max(0, square - width * width))
    })
    return values
  },
)
