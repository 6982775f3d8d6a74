// Sines, exponentials and their kin, from primitives alone so that every machine gets the same bits.
// The coefficients are least-squares fits at Chebyshev points, good to about five decimal places.
import { routine, type Scalar } from '../graph.ts'
import { abs, add, clamp, div, ifLess, max, min, mul, neg, polynomial, round, square, sub } from './basic.ts'
import { addInt, and, bits, fromBits, mulInt, shiftLeft, toFloat } from './integer.ts'

export const TURN = 2 * Math.PI

/** The sine of an angle in turns. The outer factors make it exactly 0 at every half turn. */
export const sinTurns = routine('sinTurns', (turns: Scalar) => {
  const t = sub(turns, round(turns))
  const t2 = square(t)
  return mul(mul(t, sub(0.25, t2)), polynomial(t2, [25.1321703, -64.7928635, 66.2410292, -32.6180114]))
})
export const cosTurns = routine('cosTurns', (turns: Scalar) => sinTurns(add(turns, 0.25)))
export const sin = routine('sin', (radians: Scalar) => sinTurns(mul(radians, 1 / TURN)))
export const cos = routine('cos', (radians: Scalar) => cosTurns(mul(radians, 1 / TURN)))

/** Two to a power that the caller has kept within ±100, clear of overflow and of slow subnormals. */
export function exp2Within(power: Scalar): Scalar {
  const whole = round(power)
  const near = polynomial(sub(power, whole), [1, 0.693121995, 0.240237185, 0.0559168938, 0.00960039552])
  return fromBits(addInt(bits(near), shiftLeft(bits(add(whole, 1.5 * 2 ** 23)), 23)))
}

export const exp2 = routine('exp2', (power: Scalar) => exp2Within(clamp(power, -100, 100)))

/** Of the magnitude, which is first brought within 10^±30. */
export const log2 = routine('log2', (value: Scalar) => {
  const raw = bits(clamp(abs(value), 1e-30, 1e30))
  // Splitting at √½ leaves a mantissa on either side of 1, where the series is shortest.
  const exponent = and(addInt(raw, -0x3f3504f3), 0xff800000)
  const mantissa = fromBits(addInt(raw, mulInt(exponent, -1)))
  const s = div(sub(mantissa, 1), add(mantissa, 1))
  const fraction = mul(s, polynomial(square(s), [2.88539128, 0.96147143, 0.598957423]))
  return add(mul(toFloat(exponent), 2 ** -23), fraction)
})

export const power = routine('power', (base: Scalar, exponent: Scalar) => exp2(mul(log2(base), exponent)))

/** The direction of (x, y) in turns, from -0.5 to 0.5. */
export const angleOf = routine('angleOf', (x: Scalar, y: Scalar) => {
  const [across, up] = [abs(x), abs(y)]
  const ratio = div(min(across, up), max(max(across, up), 1e-30))
  const series = [0.999974491, -0.332568317, 0.193235292, -0.115729441, 0.051950532, -0.0114658096]
  const eighth = mul(ratio, polynomial(square(ratio), series), 1 / TURN)
  const quarter = ifLess(across, up, sub(0.25, eighth), eighth)
  const half = ifLess(x, 0, sub(0.5, quarter), quarter)
  return ifLess(y, 0, neg(half), half)
})
