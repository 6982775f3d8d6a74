// The noise, filters, warps and fractals that Sims' papers name. The papers do not define them
// exactly, so these definitions are Cultivar's own.
import { loop, type Scalar } from '../graph.ts'
import { abs, add, div, ifLess, length, mix, mul, scaleAdd, sqrt, square, sub, unit } from '../math/basic.ts'
import { mapTriple } from '../math/colour.ts'
import { fractalNoise } from '../math/noise.ts'
import { dot, product, relativeTo, scaled, shifted, turned, type Pair } from '../math/plane.ts'
import { angleOf, cos, power, sin, TURN } from '../math/transcendental.ts'
import {
  amount,
  colour,
  coordinate,
  define,
  eachChannel,
  field,
  grey,
  heightOf,
  numbersAt,
} from './definition.ts'
import { pattern, plain, scale, slopeOf, source, warp } from './definition.ts'
import type { Definition, Parameter, Source, Value } from './definition.ts'
import { mirrorTile } from './symmetry.ts'

const frequency = scale('frequency', 0.02, 0.2)
const octaves = amount('octaves', 1, 4)
const uv = [coordinate('u'), coordinate('v')]

function noise(name: string, about: string, coloured: boolean, warped: boolean): Definition {
  return define(name, 'field', about, [...(warped ? uv : []), frequency, octaves], (_, at, ...args) => {
    const [u, v] = warped ? args.map((arg) => arg(at)) : at.map(plain)
    const [rate, count] = numbersAt(at, args.slice(-2))
    const seeds: Value = coloured ? { rgb: [0, 1, 2] } : plain(0)
    return eachChannel([u, v, seeds], (x, y, seed) =>
      scaleAdd(fractalNoise(scaled([x, y], mul(rate, 50)), count, seed), 0.5, 0.5),
    )
  })
}

const TAPS = 16

/** A Gaussian-weighted sunflower of taps. Radii are in hundredths of a unit. */
function blurred(subject: Source, at: Pair, radius: Scalar): Value {
  const weights = Array.from({ length: TAPS }, (_, tap) => 1 - (0.8 * tap) / TAPS)
  const total = weights.reduce((sum, weight) => sum + weight)
  return weights.reduce<Value>((sum, weight, tap) => {
    const offset = turned([mul(radius, 0.01 * Math.sqrt((tap + 0.5) / TAPS)), 0], tap * 0.381966)
    const value = subject(shifted(at, offset))
    const { rgb } = eachChannel([value, sum], (part, before) => scaleAdd(part, weight / total, before))
    return { rgb, painted: value.painted }
  }, plain(0))
}

/** How squarely a surface of this slope faces the light, from -1 to 1. */
function facing(slope: Pair, [x, y, z]: Scalar[]): Scalar {
  const sizes = mul(add(dot(slope, slope), 1), add(square(x), square(y), square(z), 1e-9))
  return div(sub(z, dot(slope, [x, y])), sqrt(sizes))
}

const SIMS_REACH = 0.004
const simsSlope = (subject: Source, at: Pair): Pair => slopeOf(heightOf(subject), at, SIMS_REACH)

// Runs the system backwards: each turn undoes whichever map brings the point nearest the centre.
const undoMaps = loop(
  'undoMaps',
  5,
  (x: Scalar, y: Scalar, shade: Scalar, ...maps: Scalar[]) => {
    let best: Scalar[] = [0, 0, 1e30]
    for (let at = 0; at < maps.length; at += 4) {
      const moved = product(relativeTo([x, y], [maps[at], maps[at + 1]]), [maps[at + 2], maps[at + 3]])
      const distance = dot(moved, moved)
      best = [...moved, distance].map((part, index) => ifLess(distance, best[2], part, best[index]))
    }
    return { next: [best[0], best[1], add(shade, div(0.2, add(1, best[2])))] }
  },
  19,
)

function attractor(at: Pair, ...numbers: Scalar[]): Scalar {
  // Sims' arguments take any size, so sines bring each into a range where the maps contract.
  const maps = [0, 4, 8, 12].flatMap((first) => {
    const [angle, size, x, y] = numbers.slice(first, first + 4)
    const growth = scaleAdd(sin(size), 0.3, 1.9)
    return [mul(sin(x), 0.7), mul(sin(y), 0.7), mul(cos(angle), growth), mul(sin(angle), growth)]
  })
  return undoMaps(...at, 0, ...maps)[2]
}

const mapParameters: Parameter[] = [1, 2, 3, 4].flatMap((map) =>
  ['angle', 'size', 'x', 'y'].map((name) => amount(`${name}${map}`, -3, 3)),
)

