import { expect, test } from 'vitest'
import { Random } from '../../evolution/random.ts'
import { dot, momentsOf } from './algebra.ts'
import { hunchFrom, inputsOf, type Hunch, type Sighting } from './hunch.ts'

const terms = { families: [3, 3], salient: [true, true, true, false, false, false], seed: 1 }

/** A simulated person picks the best of twelve. */
function picksBy(liking: (row: number[]) => number, count: number): Sighting[] {
  const random = new Random(2)
  return Array.from({ length: count }, () => {
    const rows = Array.from({ length: 12 }, () => terms.salient.map(() => random.normal()))
    const likings = rows.map(liking)
    return { rows, picked: [likings.indexOf(Math.max(...likings))] }
  })
}

const likingFor = (hunch: Hunch, row: number[]) => dot(hunch.weights, inputsOf(hunch, row))
const only = (feature: number, value: number) => [0, 0, 0, 0, 0, 0].with(feature, value)

test.each([0, 4])('it finds which way a person is going, in feature %i', (feature) => {
  const hunch = hunchFrom({ ...terms, grids: picksBy((row) => row[feature], 12) })
  const gains = terms.salient.map((_, at) => likingFor(hunch, only(at, 1)) - likingFor(hunch, only(at, -1)))
  expect(gains.indexOf(Math.max(...gains))).toBe(feature)
})

test('it finds how far is too far', () => {
  const hunch = hunchFrom({ ...terms, grids: picksBy(([x, y, z]) => -Math.hypot(x - 1, y, z), 20) })
  const [short, right, far] = [-1, 1, 4].map((x) => likingFor(hunch, only(0, x)))
  expect(right).toBeGreaterThan(Math.max(short, far))
})

test('picks narrow its guesses, and without any it prefers nothing', () => {
  const grids = picksBy(([x]) => x, 20)
  const [taught, blank] = [grids, grids.map(({ rows }) => ({ rows, picked: [] }))].map((grids) =>
    hunchFrom({ ...terms, grids }),
  )
  const doubtOf = ({ guesses }: Hunch) => momentsOf(guesses.map((guess) => guess[1])).spread
  expect(doubtOf(taught)).toBeLessThan(doubtOf(blank) / 2)
  expect(blank.weights.every((weight) => weight === 0)).toBe(true)
})

test('works that are all alike, or lack a feature, give finite guesses', () => {
  const rows = [only(0, NaN), only(4, NaN), only(0, 0)]
  const { guesses } = hunchFrom({ ...terms, grids: [{ rows, picked: [0, 1] }] })
  expect(guesses.every((guess) => guess.every(Number.isFinite))).toBe(true)
})
