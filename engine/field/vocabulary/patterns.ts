// Fields to start from: noise, cells, waves and tilings.
import { routine, type Scalar } from '../graph.ts'
import { abs, add, div, floor, fract, ifLess, length, min, mul, scaleAdd, sub } from '../math/basic.ts'
import { cellChances } from '../math/integer.ts'
import { fractalNoise, nearestSite, ridgedNoise } from '../math/noise.ts'
import { dot, heading, scaled, type Pair } from '../math/plane.ts'
import { angleOf, cosTurns, exp2 } from '../math/transcendental.ts'
import {
  amount,
  define,
  pattern,
  scale,
  seed,
  turns,
  whole,
  type Definition,
  type Parameter,
} from './definition.ts'
import { hexOffset } from './symmetry.ts'

type Measure = (at: Pair, ...numbers: Scalar[]) => Scalar

const measuring = (name: string, about: string, parameters: Parameter[], measure: Measure): Definition =>
  define(name, 'field', about, parameters, pattern(measure))

const noiseParameters = [scale('scale', 0.4, 3), amount('detail', 1, 5), seed]

function cellular(name: string, about: string, read: (site: readonly Scalar[]) => Scalar): Definition {
  return measuring(
    name,
    about,
    [scale('scale', 1.2, 6), amount('jitter', 0.3, 1), seed],
    (at, size, jitter, key) => read(nearestSite(...scaled(at, size), jitter, key)),
  )
}

const truchet = routine('truchet', (x: Scalar, y: Scalar, key: Scalar) => {
  const [flip] = cellChances(floor(x), floor(y), key)
  const [u, v] = [ifLess(flip, 0.5, fract(x), sub(1, fract(x))), fract(y)]
  const arc = (du: Scalar, dv: Scalar): Scalar => abs(sub(length(du, dv), 0.5))
  return sub(1, mul(min(arc(u, v), arc(sub(1, u), sub(1, v))), 2))
})

const quilt = routine('quilt', (x: Scalar, y: Scalar, key: Scalar) => {
  // About a third of the blocks are split in four.
  const [split] = cellChances(floor(x), floor(y), key)
  const [fineX, fineY] = scaled([x, y], ifLess(split, 0.35, 2, 1))
  const [kind, flipX, flipY] = cellChances(floor(fineX), floor(fineY), add(key, 1))
  const [ground, contrast] = cellChances(floor(fineX), floor(fineY), add(key, 2))
  const flipped = (position: Scalar, flip: Scalar): Scalar =>
    ifLess(flip, 0.5, fract(position), sub(1, fract(position)))
  const [u, v] = [flipped(fineX, flipX), flipped(fineY, flipY)]
  const quarter = length(u, v)
  const leaf = ifLess(quarter, 1, length(sub(1, u), sub(1, v)), 2)
  const disc = mul(length(sub(u, 0.5), sub(v, 0.5)), 2.6)
  const figure = ifLess(kind, 0.45, quarter, ifLess(kind, 0.65, add(u, v), ifLess(kind, 0.85, leaf, disc)))
  const shade = ifLess(figure, 1, fract(add(ground, scaleAdd(contrast, 0.6, 0.2))), ground)
  return mul(floor(mul(shade, 5)), 0.25)
})

function strata([x, y]: Pair, count: Scalar, height: Scalar, detail: Scalar, key: Scalar): Scalar {
  const layers = count as number
  let shade = mul(add(y, -0.2), 0.25)
  for (let layer = 1; layer <= layers; layer++) {
    const skyline = fractalNoise([mul(x, 1.3 - (0.7 * layer) / layers), layer * 5.3], detail, key)
    const depth = sub(scaleAdd(skyline, height, 0.55 - (1.25 * layer) / layers), y)
    // Each ridge pales toward its foot, as hills do in mist.
    const mist = mul(sub(exp2(mul(depth, -4)), 1), 0.2)
    shade = ifLess(0, depth, add(0.2 + (0.8 * layer) / layers, mist), shade)
  }
  return shade
}

export const patterns: Definition[] = [
  measuring(
    'noise',
    'Soft clouds. Detail counts octaves, up to 8.',
    noiseParameters,
    (at, size, detail, key) => scaleAdd(fractalNoise(scaled(at, size), detail, key), 0.62, 0.5),
  ),
  measuring('ridges', 'Noise with sharp crests.', noiseParameters, (at, size, detail, key) =>
    scaleAdd(ridgedNoise(scaled(at, size), detail, key), 0.85, 0.5),
  ),
  cellular('cells', 'Cellular noise: the distance to the nearest of scattered points.', ([first]) =>
    mul(first, 1.25),
  ),
  cellular('cracks', 'Falls to 0 along the borders between cells.', ([first, second]) =>
    mul(sub(second, first), 1.4),
  ),
  cellular('shards', 'One shade, by chance, for each cell.', (site) => site[4]),
  measuring('slope', 'Rises evenly in one direction.', [turns()], (at, angle) =>
    scaleAdd(dot(at, heading(angle)), 0.45, 0.5),
  ),
  measuring('radius', 'The distance from the centre.', [], (at) => length(...at)),
  measuring('rays', 'Spokes from the centre.', [whole('count', 1, 24)], (at, count) =>
    scaleAdd(cosTurns(mul(angleOf(at[1], at[0]), count)), 0.5, 0.5),
  ),
  measuring(
    'crystal',
    'Waves crossing from several directions, as in a quasicrystal.',
    [whole('count', 3, 9), scale('scale', 1.2, 4), turns('offset')],
    (at, count, size, offset) => {
      const directions = Array.from({ length: count as number }, (_, wave) =>
        heading(wave / (2 * (count as number))),
      )
      const waves = directions.map((along) => cosTurns(add(dot(at, scaled(along, size)), offset)))
      return scaleAdd(add(...waves), 0.32 / Math.sqrt(count as number), 0.5)
    },
  ),
  measuring(
    'plate',
    'A vibrating plate, as in Chladni figures.',
    [scale('m', 0.4, 1.5), scale('n', 1, 3), amount('balance', -1, 1)],
    ([x, y], m, n, balance) => {
      const mode = (a: Scalar, b: Scalar): Scalar => mul(cosTurns(mul(x, a)), cosTurns(mul(y, b)))
      return scaleAdd(scaleAdd(mode(n, m), balance, mode(m, n)), div(0.5, add(1, abs(balance))), 0.5)
    },
  ),
  measuring(
    'honeycomb',
    'The distance to the nearest point of a hexagonal grid.',
    [scale('scale', 1.5, 6)],
    (at, size) => mul(length(...hexOffset(...scaled(at, size))), 1.75),
  ),
  measuring(
    'truchet',
    'Quarter circles that join into winding paths.',
    [scale('scale', 1.5, 5), seed],
    (at, size, key) => truchet(...scaled(at, size), key),
  ),
  measuring(
    'quilt',
    'Blocks of arcs, triangles and discs in five shades.',
    [scale('scale', 1, 3), seed],
    (at, size, key) => quilt(...scaled(at, size), key),
  ),
  measuring(
    'strata',
    'Ridges behind ridges.',
    [whole('count', 3, 8), scale('height', 0.1, 0.45), amount('detail', 1, 4), seed],
    strata,
  ),
]
