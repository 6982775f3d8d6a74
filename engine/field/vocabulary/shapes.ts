// Signed distances: negative inside a shape, positive outside.
import type { Scalar } from '../graph.ts'
import {
  abs,
  add,
  clamp,
  div,
  length,
  max,
  min,
  mul,
  neg,
  smoothMin,
  smoothstep,
  sqrt,
  square,
  sub,
  unit,
} from '../math/basic.ts'
import { dot, scaled, wedge, type Pair } from '../math/plane.ts'
import { angleOf, cosTurns, sinTurns } from '../math/transcendental.ts'
import {
  amount,
  define,
  pattern,
  scale,
  shape,
  whole,
  type Definition,
  type Parameter,
} from './definition.ts'

type Measure = (at: Pair, ...numbers: Scalar[]) => Scalar

const outlining = (name: string, about: string, parameters: Parameter[], measure: Measure): Definition =>
  define(name, 'shape', about, parameters, pattern(measure))

const shading = (
  name: string,
  about: string,
  reach: Parameter,
  shade: (distance: Scalar, by: Scalar) => Scalar,
): Definition =>
  define(
    name,
    'field',
    about,
    [shape(), reach],
    pattern((_, distance, by) => shade(distance, by)),
  )

const radius = scale('radius', 0.15, 0.85)
const pair = [shape('a'), shape('b'), scale('blend', 0.02, 0.5)]

function star(at: Pair, points: Scalar, tip: Scalar, waist: Scalar): Scalar {
  const [x, y] = wedge(...at, points)
  const half = div(0.5, points)
  const notch = scaled([sinTurns(half), cosTurns(half)], mul(tip, waist))
  const normal: Pair = [sub(tip, notch[1]), notch[0]]
  return div(dot([x, sub(y, tip)], normal), length(...normal))
}

export const coverage = (distance: Scalar, softness: Scalar): Scalar =>
  smoothstep(softness, neg(softness), distance)

export const shapes: Definition[] = [
  outlining('circle', 'A circle.', [radius], (at, size) => sub(length(...at), size)),
  outlining(
    'box',
    'A rectangle with rounded corners.',
    [scale('width', 0.05, 0.85), scale('height', 0.05, 0.85), amount('rounding', 0, 1)],
    ([x, y], width, height, rounding) => {
      const corner = mul(min(width, height), rounding)
      const [u, v] = [add(sub(abs(x), width), corner), add(sub(abs(y), height), corner)]
      return sub(add(length(max(u, 0), max(v, 0)), min(max(u, v), 0)), corner)
    },
  ),
  outlining('polygon', 'A regular polygon.', [whole('sides', 3, 8), radius], (at, sides, size) =>
    sub(wedge(...at, sides)[1], mul(size, 0.8)),
  ),
  outlining('star', 'A star.', [whole('points', 3, 12), radius, amount('waist', 0.3, 0.75)], star),
  outlining(
    'flower',
    'A circle with petals.',
    [whole('petals', 2, 12), radius, amount('depth', 0.05, 0.4)],
    (at, petals, size, depth) =>
      mul(
        sub(length(...at), mul(size, add(1, mul(depth, cosTurns(mul(angleOf(at[1], at[0]), petals)))))),
        0.7,
      ),
  ),
  outlining(
    'stroke',
    'A level line with round ends.',
    [scale('length', 0.3, 1.2), scale('width', 0.005, 0.06)],
    ([x, y], reach, width) => sub(length(sub(x, clamp(x, neg(reach), reach)), y), width),
  ),
  outlining('unite', 'Both shapes, melted together.', pair, (_, a, b, blend) => smoothMin(a, b, blend)),
  outlining('intersect', 'What the shapes share.', pair, (_, a, b, blend) =>
    neg(smoothMin(neg(a), neg(b), blend)),
  ),
  outlining('cut', 'The first shape less the second.', pair, (_, a, b, blend) =>
    neg(smoothMin(neg(a), b, blend)),
  ),
  outlining('outline', 'The rim of a shape.', [shape(), scale('width', 0.004, 0.08)], (_, distance, width) =>
    sub(abs(distance), width),
  ),
  shading('fill', '1 inside the shape and 0 outside.', scale('softness', 0.003, 0.2), coverage),
  shading('glow', 'Light that fades away from the rim.', scale('reach', 0.02, 0.25), (distance, reach) =>
    div(reach, add(reach, abs(distance))),
  ),
  shading(
    'inflate',
    'The height of the shape blown up like a cushion.',
    scale('reach', 0.08, 0.5),
    (distance, reach) => sqrt(sub(1, square(sub(1, unit(div(neg(distance), reach)))))),
  ),
  shading(
    'echo',
    'Rises steadily with the distance from the rim.',
    scale('reach', 0.3, 1.5),
    (distance, reach) => add(0.35, div(distance, reach)),
  ),
]
