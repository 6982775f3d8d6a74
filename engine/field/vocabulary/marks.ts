// Ways to turn a smooth field into marks: bands, lines, dots and brush strokes.
import { loop, routine, type Scalar } from '../graph.ts'
import {
  abs,
  add,
  bounce,
  div,
  floor,
  fract,
  ifLess,
  length,
  max,
  min,
  mix,
  mul,
  round,
  scaleAdd,
  smoothstep,
  sqrt,
  square,
  sub,
  unit,
} from '../math/basic.ts'
import { mapTriple } from '../math/colour.ts'
import { cellChances } from '../math/integer.ts'
import { gradientNoise } from '../math/noise.ts'
import { dot, heading, product, relativeTo, scaled, shifted, type Pair } from '../math/plane.ts'
import { cosTurns, sinTurns } from '../math/transcendental.ts'
import {
  amount,
  channelwise,
  define,
  field,
  grey,
  heightOf,
  numbersAt,
  painted,
  pattern,
  picture,
  plain,
  scale,
  seed,
  slopeOf,
  turns,
} from './definition.ts'
import type { Definition } from './definition.ts'
import { hexOffset } from './symmetry.ts'

const edge = routine('edge', (inside: Scalar, softness: Scalar) =>
  smoothstep(mul(softness, -1), softness, inside),
)

// Tries lattice after lattice of dabs, topmost first, until one covers the point.
const findDab = loop(
  'findDab',
  10,
  (
    across: Scalar,
    along: Scalar,
    dx: Scalar,
    dy: Scalar,
    chance: Scalar,
    layer: Scalar,
    x: Scalar,
    y: Scalar,
    bend: Scalar,
    key: Scalar,
  ) => {
    const [u, v] = [scaleAdd(layer, 0.7549, x), scaleAdd(layer, 0.5698, y)]
    const offset: Pair = [sub(fract(u), 0.5), sub(fract(v), 0.5)]
    const [tilt, shade] = cellChances(floor(u), floor(v), add(key, layer))
    const [centreX, centreY] = scaled(relativeTo([x, y], offset), bend)
    const current = add(sinTurns(scaleAdd(key, 0.37, centreX)), sinTurns(scaleAdd(key, 0.59, centreY)))
    const [lengthwise, sideways] = product(
      offset,
      heading(add(mul(current, 0.11), mul(tilt, 0.06), mul(key, 0.13))),
    )
    return {
      next: [mul(sideways, 6), mul(lengthwise, 2.1), ...offset, shade, add(layer, 1)],
      goOn: sub(dabReach(across, along), 1),
    }
  },
)

/** Below 1 inside a dab. */
const dabReach = (across: Scalar, along: Scalar): Scalar => add(square(across), square(square(along)))

export const marks: Definition[] = [
  define(
    'stripes',
    'field',
    'Soft bands that follow the field.',
    [field(), scale('count', 1, 7)],
    channelwise((value, count) => scaleAdd(cosTurns(mul(value, count)), -0.5, 0.5)),
  ),
  define(
    'steps',
    'field',
    'Flattens the field into even levels.',
    [field(), scale('count', 3, 10)],
    channelwise((value, count) => div(round(mul(value, count)), count)),
  ),
  define(
    'scales',
    'field',
    'Bands that each fade across, like overlapping scales.',
    [field(), scale('count', 2, 9), amount('depth', 0.2, 0.7)],
    channelwise((value, count, depth) => mix(value, fract(mul(value, count)), depth)),
  ),
  define(
    'threshold',
    'field',
    '0 below a level and 1 above it.',
    [field(), amount('level', 0.3, 0.7), scale('softness', 0.005, 0.3)],
    channelwise((value, level, softness) => edge(sub(value, level), softness)),
  ),
  define(
    'contours',
    'field',
    'Lines of even width along the field’s levels.',
    [field(), scale('count', 3, 18), scale('width', 0.004, 0.014)],
    (_, at, subject, ...args) => {
      const [count, width] = numbersAt(at, args)
      const level = mul(grey(subject(at)), count)
      // Where levels crowd together the lines thin, and never merge into a blot.
      const half = min(mul(length(...slopeOf(heightOf(subject), at)), count, width), 0.25)
      return plain(edge(sub(half, abs(sub(fract(level), 0.5))), scaleAdd(half, 0.4, 1e-4)))
    },
  ),
  define(
    'engrave',
    'field',
    'Parallel lines that swell and rise with the field.',
    [field(), scale('count', 7, 18), turns(), amount('rise', 0, 0.4)],
    pattern((at, value, count, angle, rise) => {
      const line = bounce(mul(scaleAdd(value, rise, dot(at, heading(angle))), count, 2))
      return edge(sub(scaleAdd(bounce(value), 0.8, 0.08), line), 0.09)
    }),
  ),
  define(
    'dots',
    'field',
    'A halftone: dots that grow with the field.',
    [field(), scale('count', 7, 18)],
    (_, at, subject, density) => {
      const count = grey(density(at))
      const offset = hexOffset(...scaled(at, count))
      const value = unit(grey(subject(relativeTo(at, scaled(offset, div(1, count))))))
      return plain(edge(sub(scaleAdd(mul(value, sqrt(value)), 0.5, -0.01), length(...offset)), 0.025))
    },
  ),
  define(
    'brush',
    'picture',
    'Repaints a picture in dabs.',
    [picture(), scale('scale', 2.5, 7), seed],
    (scene, at, subject, ...args) => {
      const [size, key] = numbersAt(at, args)
      const [across, along, dx, dy, chance] = findDab(
        9,
        9,
        0,
        0,
        0,
        0,
        ...scaled(at, size),
        div(0.3, size),
        key,
      )
      const covered = (inside: Scalar): Scalar => ifLess(dabReach(across, along), 1, inside, 0)
      const bristles = gradientNoise(scaleAdd(across, 2.2, mul(chance, 90)), mul(along, 0.45), key)
      const dip = shifted(scaled([dx, dy], -0.85), [mul(bristles, 0.22), mul(sub(chance, 0.5), 0.7)])
      const rgb = scene.paint(subject(shifted(at, scaled(dip, covered(div(1, size))))))
      const sheen = covered(add(mul(bristles, 0.09), mul(across, 0.035), mul(sub(chance, 0.5), 0.1)))
      return painted(mapTriple(rgb, (part) => scaleAdd(max(part, 0.25), sheen, part)))
    },
  ),
]
