// Arithmetic on scalars, and the small helpers that every builder uses.
import { apply, isConstant, routine, type Scalar } from '../graph.ts'

const plus = (a: Scalar, b: Scalar): Scalar => (a === 0 ? b : b === 0 ? a : apply('add', a, b))

function times(a: Scalar, b: Scalar): Scalar {
  if (a === 0 || b === 0) return 0
  return a === 1 ? b : b === 1 ? a : apply('mul', a, b)
}

export const add = (...terms: Scalar[]): Scalar => terms.reduce(plus, 0)
export const mul = (...factors: Scalar[]): Scalar => factors.reduce(times, 1)
export const sub = (a: Scalar, b: Scalar): Scalar => (b === 0 ? a : apply('sub', a, b))
export const neg = (a: Scalar): Scalar => sub(0, a)

export function div(a: Scalar, b: Scalar): Scalar {
  return isConstant(b) && !isConstant(a) && b !== 0 ? times(a, apply('div', 1, b)) : apply('div', a, b)
}

export const min = (a: Scalar, b: Scalar): Scalar => apply('min', a, b)
export const max = (a: Scalar, b: Scalar): Scalar => apply('max', a, b)
export const abs = (a: Scalar): Scalar => apply('abs', a)
export const sqrt = (a: Scalar): Scalar => apply('sqrt', a)
export const floor = (a: Scalar): Scalar => apply('floor', a)
export const round = (a: Scalar): Scalar => apply('round', a)
export const square = (a: Scalar): Scalar => mul(a, a)

export function ifLess(a: Scalar, b: Scalar, then: Scalar, otherwise: Scalar): Scalar {
  if (isConstant(a) && isConstant(b)) return Math.fround(a) < Math.fround(b) ? then : otherwise
  return apply('ifLess', a, b, then, otherwise)
}

/** Infinities and NaN become 0, since processors disagree about a NaN's bits. */
export const finite = routine('finite', (a: Scalar) => ifLess(abs(a), 1e38, a, 0))
export const clamp = routine('clamp', (a: Scalar, low: Scalar, high: Scalar) => min(max(a, low), high))
export const unit = (a: Scalar): Scalar => clamp(a, 0, 1)
export const fract = routine('fract', (a: Scalar) => sub(a, floor(a)))
export const scaleAdd = routine('scaleAdd', (a: Scalar, by: Scalar, b: Scalar) => add(mul(a, by), b))
export const mix = routine('mix', (a: Scalar, b: Scalar, share: Scalar) => add(a, mul(sub(b, a), share)))
export const length = routine('length', (x: Scalar, y: Scalar) => sqrt(add(square(x), square(y))))

/** Leaves 0..1 as it is and reflects everything else back into it. */
export const bounce = routine('bounce', (a: Scalar) => abs(sub(a, mul(2, round(mul(a, 0.5))))))

export const smoothstep = routine('smoothstep', (from: Scalar, to: Scalar, a: Scalar) => {
  const t = unit(div(sub(a, from), sub(to, from)))
  return mul(t, t, sub(3, add(t, t)))
})

/** Coefficients run from the constant term up. */
export function polynomial(x: Scalar, coefficients: readonly number[]): Scalar {
  return coefficients.reduceRight<Scalar>((sum, coefficient) => add(mul(sum, x), coefficient), 0)
}

/** The lesser of two distances, with the corner between them rounded over `radius`. */
export const smoothMin = routine('smoothMin', (a: Scalar, b: Scalar, radius: Scalar) => {
  const reach = max(abs(radius), 1e-6)
  const overlap = max(sub(reach, abs(sub(a, b))), 0)
  return sub(min(a, b), div(square(overlap), mul(reach, 4)))
})
