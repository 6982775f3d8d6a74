// The colour of a form itself. In its preview that is mixed up with the backdrop and with how much room it takes.
import type { Mesh } from '../types.ts'
import { defineBlock, wordless } from './block.ts'
import { FAINT } from './sight.ts'
import { skinOf } from './skin.ts'

/** About this many triangles are looked at. */
const SAMPLES = 4000

export const coat = defineBlock<Mesh>(
  'coat',
  1,
  {
    light: ['dark forms', 'pale forms'],
    red: ['greenish forms', 'reddish forms'],
    yellow: ['bluish forms', 'golden forms'],
    lightSpread: ['an even coat', 'a coat of light and dark'],
    lightRise: ['forms that darken upward', 'forms that lighten upward'],
    ...wordless(['redSpread', 'yellowSpread', 'redRise', 'yellowRise']),
  },
  (mesh) => {
    const { shares, points } = skinOf(mesh)
    const { colours, indices } = mesh
    const stride = (shares.length / SAMPLES) | 1
    const [sums, squares, rises] = [0, 1, 2].map(() => new Float64Array(3))
    const colour = new Float64Array(3)
    let total = FAINT * FAINT
    let height = 0
    for (let face = 0; face < shares.length; face += stride) {
      // Opponent channels of roughly even steps, which is as much of Oklab as a mean needs.
      const at = 3 * indices[3 * face]
      const r = Math.sqrt(colours[at])
      const g = Math.sqrt(colours[at + 1])
      const b = Math.sqrt(colours[at + 2])
      colour[0] = 0.3 * r + 0.6 * g + 0.1 * b
      colour[1] = r - g
      colour[2] = (r + g) / 2 - b
      total += shares[face]
      height += shares[face] * points[3 * face + 1]
      for (let channel = 0; channel < 3; channel++) {
        const amount = shares[face] * colour[channel]
        sums[channel] += amount
        squares[channel] += amount * colour[channel]
        rises[channel] += amount * points[3 * face + 1]
      }
    }
    return Object.fromEntries(
      ['light', 'red', 'yellow'].flatMap((name, channel) => {
        const mean = sums[channel] / total
        return [
          [name, mean],
          [`${name}Spread`, Math.sqrt(Math.max(0, squares[channel] / total - mean * mean))],
          [`${name}Rise`, (rises[channel] - mean * height) / total],
        ]
      }),
    )
  },
)
