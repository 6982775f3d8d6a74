// Points of the plane, which double as complex numbers.
import { routine, type Scalar } from '../graph.ts'
import { abs, add, div, length, max, min, mul, round, square, sub } from './basic.ts'
import { angleOf, cosTurns, sinTurns } from './transcendental.ts'

export type Pair = readonly [Scalar, Scalar]

export const scaled = ([x, y]: Pair, by: Scalar): Pair => [mul(x, by), mul(y, by)]
export const shifted = ([x, y]: Pair, [dx, dy]: Pair): Pair => [add(x, dx), add(y, dy)]
export const relativeTo = ([x, y]: Pair, [cx, cy]: Pair): Pair => [sub(x, cx), sub(y, cy)]
export const heading = (turns: Scalar): Pair => [cosTurns(turns), sinTurns(turns)]
export const dot = ([x, y]: Pair, [u, v]: Pair): Scalar => add(mul(x, u), mul(y, v))

const complexProduct = routine('product', (a: Scalar, b: Scalar, c: Scalar, d: Scalar): Pair => {
  return [sub(mul(a, c), mul(b, d)), add(mul(a, d), mul(b, c))]
})

export const product = (a: Pair, b: Pair): Pair => complexProduct(...a, ...b)
export const turned = (point: Pair, turns: Scalar): Pair => product(point, heading(turns))

export function quotient(a: Pair, [x, y]: Pair): Pair {
  return scaled(product(a, [x, mul(y, -1)]), div(1, max(add(square(x), square(y)), 1e-12)))
}

/** Mirrors whatever lies behind the line through the origin whose normal is given. */
export function reflected(point: Pair, normal: Pair): Pair {
  return relativeTo(point, scaled(normal, mul(2, min(dot(point, normal), 0))))
}

/** Folds the plane into one mirrored wedge of `count`, whose spine points up. */
export const wedge = routine('wedge', (x: Scalar, y: Scalar, count: Scalar): Pair => {
  const sector = mul(angleOf(y, x), count)
  const [along, across] = scaled(heading(div(abs(sub(sector, round(sector))), count)), length(x, y))
  return [across, along]
})
