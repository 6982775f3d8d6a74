import { expect, test } from 'vitest'
import { Random, seedFrom } from './random.ts'
import { chooseVaried } from './selection.ts'
import { invert, nudge, onePoint, tidy, twoPoint } from './variation.ts'

const draws = (count, draw) => Array.from({ length: count }, (_, at) => draw(at))
const mean = (values) => values.reduce((a, b) => a + b) / values.length

test('the first draws of neighbouring seeds are evenly spread', () => {
  const bins = Map.groupBy(
    draws(10_000, (seed) => new Random(seed).next()),
    (value) => Math.floor(value * 10),
  )
  for (const bin of bins.values()) expect(Math.abs(bin.length - 1000)).toBeLessThan(110)
  expect(new Set(draws(10_000, (at) => seedFrom(7, at))).size).toBe(10_000)
})

test('normal draws have the spread asked for, and weights are honoured', () => {
  const random = new Random(1)
  expect(Math.sqrt(mean(draws(20_000, () => random.normal(3) ** 2)))).toBeCloseTo(3, 1)
  expect(mean(draws(20_000, () => random.either([0, () => 9], [1, () => 0], [3, () => 1])))).toBeCloseTo(
    0.75,
    1,
  )
})

test('a nudge stays in bounds, and a tidied zero has no sign', () => {
  const random = new Random(2)
  const values = draws(2000, () => nudge(random, 0.9, 5, 0, 1))
  expect([Math.min(...values) >= 0, Math.max(...values) <= 1]).toEqual([true, true])
  expect(tidy(-0)).toBe(0)
})

test('crossovers and inversion move whole stretches', () => {
  const random = new Random(3)
  for (let trial = 0; trial < 100; trial++) {
    expect(onePoint(random, [...'aaaaaa'], [...'bbb']).join('')).toMatch(/^a+b+$/)
    expect(twoPoint(random, [...'aaaaaa'], [...'bbbbbb']).join('')).toMatch(/^(?=.{6}$)a*b+a*$/)
    const inverted = invert(random, [1, 2, 3, 4, 5], 3)
    expect(inverted).not.toEqual([1, 2, 3, 4, 5])
    expect(inverted.toSorted()).toEqual([1, 2, 3, 4, 5])
  }
})

test('a varied choice takes one from each cluster, away from what is already present', () => {
  const spread = {
    distance: (a, b) => Math.abs(a - b),
    merit: (value) => 1 + (value % 10) / 100,
    present: [0],
    enough: 5,
  }
  expect(chooseVaried([1, 2, 11, 12, 21, 22], 2, spread).toSorted()).toEqual([12, 22])
})
