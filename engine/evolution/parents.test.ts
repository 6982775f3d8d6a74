import { expect, test } from 'vitest'
import { SELECTIONS, selections, sigmaShares } from './parents.ts'
import { Random } from './random.ts'

function shares(name, fitnesses, pressure = 2, count = 20_000) {
  const chosen = selections[name](new Random(1), fitnesses, count, pressure)
  expect(chosen).toHaveLength(count)
  return fitnesses.map((_, at) => chosen.filter((each) => each === at).length / count)
}

const near = (values) => values.map((value) => expect.closeTo(value, 1.6))

test('sigma scaling gives the published shares', () => {
  const fitnesses = [515, 533, 490, 501, 539, 481, 477, 506, 579, 467]
  const percent = (values) => values.map((share) => (100 * share).toFixed(1)).join(' ')
  const published = '11.0 13.7 7.1 8.8 14.7 5.7 5.1 9.6 20.9 3.5'
  expect(percent(sigmaShares(fitnesses))).toBe(published)
  expect(percent(shares('sigma-scaled', fitnesses, 2, 100_000))).toBe(published)
})

test('each scheme gives the shares that its definition implies', () => {
  expect(shares('roulette', [1, 0, 3, 4])).toEqual(near([1 / 8, 0, 3 / 8, 4 / 8]))
  expect(shares('stochastic-universal', [1, 0, 3, 4], 2, 8)).toEqual([1 / 8, 0, 3 / 8, 4 / 8])
  expect(shares('tournament', [1, 0, 3, 400])).toEqual(near([3 / 16, 1 / 16, 5 / 16, 7 / 16]))
  expect(shares('truncation', [1, 0, 3, 4])).toEqual([0, 0, 0.5, 0.5])
  expect(shares('boltzmann', [10, 20], 3)).toEqual(near([1 / 4, 3 / 4]))
  expect(shares('rank', [1, 0, 3, 4])).toEqual(shares('rank', [1, -50, 3, 400]))
})

test.each(SELECTIONS)('%s copes with negative, equal and lone fitnesses', (name) => {
  const [worst, middling, best] = shares(name, [-9, -4, -1])
  expect(worst).toBeLessThan(middling)
  expect(middling).toBeLessThanOrEqual(best)
  for (const level of [-2, 0, 0.1])
    expect(shares(name, [level, level, level])).toEqual(near([1 / 3, 1 / 3, 1 / 3]))
  expect(shares(name, [-5])).toEqual([1])
})
