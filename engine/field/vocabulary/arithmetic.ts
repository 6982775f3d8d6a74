// Sims' Lisp functions, which treat numbers and colours alike.
import { routine, type Scalar } from '../graph.ts'
import * as basic from '../math/basic.ts'
import { add, div, finite, floor, ifLess, mix, mul, sub } from '../math/basic.ts'
import { hsvToRgb, mapTriple } from '../math/colour.ts'
import * as integer from '../math/integer.ts'
import { turned } from '../math/plane.ts'
import { angleOf, cos, log2, power, sin, TURN } from '../math/transcendental.ts'
import {
  channelwise,
  colour,
  define,
  eachChannel,
  field,
  grey,
  numbersAt,
  painted,
  scale,
  source,
} from './definition.ts'
import type { Definition } from './definition.ts'

type Combine = (...parts: Scalar[]) => Scalar

const unary = (name: string, about: string, combine: Combine): Definition =>
  define(name, 'field', about, [field('a')], channelwise(combine))
const binary = (name: string, about: string, combine: Combine): Definition =>
  define(name, 'field', about, [field('a'), field('b')], channelwise(combine))

// The lowest bits are dropped: they are rounding error, which differs between graphics drivers.
const significant = (a: Scalar): Scalar => integer.and(integer.bits(finite(a)), 0xffffff00)

function bitwise(name: string, about: string, combine: Combine): Definition {
  const onFloats = (a: Scalar, b: Scalar): Scalar =>
    finite(integer.fromBits(combine(significant(a), significant(b))))
  return binary(name, about, routine(`bitwise_${name}`, onFloats))
}

// Like exponents would cancel to almost nothing, so those that are shared are put back.
const exclusive: Combine = (a, b) => integer.or(integer.xor(a, b), integer.and(integer.and(a, b), 0x7f800000))

const modulo = routine('modulo', (a: Scalar, b: Scalar) => finite(sub(a, mul(b, floor(div(a, b))))))
const multiple = routine('multiple', (a: Scalar, b: Scalar) => finite(mul(b, basic.round(div(a, b)))))
const quotient = routine('quotient', (a: Scalar, b: Scalar) => finite(div(a, b)))

export const arithmetic: Definition[] = [
  binary('+', 'Sum.', add),
  binary('-', 'Difference.', sub),
  binary('*', 'Product.', mul),
  binary('/', 'Quotient, or 0 where b is 0.', quotient),
  binary('mod', 'Remainder, with the sign of b.', modulo),
  binary('min', 'The lesser.', basic.min),
  binary('max', 'The greater.', basic.max),
  unary('abs', 'Magnitude.', basic.abs),
  unary('invert', '1 - a.', (a) => sub(1, a)),
  binary('expt', 'The magnitude of a to the power b.', power),
  bitwise('and', 'The bits that both floats have.', integer.and),
  bitwise('or', 'The bits that either float has.', integer.or),
  bitwise('xor', 'The bits in which two floats differ, with the exponent bits of either.', exclusive),
  unary('sin', 'Sine, in radians.', sin),
  unary('cos', 'Cosine, in radians.', cos),
  define(
    'atan',
    'field',
    'The angle in radians whose tangent is a / b, times the gain.',
    [field('a'), { ...field('b'), omitted: 1 }, { ...scale('gain', 0.3, 1.5), omitted: 1 }],
    channelwise((a, b, gain) => mul(angleOf(b, a), mul(gain, TURN))),
  ),
  define(
    'log',
    'field',
    'The logarithm of the magnitude of a, in base b.',
    [field('a'), { ...field('b'), omitted: Math.E }],
    channelwise((a, b) => quotient(log2(a), log2(b))),
  ),
  define(
    'round',
    'field',
    'The multiple of b nearest to a.',
    [field('a'), { ...field('b'), omitted: 1 }],
    channelwise(multiple),
  ),
  define(
    'if',
    'field',
    'The first where the test is above 0, else the second.',
    [field('test'), field('first'), field('second')],
    channelwise((test, first, second) => ifLess(0, test, first, second)),
  ),
  define(
    'dissolve',
    'any',
    'Fades from a to b as the share runs from 0 to 1.',
    [source('a'), source('b'), field('share')],
    (scene, at, ...args) => {
      const [a, b, share] = args.map((arg) => arg(at))
      if (!a.painted && !b.painted) return eachChannel([a, b, share], mix)
      return painted(eachChannel([{ rgb: scene.paint(a) }, { rgb: scene.paint(b) }, share], mix).rgb)
    },
  ),
  define(
    'vector',
    'field',
    'A colour from three numbers.',
    [field('r'), field('g'), field('b')],
    (_, at, ...args) => {
      const [r, g, b] = numbersAt(at, args)
      return { rgb: [r, g, b] }
    },
  ),
  define(
    'hsv-to-rgb',
    'field',
    'Reads a colour as hue, saturation and value.',
    [field('hsv')],
    (_, at, hsv) => ({
      rgb: hsvToRgb(...hsv(at).rgb),
    }),
  ),
  define(
    'transform-vector',
    'field',
    'Multiplies a colour by the matrix with these three rows.',
    [field('vector'), colour('red'), colour('green'), colour('blue')],
    (_, at, vector, ...rows) => {
      const { rgb } = vector(at)
      return {
        rgb: mapTriple(rgb, (_, row) => add(...rows[row](at).rgb.map((part, c) => mul(part, rgb[c])))),
      }
    },
  ),
  define(
    'rotate-vector',
    'field',
    'Turns a colour about the blue axis, then about the red, in radians.',
    [field('vector'), field('first'), field('second')],
    (_, at, vector, first, second) => {
      const [r, g, b] = vector(at).rgb
      const [red, green] = turned([r, g], div(grey(first(at)), TURN))
      return { rgb: [red, ...turned([green, b], div(grey(second(at)), TURN))] }
    },
  ),
]
