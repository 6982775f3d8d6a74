// Escape-time, orbit-trap and folding fractals.
import { loop, type Scalar } from '../graph.ts'
import { abs, add, div, ifLess, length, max, min, mul, scaleAdd, sqrt, sub } from '../math/basic.ts'
import { dot, heading, product, relativeTo, scaled, shifted, type Pair } from '../math/plane.ts'
import { angleOf, log2, TURN } from '../math/transcendental.ts'
import { amount, define, pattern, scale, turns, whole, type Definition } from './definition.ts'

const STEPS = 48
const ESCAPED = 256

const escape = loop(
  'escape',
  STEPS,
  (x: Scalar, y: Scalar, count: Scalar, least: Scalar, cx: Scalar, cy: Scalar) => {
    const next = shifted(product([x, y], [x, y]), [cx, cy])
    return {
      next: [...next, add(count, 1), min(dot(next, next), least)],
      goOn: sub(ESCAPED, dot([x, y], [x, y])),
    }
  },
)

/** Rises from 0 far away to 1 at the set, without steps. Inside, it shows how near the orbit came to the centre. */
function escapeTime(start: Pair, constant: Pair): Scalar {
  const [x, y, count, least] = escape(...start, 0, 1, ...constant)
  const size = dot([x, y], [x, y])
  const smooth = sub(count, log2(div(log2(size), Math.log2(ESCAPED))))
  const inside = scaleAdd(sqrt(least), 1.6, 0.45)
  return ifLess(size, ESCAPED, inside, sqrt(mul(max(sub(smooth, 2), 0), 1 / (STEPS - 2))))
}

/** A point by the edge of the Mandelbrot set's heart, where Julia sets are at their richest. */
function nearHeart(around: Scalar, outward: Scalar): Pair {
  const half = scaled(heading(around), mul(add(1, outward), 0.5))
  return relativeTo(half, product(half, half))
}

const trapped = loop(
  'trapped',
  12,
  (
    x: Scalar,
    y: Scalar,
    nearest: Scalar,
    left: Scalar,
    cx: Scalar,
    cy: Scalar,
    tx: Scalar,
    ty: Scalar,
    radius: Scalar,
  ) => {
    const next = shifted(product([x, y], [x, y]), [cx, cy])
    const distance = abs(sub(length(...relativeTo(next, [tx, ty])), radius))
    return {
      next: [...next, min(distance, nearest), sub(left, 1)],
      goOn: min(left, sub(ESCAPED, dot(next, next))),
    }
  },
)

const invertAndFold = loop(
  'invertAndFold',
  9,
  (x: Scalar, y: Scalar, sum: Scalar, left: Scalar, cx: Scalar, cy: Scalar) => {
    const size = add(dot([x, y], [x, y]), 0.02)
    const next = relativeTo(scaled([abs(x), abs(y)], div(1, size)), [cx, cy])
    return { next: [...next, add(sum, div(1, add(1, size))), sub(left, 1)], goOn: left }
  },
)

const foldAndLog = loop(
  'foldAndLog',
  12,
  (x: Scalar, y: Scalar, sum: Scalar, left: Scalar, cx: Scalar, cy: Scalar) => {
    const logarithm: Pair = [
      mul(log2(add(dot([x, y], [x, y]), 0.002)), Math.LN2 / 2),
      mul(angleOf(x, abs(y)), TURN),
    ]
    const next = shifted(logarithm, [cx, cy])
    return { next: [...next, add(sum, length(...next)), sub(left, 1)], goOn: left }
  },
)

const around = amount('around', 0.08, 0.5)
const outward = amount('outward', -0.02, 0.2)

export const fractals: Definition[] = [
  define(
    'julia',
    'field',
    'Escape time for a Julia set, whose constant lies around and outward from the Mandelbrot set’s heart.',
    [around, outward],
    pattern((at, angle, gap) => escapeTime(scaled(at, 1.1), nearHeart(angle, gap))),
  ),
  define(
    'mandelbrot',
    'field',
    'Escape time for the Mandelbrot set, centred on its heart’s edge.',
    [around, scale('zoom', 1, 8)],
    pattern((at, angle, zoom) =>
      escapeTime([0, 0], shifted(scaled(at, div(1, zoom)), nearHeart(angle, 0.1))),
    ),
  ),
  define(
    'orbit-trap',
    'field',
    'How near a Julia orbit comes to a circle.',
    [around, outward, turns('place'), amount('radius', 0, 0.8), whole('steps', 3, 12)],
    pattern((at, angle, gap, place, radius, steps) => {
      const trap = scaled(heading(place), 0.5)
      return sqrt(trapped(...scaled(at, 1.1), 4, steps, ...nearHeart(angle, gap), ...trap, radius)[2])
    }),
  ),
  define(
    'filigree',
    'field',
    'Folds and inverts the plane into nested arcs.',
    [amount('x', 0.3, 1.1), amount('y', 0.2, 1), whole('steps', 4, 9)],
    pattern((at, x, y, steps) => scaleAdd(invertAndFold(...at, 0, steps, x, y)[2], div(2.6, steps), -0.8)),
  ),
  define(
    'brocade',
    'field',
    'Folds the plane and takes its logarithm, giving scrolls within scrolls.',
    [amount('x', -0.3, 0.5), amount('y', -1.6, -0.4), whole('steps', 6, 12)],
    pattern(([x, y], cx, cy, steps) => scaleAdd(foldAndLog(y, x, 0, steps, cx, cy)[2], div(2, steps), -1.7)),
  ),
]
