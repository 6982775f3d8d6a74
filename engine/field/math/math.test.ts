import { expect, test } from 'vitest'
import { trace } from '../graph.ts'
import { add, finite, mul } from './basic.ts'
import { hexToLab, labToRgb } from './colour.ts'
import { gradientNoise } from './noise.ts'
import { angleOf, cos, exp2, log2, sin } from './transcendental.ts'

// On constants the builders fold, in the kernels' own float32.
function worst(low, high, error) {
  return Math.max(
    ...Array.from({ length: 2001 }, (_, at) =>
      Math.abs(error(Math.fround(low + ((high - low) * at) / 2000))),
    ),
  )
}

test('the transcendental functions are good to five places', () => {
  expect(worst(-20, 20, (x) => sin(x) - Math.sin(x))).toBeLessThan(1.2e-5)
  expect(worst(-20, 20, (x) => cos(x) - Math.cos(x))).toBeLessThan(1.2e-5)
  expect(worst(-60, 60, (x) => exp2(x) / 2 ** x - 1)).toBeLessThan(1e-5)
  expect(worst(-20, 20, (x) => log2(Math.exp(x)) - x * Math.LOG2E)).toBeLessThan(1e-5)
  expect(worst(-3.14, 3.14, (x) => angleOf(3 * Math.cos(x), 3 * Math.sin(x)) * 2 * Math.PI - x)).toBeLessThan(
    1e-5,
  )
})

test('what is not finite becomes 0', () => {
  expect([NaN, Infinity, -Infinity, -2.5].map((value) => finite(value))).toEqual([0, 0, 0, -2.5])
})

test('OKLab has its published value for red, and converts back', () => {
  hexToLab('#ff0000').forEach((part, at) => expect(part).toBeCloseTo([0.62796, 0.22486, 0.12585][at], 4))
  expect(labToRgb(...hexToLab('#1a80f3')).map((part) => Math.round(part * 255))).toEqual([0x1a, 0x80, 0xf3])
})

test('noise is continuous across cells, on both sides of the origin', () => {
  for (const x of [-3, -1, 0, 1, 2])
    expect(gradientNoise(x - 1e-4, 0.3, 5)).toBeCloseTo(gradientNoise(x + 1e-4, 0.3, 5), 2)
  expect(gradientNoise(0.4, 0.3, 5)).not.toBeCloseTo(gradientNoise(0.4, 0.3, 6), 2)
})

test('a graph shares repeated steps, folds constants and drops what is unused', () => {
  const { steps } = trace(2, (x, y) => (sin(y), [add(mul(x, add(1, 2)), mul(x, 3))]))
  expect(steps.map(({ op }) => op)).toEqual(['mul', 'add'])
})