export const sims: Definition[] = [
  noise(
    'bw-noise',
    'Grey noise. A frequency of 0.02 is one feature per unit; up to 8 octaves.',
    false,
    false,
  ),
  noise('color-noise', 'Separate noise in each channel.', true, false),
  noise('warped-bw-noise', 'Grey noise at the coordinates u and v.', false, true),
  noise('warped-color-noise', 'Colour noise at the coordinates u and v.', true, true),
  define(
    'blur',
    'any',
    'The weighted mean of 16 points within the radius, in hundredths of a unit.',
    [source(), scale('radius', 0.5, 6)],
    (_, at, subject, radius) => blurred(subject, at, grey(radius(at))),
  ),
  define(
    'band-pass',
    'field',
    'The detail between two blurs, about mid grey.',
    [field(), scale('fine', 0.5, 3), scale('coarse', 3, 12)],
    (_, at, subject, ...radii) =>
      eachChannel(
        numbersAt(at, radii).map((radius) => blurred(subject, at, radius)),
        (fine, coarse) => scaleAdd(sub(fine, coarse), 4, 0.5),
      ),
  ),
  define('grad-mag', 'field', 'A quarter of the steepness.', [field()], (_, at, subject) =>
    plain(mul(length(...simsSlope(subject, at)), 0.25)),
  ),
  define('grad-dir', 'field', 'The uphill direction, as 0 to 1.', [field()], (_, at, subject) =>
    plain(add(angleOf(...simsSlope(subject, at)), 0.5)),
  ),
  define(
    'grad-direction',
    'field',
    'Lights the field as a landscape, from the upper left moved by x and y.',
    [field(), amount('x', -2, 2), amount('y', -2, 2)],
    (_, at, subject, ...light) => {
      const [x, y] = numbersAt(at, light)
      return plain(facing(scaled(simsSlope(subject, at), 0.25), [sub(x, 0.6), add(y, 0.6), 0.7]))
    },
  ),
  define(
    'bump',
    'field',
    'Blends two colours by the light on a landscape. The light comes from x, y and z.',
    [field(), colour('gain'), amount('lift', 0, 1), colour('dark'), colour('light')].concat(
      ['x', 'y', 'z'].map((name) => amount(name, 0.2, 3)),
    ),
    (_, at, subject, gain, lift, dark, light, ...from) => {
      const slope = simsSlope(subject, at)
      const direction = numbersAt(at, from)
      return eachChannel([gain(at), lift(at), dark(at), light(at)], (by, extra, shadow, lit) =>
        mix(shadow, lit, unit(add(facing(scaled(slope, mul(by, 0.5)), direction), mul(extra, 0.25)))),
      )
    },
  ),
  define(
    'color-grad',
    'field',
    'The slope in one direction, measured over a reach in hundredths of a unit, and tinted.',
    [field(), amount('angle', 0, 6.3), scale('reach', 0.5, 4), colour('tint'), scale('contrast', 0.5, 3)],
    (_, at, subject, angle, reach, tint, contrast) => {
      const [radians, span] = numbersAt(at, [angle, reach])
      const step = turned([0, mul(span, 0.01)], div(radians, TURN))
      const sides = [subject(shifted(at, step)), subject(relativeTo(at, step))]
      return eachChannel([...sides, tint(at), contrast(at)], (ahead, behind, by, exponent) => {
        const rise = sub(ahead, behind)
        const size = mul(power(mul(abs(rise), 2), div(1, exponent)), by)
        return ifLess(rise, 0, mul(size, -1), size)
      })
    },
  ),
  define('ifs', 'field', 'Nearness to the fractal of four maps.', mapParameters, pattern(attractor)),
  define(
    'warped-ifs',
    'field',
    'The same fractal at the coordinates u and v.',
    [...uv, ...mapParameters],
    pattern((_, u, v, ...maps) => attractor([u, v], ...maps)),
  ),
  define(
    'warp-abs',
    'any',
    'The source at the coordinates u and v.',
    [source(), ...uv],
    warp((_, u, v) => [u, v]),
  ),
  define(
    'warp-rel',
    'any',
    'The source displaced by dx and dy.',
    [source(), field('dx'), field('dy')],
    warp((at, dx, dy) => shifted(at, [dx, dy])),
  ),
  define(
    'warp-by-grad',
    'any',
    'The source as if seen through glass of the given height.',
    [source(), field('height'), scale('amount', 0.01, 0.15)],
    (_, at, subject, height, by) => subject(shifted(at, scaled(simsSlope(height, at), grey(by(at))))),
  ),
  define(
    'kaleidoscope',
    'field',
    'The source between three mirrors, turned by an angle in radians and tinted.',
    [scale('scale', 0.7, 3), amount('angle', 0, 6.3), field('source'), colour('tint')],
    (_, at, size, angle, subject, tint) => {
      const inside = mirrorTile(scaled(at, grey(size(at))), 3)
      const { rgb } = subject(turned(scaled(inside, 2), div(grey(angle(at)), TURN)))
      return { rgb: mapTriple(tint(at).rgb, (part, channel) => mul(part, rgb[channel])) }
    },
  ),
]
