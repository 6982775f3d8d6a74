// Gradient noise (after Perlin) and cellular noise (after Worley).
import { routine, type Scalar } from '../graph.ts'
import {
  abs,
  add,
  div,
  floor,
  ifLess,
  max,
  min,
  mix,
  mul,
  polynomial,
  sqrt,
  square,
  sub,
  unit,
} from './basic.ts'
import { addInt, cellKeys, COLUMN_STRIDE, draw, ROW_STRIDE, scramble, shiftLeft, toFloat } from './integer.ts'
import type { Pair } from './plane.ts'

// Two continuous derivatives, so that lighting shows no lattice.
const ease = (t: Scalar): Scalar => mul(t, t, t, polynomial(t, [10, -15, 6]))

/** About -1..1, with one feature per unit. */
export const gradientNoise = routine('gradientNoise', (x: Scalar, y: Scalar, seed: Scalar) => {
  const [column, row] = [floor(x), floor(y)]
  const [u, v] = [sub(x, column), sub(y, row)]
  const [columnKey, rowKey] = cellKeys(column, row, seed)
  const corner = (right: number, down: number): Scalar => {
    const hash = scramble(
      right ? addInt(columnKey, COLUMN_STRIDE) : columnKey,
      down ? addInt(rowKey, ROW_STRIDE) : rowKey,
    )
    return add(mul(toFloat(hash), sub(u, right)), mul(toFloat(shiftLeft(hash, 12)), sub(v, down)))
  }
  const along = (down: number): Scalar => mix(corner(0, down), corner(1, down), ease(u))
  return mul(mix(along(0), along(1), ease(v)), 2 ** -30)
})

// Each octave is turned and shifted, so that their lattices never line up.
const nextOctave = routine('nextOctave', (x: Scalar, y: Scalar): Pair => {
  return [add(sub(mul(x, 1.6), mul(y, 1.2)), 0.37), add(mul(x, 1.2), mul(y, 1.6), 0.71)]
})

const MAX_OCTAVES = 8

/** Sums octaves of `layer`. A fraction of an octave fades the last one in, so the count can evolve. */
function octaves([x, y]: Pair, count: Scalar, layer: (x: Scalar, y: Scalar) => Scalar): Scalar {
  let at: Pair = [add(x, 0.43), add(y, 0.29)]
  let sum: Scalar = 0
  let total: Scalar = 0
  for (let octave = 0; octave < MAX_OCTAVES; octave++) {
    const weight = octave ? mul(unit(sub(abs(count), octave)), 0.5 ** octave) : 1
    if (weight === 0) break
    sum = add(sum, mul(layer(...at), weight))
    total = add(total, square(weight))
    at = nextOctave(...at)
  }
  return div(sum, sqrt(total))
}

/** About -1..1. */
export const fractalNoise = (at: Pair, count: Scalar, seed: Scalar): Scalar =>
  octaves(at, count, (x, y) => gradientNoise(x, y, seed))

const crest = routine('crest', (noise: Scalar) => sub(square(sub(1, min(abs(noise), 1))), 0.55))

/** About -1..1, with sharp crests where plain noise crosses zero. */
export const ridgedNoise = (at: Pair, count: Scalar, seed: Scalar): Scalar =>
  octaves(at, count, (x, y) => crest(gradientNoise(x, y, seed)))

/** Finds the nearest of a jittered lattice of sites: its distance, the next one's, its offset, its tone. */
export const nearestSite = routine('nearestSite', (x: Scalar, y: Scalar, jitter: Scalar, seed: Scalar) => {
  const [column, row] = [floor(x), floor(y)]
  const [u, v] = [sub(sub(x, column), 0.5), sub(sub(y, row), 0.5)]
  const [columnKey, rowKey] = cellKeys(column, row, seed)
  const spread = unit(jitter)
  let [first, second, offsetX, offsetY, tone]: Scalar[] = [9, 9, 0, 0, 0]
  for (const down of [-1, 0, 1]) {
    for (const right of [-1, 0, 1]) {
      const hash = scramble(addInt(columnKey, right * COLUMN_STRIDE), addInt(rowKey, down * ROW_STRIDE))
      const dx = sub(sub(u, right), mul(draw(hash, 0), spread))
      const dy = sub(sub(v, down), mul(draw(hash, 1), spread))
      const distance = add(square(dx), square(dy))
      offsetX = ifLess(distance, first, dx, offsetX)
      offsetY = ifLess(distance, first, dy, offsetY)
      tone = ifLess(distance, first, draw(hash, 2), tone)
      second = min(max(distance, first), second)
      first = min(distance, first)
    }
  }
  return [sqrt(first), sqrt(second), offsetX, offsetY, add(tone, 0.5)] as const
})
