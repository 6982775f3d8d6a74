// Noise in three dimensions.
import { routine, type Scalar } from '../graph.ts'
import { add, floor, max, min, mul, sqrt, square, sub } from './basic.ts'
import type { Triple } from './colour.ts'
import { addInt, cellKeys, COLUMN_STRIDE, draw, LAYER_STRIDE, ROW_STRIDE, scramble } from './integer.ts'
import { gradientNoise } from './noise.ts'

export const lengthOf = (point: Triple): Scalar => sqrt(add(...point.map(square)))

/** About -1..1: plane noise along each axis, each sheared by the third coordinate. */
export function noiseInSpace([x, y, z]: Triple, seed: number): Scalar {
  const plane = (u: Scalar, v: Scalar, w: Scalar, at: number): Scalar =>
    gradientNoise(add(u, mul(w, 0.35), 0.31), add(v, 0.57), seed + at)
  return mul(add(plane(x, y, z, 0), plane(y, z, x, 1), plane(z, x, y, 2)), 0.6)
}

/** The distances to the nearest two of a jittered lattice of sites. */
export const nearestInSpace = routine('nearestInSpace', (x: Scalar, y: Scalar, z: Scalar, seed: Scalar) => {
  const cell = [x, y, z].map(floor)
  const within = [x, y, z].map((part, axis) => sub(sub(part, cell[axis]), 0.5))
  const [columnKey, rowKey] = cellKeys(cell[0], cell[1], add(cell[2], seed))
  let [first, second]: Scalar[] = [9, 9]
  for (let neighbour = 0; neighbour < 27; neighbour++) {
    const step = [1, 3, 9].map((place) => (Math.floor(neighbour / place) % 3) - 1)
    const hash = scramble(
      addInt(columnKey, step[0] * COLUMN_STRIDE),
      addInt(rowKey, step[1] * ROW_STRIDE + step[2] * LAYER_STRIDE),
    )
    const distance = add(
      ...([0, 1, 2] as const).map((axis) =>
        square(sub(sub(within[axis], step[axis]), mul(draw(hash, axis), 0.8))),
      ),
    )
    second = min(max(distance, first), second)
    first = min(distance, first)
  }
  return [sqrt(first), sqrt(second)] as const
})
