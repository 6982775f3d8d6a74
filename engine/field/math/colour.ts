// Colour spaces. OKLab is Björn Ottosson's perceptual space; RGB is always sRGB in 0..1.
import { LRUCache } from 'lru-cache'
import { routine, type Scalar } from '../graph.ts'
import { abs, add, bounce, finite, fract, ifLess, mix, mul, smoothstep, sub, unit } from './basic.ts'
import { turned } from './plane.ts'
import { power } from './transcendental.ts'

export type Triple = readonly [Scalar, Scalar, Scalar]

export const mapTriple = ([a, b, c]: Triple, change: (part: Scalar, at: number) => Scalar): Triple => [
  change(a, 0),
  change(b, 1),
  change(c, 2),
]

function transform(rows: readonly (readonly number[])[], vector: Triple): Triple {
  return mapTriple(vector, (_, row) => add(...vector.map((part, column) => mul(part, rows[row][column]))))
}

export const toLinear = routine('toLinear', (c: Scalar) =>
  ifLess(c, 0.04045, mul(c, 1 / 12.92), power(mul(add(c, 0.055), 1 / 1.055), 2.4)),
)
const fromLinear = (c: Scalar): Scalar =>
  ifLess(c, 0.0031308, mul(c, 12.92), sub(mul(power(c, 1 / 2.4), 1.055), 0.055))

const CONES_FROM_RGB = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
]
const LAB_FROM_CONES = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
]
const CONES_FROM_LAB = [
  [1, 0.3963377774, 0.2158037573],
  [1, -0.1055613458, -0.0638541728],
  [1, -0.0894841775, -1.291485548],
]
const RGB_FROM_CONES = [
  [4.0767416621, -3.3077115913, 0.2309699292],
  [-1.2684380046, 2.6097574011, -0.3413193965],
  [-0.0041960863, -0.7034186147, 1.707614701],
]

export const rgbToLab = routine('rgbToLab', (r: Scalar, g: Scalar, b: Scalar) => {
  const cones = transform(
    CONES_FROM_RGB,
    mapTriple([r, g, b], (c) => toLinear(unit(c))),
  )
  return transform(
    LAB_FROM_CONES,
    mapTriple(cones, (c) => power(c, 1 / 3)),
  )
})

/** Colours beyond sRGB come out beyond 0..1. */
export const labToRgb = routine('labToRgb', (l: Scalar, a: Scalar, b: Scalar) => {
  const cones = mapTriple(transform(CONES_FROM_LAB, [l, a, b]), (c) => mul(c, c, c))
  return mapTriple(transform(RGB_FROM_CONES, cones), fromLinear)
})

export const turnHue = ([l, a, b]: Triple, turns: Scalar): Triple => [l, ...turned([a, b], turns)]

export const hsvToRgb = routine('hsvToRgb', (hue: Scalar, saturation: Scalar, value: Scalar): Triple => {
  const sixths = mul(fract(hue), 6)
  const channel = (pure: Scalar): Scalar => mul(value, mix(1, unit(pure), unit(saturation)))
  return [
    channel(sub(abs(sub(sixths, 3)), 1)),
    channel(sub(2, abs(sub(sixths, 2)))),
    channel(sub(2, abs(sub(sixths, 4)))),
  ]
})

function hexToRgb(hex: string): Triple {
  return mapTriple([0, 0, 0], (_, at) => parseInt(hex.slice(1 + 2 * at, 3 + 2 * at), 16) / 255)
}

const rampStage = routine(
  'rampStage',
  (position: Scalar, stage: Scalar, l: Scalar, a: Scalar, b: Scalar, dl: Scalar, da: Scalar, db: Scalar) => {
    const past = sub(position, stage)
    // Half eased: straight lines crease at each colour, and full easing shows plateaus.
    const share = mul(add(unit(past), smoothstep(0, 1, past)), 0.5)
    return [add(l, mul(dl, share)), add(a, mul(da, share)), add(b, mul(db, share))] as const
  },
)

/** The OKLab colour at a position along evenly spaced stops. Beyond 0..1 the ramp runs back again. */
export function ramp(stops: readonly Triple[], position: Scalar): Triple {
  const along = mul(bounce(finite(position)), stops.length - 1)
  return stops.slice(1).reduce((colour, stop, stage) => {
    const change = mapTriple(stop, (part, at) => sub(part, stops[stage][at]))
    return rampStage(along, stage, ...colour, ...change)
  }, stops[0])
}

// Siblings mostly share their colours, and folding one takes hundreds of steps.
const labs = new LRUCache<string, Triple>({ max: 500, memoMethod: (hex) => rgbToLab(...hexToRgb(hex)) })

export const hexToLab = (hex: string): Triple => labs.memo(hex)
