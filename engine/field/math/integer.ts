// Integer operations and hashing. Integers live inside routines; only floats pass between them.
import { apply, routine, type Scalar } from '../graph.ts'
import { add, mul } from './basic.ts'

export const bits = (a: Scalar): Scalar => apply('bits', a)
export const fromBits = (a: Scalar): Scalar => apply('fromBits', a)
export const toFloat = (a: Scalar): Scalar => apply('toFloat', a)
export const addInt = (a: Scalar, b: Scalar): Scalar => apply('addInt', a, b)
export const mulInt = (a: Scalar, b: Scalar): Scalar => apply('mulInt', a, b)
export const and = (a: Scalar, b: Scalar): Scalar => apply('and', a, b)
export const or = (a: Scalar, b: Scalar): Scalar => apply('or', a, b)
export const xor = (a: Scalar, b: Scalar): Scalar => apply('xor', a, b)
export const shiftLeft = (a: Scalar, by: number): Scalar => apply('shiftLeft', a, by)
export const shiftRight = (a: Scalar, by: number): Scalar => apply('shiftRight', a, by)
export const texel = (index: Scalar): Scalar => apply('texel', index)

/**
 * Rounds 0 to 2²² to an integer. Adding 2²³ leaves it in the float's low bits, which is quicker than
 * a conversion, and the mask turns any NaN into 0.
 */
export const toInt = (a: Scalar): Scalar => and(bits(add(a, 2 ** 23)), 2 ** 22 - 1)

export const COLUMN_STRIDE = 0x3c6ef35f
export const ROW_STRIDE = 0x6a09e667
export const LAYER_STRIDE = 0x510e527f

/** The keys of a lattice cell. A neighbour's key is one stride away. */
export function cellKeys(column: Scalar, row: Scalar, seed: Scalar): [Scalar, Scalar] {
  const whole = (a: Scalar): Scalar => toInt(add(a, 2 ** 21))
  return [
    mulInt(whole(column), COLUMN_STRIDE),
    addInt(mulInt(whole(row), ROW_STRIDE), mulInt(whole(seed), LAYER_STRIDE)),
  ]
}

export function scramble(columnKey: Scalar, rowKey: Scalar): Scalar {
  const mixed = mulInt(xor(columnKey, rowKey), 0x2c1b3c6d)
  return mulInt(xor(mixed, shiftRight(mixed, 15)), 0x297a2d39)
}

/** One of a hash's three ten-bit parts, as -0.5..0.5. */
export const draw = (hash: Scalar, part: 0 | 1 | 2): Scalar =>
  mul(toFloat(part ? shiftLeft(hash, part * 10) : hash), 2 ** -32)

/** Three unrelated numbers in 0..1 for a lattice cell. */
export const cellChances = routine('cellChances', (column: Scalar, row: Scalar, seed: Scalar) => {
  const hash = scramble(...cellKeys(column, row, seed))
  return [add(draw(hash, 0), 0.5), add(draw(hash, 1), 0.5), add(draw(hash, 2), 0.5)] as const
})
