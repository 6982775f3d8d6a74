import { expect, test } from 'vitest'
import { Random } from '../../evolution/random.ts'
import { appealOf, farewell, hear, hearSpell, noDwell, welcome } from './dwell.ts'

const NOON = new Date(2030, 0, 7, 12).getTime()

function withWorks(...works) {
  const dwell = noDwell()
  for (const work of works) welcome(dwell, work, [], [])
  return dwell
}

function watch(dwell, random, count, median, visit) {
  for (let at = 0; at < count; at++) {
    const { cutAfter = Infinity, ...rest } = visit
    const seconds = random.scale(median / 3, median * 3)
    hear(dwell, {
      endedAt: NOON,
      panel: 1,
      music: null,
      crowd: 1,
      ...rest,
      seconds: Math.min(seconds, cutAfter),
      isCut: seconds > cutAfter,
    })
  }
}
const lead = (dwell) => appealOf(dwell, 1, [2]).appeal

test.each([
  ['a better panel', { panel: 2 }],
  ['a better hour', { endedAt: NOON + 5 * 3_600_000 }],
  ['a crowd', { crowd: 4 }],
])('a work that mostly had %s is not taken to be better', (_, favour) => {
  const [dwell, random] = [withWorks(1, 2), new Random(1)]
  for (let round = 0; round < 100; round++) {
    watch(dwell, random, 4, 30, { work: 1, ...favour })
    watch(dwell, random, 1, 15, { work: 1 })
    watch(dwell, random, 1, 30, { work: 2, ...favour })
    watch(dwell, random, 4, 15, { work: 2 })
  }
  const raw = Math.log(dwell.tallies[1].seconds / dwell.tallies[2].seconds)
  expect(raw).toBeGreaterThan(0.3)
  expect(Math.abs(lead(dwell))).toBeLessThan(0.1)
})

test('a real lead is found, with a doubt that narrows and covers it', () => {
  const [dwell, random] = [withWorks(1, 2), new Random(2)]
  const doubts = [10, 300].map((count) => {
    for (let round = 0; round < count; round++)
      for (const work of [1, 2]) watch(dwell, random, 1, work === 1 ? 24 : 12, { work })
    const { appeal, doubt } = appealOf(dwell, 1, [2])
    expect(Math.abs(appeal - Math.LN2)).toBeLessThan(2.5 * doubt)
    return doubt
  })
  expect(doubts[1]).toBeLessThan(doubts[0] / 4)
})

test('a work that is taken away from its viewers has not lost them', () => {
  const [dwell, random] = [withWorks(1, 2), new Random(3)]
  for (let round = 0; round < 300; round++) {
    watch(dwell, random, 1, 20, { work: 1, cutAfter: 15 })
    watch(dwell, random, 1, 20, { work: 2 })
  }
  expect(Math.abs(lead(dwell))).toBeLessThan(0.12)
})

test('being approached counts for the time on the wall, and an empty room counts for nothing', () => {
  const after = (...tallies) => {
    const dwell = withWorks(1, 2)
    for (let spell = 0; spell < 10; spell++)
      hearSpell(dwell, new Map(tallies.map(([seconds, drawn], at) => [at + 1, { seconds, drawn }])))
    return lead(dwell)
  }
  expect(after([900, 0], [100, 0])).toBe(0)
  expect(after([900, 9], [100, 1])).toBe(0)
  expect(after([500, 6], [500, 1])).toBeGreaterThan(1)
})

test('a child starts near its parent, and the dead take no room', () => {
  const [dwell, random] = [withWorks(1, 2), new Random(4)]
  for (let round = 0; round < 100; round++)
    for (const work of [1, 2]) watch(dwell, random, 1, work === 1 ? 30 : 10, { work })
  const size = dwell.belief.names.length
  welcome(dwell, 3, [1], [1, 2])
  expect(appealOf(dwell, 3, [2]).appeal).toBeCloseTo(0.875 * lead(dwell), 5)
  expect(appealOf(dwell, 3, [1]).doubt).toBeGreaterThan(0.29)
  farewell(dwell, 1)
  expect(dwell.belief.covariance.map(({ length }) => length)).toEqual(Array(size).fill(size))
})
