// The kernels that add up a pixel's samples and pack the result.
import { trace, type Routine, type Scalar } from '../graph.ts'
import { add, finite, ifLess, mul, polynomial, sqrt, unit } from '../math/basic.ts'
import { fromBits, or, shiftLeft, toInt } from '../math/integer.ts'

export interface Averaging {
  accumulate: Routine
  /** Takes the sums and `white` over their count. Gives the pixel's words, and clears the sums. */
  pack: Routine
  white: number
  words: 1 | 2
}

type Curve = (value: Scalar) => Scalar

const standalone = (name: string, inputs: number, build: (...args: Scalar[]) => Scalar[]): Routine => ({
  name,
  ...trace(inputs, build, true),
})

const accumulating = (name: string, curve: Curve): Routine =>
  standalone(name, 6, (...parts) => [0, 1, 2].map((at) => add(parts[at], curve(unit(finite(parts[at + 3]))))))

const packingDeep = (name: string, curve: Curve): Routine =>
  standalone(name, 4, (r, g, b, scale) => {
    const level = (sum: Scalar): Scalar => toInt(mul(curve(mul(sum, scale)), 0xffff))
    return [fromBits(or(level(r), shiftLeft(level(g), 16))), fromBits(or(level(b), 0xffff << 16)), 0, 0, 0]
  })

const asItIs: Curve = (value) => value

// The sRGB curves, as series in square roots, which cost half as much as a power does.
// There and back, they are true to a fifth of a 16-bit step.
function toLight(value: Scalar): Scalar {
  const base = add(mul(value, 1 / 1.055), 0.055 / 1.055)
  const series = [0.0393635908, 1.30376459, -0.690303519, 0.575917605, -0.292820757, 0.0640784909]
  return ifLess(value, 0.04045, mul(value, 1 / 12.92), mul(base, base, polynomial(sqrt(base), series)))
}

function fromLight(light: Scalar): Scalar {
  const series = [
    -0.0603011648, 0.148744824, 1.32236822, -0.748081833, 0.521868618, -0.229218921, 0.0446202534,
  ]
  return ifLess(light, 0.0031308, mul(light, 12.92), unit(polynomial(sqrt(sqrt(light)), series)))
}

/** Bytes, averaged as sRGB values. */
export const FOR_SCREEN: Averaging = {
  accumulate: accumulating('accumulate', asItIs),
  pack: standalone('pack', 4, (r, g, b, scale) => {
    const byte = (sum: Scalar): Scalar => toInt(mul(sum, scale))
    return [fromBits(or(or(byte(r), shiftLeft(byte(g), 8)), or(shiftLeft(byte(b), 16), 0xff << 24))), 0, 0, 0]
  }),
  white: 255,
  words: 1,
}

const DEEP: Averaging = { ...FOR_SCREEN, pack: packingDeep('packDeep', asItIs), white: 1, words: 2 }
const IN_LIGHT: Averaging = {
  ...DEEP,
  accumulate: accumulating('accumulateLight', toLight),
  pack: packingDeep('packLight', fromLight),
}

/** 16 bits a channel, averaged in linear light. One sample is its own average. */
export const forExport = (samples: number): Averaging => (samples > 1 ? IN_LIGHT : DEEP)
