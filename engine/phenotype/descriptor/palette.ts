// Which colours a picture uses, and how they sit together on the hue circle.
import type { Image } from '../types.ts'
import { defineBlock, type Phrases, type Values } from './block.ts'
import { levelsOf, type Level } from './sight.ts'
import { entropyOf, meanOf } from './statistics.ts'

/** Evenly spaced round Oklab's hue circle, from its red axis. */
const HUES = 'pink red orange yellow lime green teal turquoise azure blue violet purple'.split(' ')
const KINDS = ['black', 'white', 'grey', 'pastel', 'deep colour', 'earthy colour', 'pure colour']
/** Below this chroma a colour reads as neutral. */
const NEUTRAL = 0.03
const PURE = 0.13

/** The chroma of each hue, per pixel. A colour is shared between the two hues beside it. */
function hueAmounts({ red, yellow, chroma }: Level): Float32Array {
  const amounts = new Float32Array(HUES.length)
  for (let at = 0; at < red.length; at++) {
    const place = (Math.atan2(yellow[at], red[at]) / (2 * Math.PI) + 1) * HUES.length
    const hue = Math.floor(place)
    amounts[hue % HUES.length] += (1 - place + hue) * chroma[at]
    amounts[(hue + 1) % HUES.length] += (place - hue) * chroma[at]
  }
  return amounts.map((amount) => amount / red.length)
}

function kindOf(light: number, yellow: number, chroma: number): number {
  if (chroma < NEUTRAL) return light < 0.35 ? 0 : light > 0.85 ? 1 : 2
  if (chroma > PURE) return 6
  return light > 0.75 ? 3 : yellow > 0.5 * chroma ? 5 : 4
}

/** How much of the picture falls in each box of a lattice through colour space. */
function swatchesOf({ light, red, yellow }: Level): Float32Array {
  const shares = new Float32Array(8 * 16 * 16)
  for (let at = 0; at < light.length; at++) {
    const row = 16 * Math.min(7, (8 * light[at]) | 0) + ((20 * red[at] + 8.5) | 0)
    shares[16 * row + ((20 * yellow[at] + 8.5) | 0)] += 1 / light.length
  }
  return shares
}

/** How strongly the hues gather at `poles` evenly spaced points of the circle. */
function gathering(amounts: Float32Array, poles: number): number {
  const turn = (2 * Math.PI * poles) / amounts.length
  const x = meanOf(amounts.map((amount, hue) => amount * Math.cos(hue * turn)))
  const y = meanOf(amounts.map((amount, hue) => amount * Math.sin(hue * turn)))
  return Math.hypot(x, y) / (meanOf(amounts) + 1e-4)
}

const amountsOf = (names: string[]): Record<string, Phrases> =>
  Object.fromEntries(names.map((name) => [name, [`little ${name}`, `plenty of ${name}`]]))

export const palette = defineBlock<Image>(
  'palette',
  1,
  {
    ...amountsOf(HUES),
    ...amountsOf(KINDS),
    hues: ['few hues', 'many hues'],
    analogous: ['hues from all round the wheel', 'neighbouring hues'],
    complementary: ['no opposite hues', 'opposite hues together'],
    triadic: null,
    colours: ['a small palette', 'a rich palette'],
    ground: ['no ruling colour', 'one ruling colour'],
  },
  (image) => {
    const level = levelsOf(image)[1]
    const { light, yellow, chroma } = level
    const amounts = hueAmounts(level)
    const kinds = new Float32Array(KINDS.length)
    for (let at = 0; at < light.length; at++) kinds[kindOf(light[at], yellow[at], chroma[at])]++
    const swatches = swatchesOf(level)
    const values: Values = {
      // A trace of every hue keeps a grey picture's rounding errors from counting as a palette.
      hues: entropyOf(amounts.map((amount) => amount + 1e-5)) * Math.min(1, meanOf(chroma) / 0.01),
      analogous: gathering(amounts, 1),
      complementary: gathering(amounts, 2) * (1 - gathering(amounts, 1)),
      triadic: gathering(amounts, 3) * (1 - gathering(amounts, 1)),
      colours: entropyOf(swatches),
      ground: Math.sqrt(swatches.reduce((most, share) => Math.max(most, share))),
    }
    HUES.forEach((name, hue) => (values[name] = Math.cbrt(amounts[hue] + 1e-5)))
    KINDS.forEach((name, kind) => (values[name] = Math.sqrt(kinds[kind] / light.length)))
    return values
  },
)
