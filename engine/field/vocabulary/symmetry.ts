// Mirrors, rosettes and wallpaper groups.
import { loop, routine, type Scalar } from '../graph.ts'
import { abs, add, bounce, div, ifLess, max, min, mul, round, sqrt, sub } from '../math/basic.ts'
import {
  dot,
  heading,
  product,
  reflected,
  relativeTo,
  scaled,
  shifted,
  wedge,
  type Pair,
} from '../math/plane.ts'
import { amount, define, scale, source, turns, warp, whole, type Definition } from './definition.ts'

const ROOT3 = Math.sqrt(3)

/** The offset from the nearest point of a hexagonal lattice of unit spacing. */
export const hexOffset = routine('hexOffset', (x: Scalar, y: Scalar): Pair => {
  const wrap = (u: Scalar, v: Scalar): Pair => [sub(u, round(u)), sub(v, mul(round(div(v, ROOT3)), ROOT3))]
  const [a, b] = [wrap(x, y), wrap(add(x, 0.5), add(y, ROOT3 / 2))]
  const nearer = (part: 0 | 1): Scalar => ifLess(dot(a, a), dot(b, b), a[part], b[part])
  return [nearer(0), nearer(1)]
})

/** Folds the plane into the triangle of the group p3m1, p4m or p6m. */
export function mirrorTile([x, y]: Pair, order: number): Pair {
  if (order === 4) {
    const [u, v] = [bounce(mul(x, 2)), bounce(mul(y, 2))]
    return scaled([min(u, v), max(u, v)], 0.5)
  }
  return wedge(...hexOffset(x, y), order)
}

/** Sums a wave over every rotation of its lattice vector (after Frank Farris), which leaves no seams. */
function waveSum(at: Pair, order: number, vector: Pair, offset: Scalar): Pair {
  let sum: Pair = [0, 0]
  for (let step = 0; step < order; step++) {
    sum = shifted(sum, heading(add(dot(at, product(vector, heading(step / order))), offset)))
  }
  return scaled(sum, 1 / order)
}

const ORDERS = [2, 3, 4, 6]

function wallpaper(at: Pair, group: Scalar, size: Scalar, twist: Scalar): Pair {
  const order = ORDERS[(group as number) - 1]
  const point = scaled(at, size)
  // A lattice vector off every mirror line is what makes the pattern swirl one way.
  const skew: Pair = order === 2 ? [1, 1] : order === 4 ? [2, 1] : [2.5, ROOT3 / 2]
  return shifted(waveSum(point, order, [1, 0], 0), scaled(waveSum(point, order, skew, add(twist, 0.25)), 0.6))
}

const foldAgain = loop(
  'foldAgain',
  6,
  (x: Scalar, y: Scalar, left: Scalar, c: Scalar, s: Scalar, gap: Scalar) => ({
    next: [...product([sub(abs(x), gap), sub(abs(y), gap)], [c, s]), sub(left, 1)],
    goOn: left,
  }),
)

// Reflects in the three sides of a hyperbolic triangle until the point lies inside it.
const intoTriangle = loop(
  'intoTriangle',
  12,
  (x: Scalar, y: Scalar, nx: Scalar, ny: Scalar, centre: Scalar, radius2: Scalar) => {
    const [u, v] = reflected([x, abs(y)], [nx, ny])
    const offset = relativeTo([u, abs(v)], [centre, 0])
    const next = shifted(scaled(offset, max(div(radius2, dot(offset, offset)), 1)), [centre, 0])
    return { next, goOn: sub(add(abs(sub(next[0], x)), abs(sub(next[1], y))), 1e-5) }
  },
)

function hyperbolic(at: Pair, sides: Scalar, meeting: Scalar): Pair {
  const [cosP, sinP] = heading(0.5 / (sides as number))
  const [cosQ] = heading(0.5 / (meeting as number))
  const radius2 = div(mul(sinP, sinP), sub(mul(cosQ, cosQ), mul(sinP, sinP)))
  const centre = sqrt(add(radius2, 1))
  // The world outside the disc is its mirror image.
  const inside = scaled(at, div(1, max(dot(at, at), 1)))
  const [x, y] = intoTriangle(...inside, sinP, mul(cosP, -1), centre, radius2)
  return scaled([x, y], 2.5)
}

export const symmetry: Definition[] = [
  define(
    'mirror',
    'any',
    'Reflects the right half onto the left.',
    [source()],
    warp(([x, y]) => [abs(x), y]),
  ),
  define(
    'mandala',
    'any',
    'Mirrors one wedge around the centre.',
    [source(), whole('count', 2, 16)],
    warp((at, count) => wedge(...at, count)),
  ),
  define(
    'tiles',
    'any',
    'Mirror wallpaper. Groups 1 to 4 are pmm, p3m1, p4m and p6m.',
    [source(), whole('group', 1, 4), scale('scale', 0.5, 1.6)],
    warp((at, group, size) => {
      const order = ORDERS[(group as number) - 1]
      const [x, y] = scaled(at, size)
      return order === 2 ? [bounce(mul(x, 2)), bounce(mul(y, 1.4))] : scaled(mirrorTile([x, y], order), 2)
    }),
  ),
  define(
    'wallpaper',
    'any',
    'Flowing wallpaper with rotations and no mirrors. Groups 1 to 4 are p2, p3, p4 and p6.',
    [source(), whole('group', 1, 4), scale('scale', 0.35, 0.9), amount('twist', -0.2, 0.2)],
    warp(wallpaper),
  ),
  define(
    'fold',
    'any',
    'Folds the plane in four and turns it, again and again.',
    [source(), whole('times', 1, 6), turns(), amount('gap', 0.1, 0.6)],
    warp((at, times, angle, gap) => {
      const [x, y] = foldAgain(...at, times, ...scaled(heading(angle), 1.2), gap)
      return [x, y]
    }),
  ),
  define(
    'hyperbolic',
    'any',
    'Tiles the unit disc with polygons that shrink toward its rim.',
    [source(), whole('sides', 4, 8), whole('meeting', 5, 8)],
    warp(hyperbolic),
  ),
]
