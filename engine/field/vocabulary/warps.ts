// Functions that move, bend and cut up the plane.
import type { Scalar } from '../graph.ts'
import { add, bounce, div, length, max, mul, scaleAdd, sqrt, sub } from '../math/basic.ts'
import { fractalNoise, nearestSite } from '../math/noise.ts'
import {
  dot,
  heading,
  quotient,
  relativeTo,
  scaled,
  shifted,
  turned,
  wedge,
  type Pair,
} from '../math/plane.ts'
import { angleOf, exp2, log2, power, sinTurns } from '../math/transcendental.ts'
import { amount, define, field, scale, seed, source, turns, warp, whole } from './definition.ts'
import type { Definition, Parameter } from './definition.ts'

type Move = (at: Pair, ...numbers: Scalar[]) => Pair

const moving = (name: string, about: string, parameters: Parameter[], move: Move): Definition =>
  define(name, 'any', about, [source(), ...parameters], warp(move))

/** Runs from -1 to 1 and back once per unit, so that a coordinate which wraps leaves no seam. */
const zigzag = (position: Scalar): Scalar => scaleAdd(bounce(mul(position, 2)), 2, -1)

/** Log-polar coordinates, sheared by a whole number of repeats so that the arms join up. */
function spiral(at: Pair, arms: Scalar, twist: Scalar): Pair {
  const [around, outward] = [angleOf(...at), mul(log2(dot(at, at)), Math.LN2 / (4 * Math.PI))]
  return [
    zigzag(sub(mul(around, arms), mul(outward, twist))),
    zigzag(add(mul(around, twist), mul(outward, arms))),
  ]
}

export const warps: Definition[] = [
  moving('move', 'Moves the source.', [amount('x', -0.7, 0.7), amount('y', -0.7, 0.7)], (at, x, y) =>
    relativeTo(at, [x, y]),
  ),
  moving('turn', 'Turns the source clockwise.', [turns()], turned),
  moving('zoom', 'Enlarges the source.', [scale('factor', 0.5, 2)], (at, factor) =>
    scaled(at, div(1, factor)),
  ),
  moving('stretch', 'Widens the source and flattens it.', [scale('factor', 0.4, 2.5)], ([x, y], factor) => [
    div(x, factor),
    mul(y, factor),
  ]),
  moving(
    'marble',
    'Domain warping: pushes the source about with noise.',
    [scale('amount', 0.05, 0.9), scale('scale', 0.4, 2.5), amount('detail', 1, 3), seed],
    (at, by, size, detail, key) => {
      const push = (offset: number): Scalar => fractalNoise(scaled(at, size), detail, add(key, offset))
      return shifted(at, scaled([push(10_000), push(20_000)], by))
    },
  ),
  moving(
    'displace',
    'Pushes the source in the direction that the field gives, in turns.',
    [field(), scale('amount', 0.03, 0.4)],
    (at, direction, by) => shifted(at, scaled(heading(direction), by)),
  ),
  moving(
    'swirl',
    'A whirlpool at the centre.',
    [amount('turns', -1.2, 1.2), scale('reach', 0.4, 1.3)],
    (at, by, reach) => turned(at, mul(by, exp2(div(dot(at, at), mul(reach, reach, -0.5))))),
  ),
  moving(
    'ripple',
    'Waves that run across the source.',
    [scale('height', 0.02, 0.25), scale('count', 0.4, 3)],
    ([x, y], by, count) => [x, scaleAdd(sinTurns(mul(x, count)), by, y)],
  ),
  moving('lens', 'Swells the centre, as in a glass ball.', [scale('radius', 0.5, 1.3)], (at, radius) => {
    const depth = sqrt(max(sub(1, div(dot(at, at), mul(radius, radius))), 0))
    return scaled(at, div(2, add(1, mul(depth, 2.2))))
  }),
  moving('polar', 'Wraps the source around the centre.', [whole('count', 1, 12)], (at, count) => [
    zigzag(mul(angleOf(at[1], at[0]), count)),
    scaleAdd(length(...at), 2, -1),
  ]),
  moving(
    'spiral',
    'Repeats the source along a logarithmic spiral.',
    [whole('arms', 1, 8), whole('twist', -5, 5)],
    spiral,
  ),
  moving(
    'inversion',
    'Turns the plane inside out about a circle.',
    [scale('radius', 0.4, 1.2)],
    (at, radius) => scaled(at, div(mul(radius, radius), add(dot(at, at), 0.02))),
  ),
  moving(
    'mobius',
    'A conformal map that sends the centre to one pole and infinity to another.',
    [scale('gap', 0.3, 0.9)],
    (at, gap) => quotient(relativeTo(at, [gap, 0]), shifted(at, [gap, 0])),
  ),
  moving('power', 'The conformal map z to a whole power.', [whole('exponent', 2, 6)], (at, exponent) =>
    scaled(heading(mul(angleOf(...at), exponent)), power(mul(length(...at), 0.9), exponent)),
  ),
  moving(
    'ring',
    'Repeats the source around a circle.',
    [whole('count', 3, 16), amount('radius', 0.2, 0.8)],
    (at, count, radius) => relativeTo(wedge(...at, count), [0, radius]),
  ),
  moving(
    'mosaic',
    'Flat cells, each of the colour at its centre.',
    [scale('scale', 4, 16), seed],
    (at, size, key) => {
      const [, , x, y] = nearestSite(...scaled(at, size), 0.9, key)
      return relativeTo(at, scaled([x, y], div(1, size)))
    },
  ),
  moving(
    'scatter',
    'A copy in each of many cells, turned and sized by chance.',
    [scale('scale', 1.2, 4), seed],
    (at, size, key) => {
      const [, , x, y, chance] = nearestSite(...scaled(at, size), 0.55, key)
      return turned(scaled([x, y], scaleAdd(chance, 2.2, 2.2)), mul(chance, 37))
    },
  ),
]
