import { expect, test } from 'vitest'
import { DEFAULT_COEVOLUTION, enlist, fitnessAgainst, review } from './coevolution.ts'
import { living, rescore } from './search.ts'
import { mean, sum } from './statistics.ts'
import { reals, Run, several } from './testing/toys.ts'

const lineUp = (count, options = DEFAULT_COEVOLUTION) =>
  several(count, (id) => id).reduce((archive, id) => enlist(archive, options, id, 5 * id), [])

/**
 * An opponent tests one of three skills, and each new one picks the population's weakest. Where skills get in each
 * other's way, specialists beat and lose to opponents in a ring, as in rock, paper, scissors.
 */
function play(interference, remedied) {
  const score = (skills, tested) =>
    (skills[tested] + interference * (2 - sum(skills) + skills[tested])) / (1 + 2 * interference)
  const tests = []
  let archive = []
  const fitness = (skills) =>
    remedied
      ? fitnessAgainst(
          archive,
          archive.map(({ id }) => score(skills, tests[id])),
        )
      : score(skills, tests.at(-1))
  const run = new Run(reals(3, fitness), {
    seed: 1,
    population: 40,
    diversity: 'none',
    strength: 0.7,
    adaptation: 0,
  })
  const against = (tested) => living(run.search).map(({ traits }) => score(traits, tested))
  const rounds = several(12, (round) => {
    const means = several(3, (tested) => mean(against(tested)))
    tests.push(means.indexOf(Math.min(...means)))
    archive = enlist(archive, DEFAULT_COEVOLUTION, round, run.search.generation)
    return several(10, () => {
      run.search = rescore(run.search, run.options, ({ traits }) => fitness(traits))
      run.go(1)
      const found = review(
        archive,
        DEFAULT_COEVOLUTION,
        archive.map(({ id }) => against(tests[id])),
      )
      archive = found.archive
      const weakest = Math.min(...several(3, (tested) => mean(against(tested))))
      return { cycling: found.forgotten.length > 0, weakest }
    }).at(-1)
  }).slice(4)
  return {
    cycling: mean(rounds.map(({ cycling }) => +cycling)),
    weakest: mean(rounds.map((each) => each.weakest)),
  }
}

test('cycling is found in an intransitive game, and the remedy breeds all-rounders', () => {
  const [left, remedied] = [play(0.2, false), play(0.2, true)]
  expect(left.cycling).toBe(1)
  expect(remedied.weakest).toBeGreaterThan(left.weakest + 0.2)
})

test('no cycling is found where skills help each other', () => {
  expect(play(-0.2, false).cycling).toBe(0)
})

test('disengagement is found either way, and a past opponent that still tells members apart gets a full say', () => {
  const found = (present) => review(lineUp(3), DEFAULT_COEVOLUTION, [[1, 1, 1], [0.2, 0.5, 0.8], present])
  const weights = (present) => found(present).archive.map(({ weight }) => weight)
  expect(found([0.02, 0.02, 0.021]).disengaged).toBe('too-hard')
  expect(found([0.99, 0.99, 0.99]).disengaged).toBe('too-easy')
  expect(found([0, 0.1, 0.2]).disengaged).toBe(null)
  expect(weights([0, 0, 0])).toEqual([0.25, 1, 1])
  expect(weights([0, 0.1, 0.2])).toEqual([0.25, 0.25, 1])
  expect(fitnessAgainst(found([0, 0, 0]).archive, [1, 0.5, 0])).toBeCloseTo(1 / 3)
})

test('the archive is bounded, and spans the run from the first opponent to the present one', () => {
  const ids = lineUp(100).map(({ id }) => id)
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([12, 0, 99])
  expect(Math.max(...ids.slice(1).map((id, at) => id - ids[at]))).toBeLessThan(20)
  expect(lineUp(5, { ...DEFAULT_COEVOLUTION, size: 1 })).toMatchObject([{ id: 4, weight: 1 }])
})
