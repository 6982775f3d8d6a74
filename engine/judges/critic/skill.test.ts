import { expect, test } from 'vitest'
import { Random } from '../../evolution/random.ts'
import { skillFrom, type Prediction } from './skill.ts'

/** A simulated person picks the best of twelve, by a liking that follows the scores this much, plus a whim. */
function record(seed: number, grids: number, following: number, picks = 1): Prediction[] {
  const random = new Random(seed)
  return Array.from({ length: grids }, () => {
    const scores = Array.from({ length: 12 }, () => random.normal())
    const liking = scores.map((score) => following * score + random.normal())
    return { scores, picked: [...scores.keys()].sort((a, b) => liking[b] - liking[a]).slice(0, picks) }
  })
}

const firstClaim = (grids: Prediction[]) =>
  grids.findIndex((_, at) => skillFrom(grids.slice(0, at + 1)).verdict === 'has skill') + 1 || Infinity

test('agreement is the share of pairs put in order', () => {
  const agreement = (scores: number[], picked: number[]) => skillFrom([{ scores, picked }]).agreement
  expect(agreement([1, 2, 3, 4, 5], [3])).toBeCloseTo(0.75)
  expect(agreement([1, 2, 3, 4, 5], [3, 4])).toBeCloseTo(1)
  expect(agreement([1, 2, 3, 4, 5], [0, 2])).toBeCloseTo(1 / 6)
  expect(agreement([7, 7, 7], [0])).toBe(0.5)
})

test('grids with no pick, or nothing else, are not counted', () => {
  const idle = [[], [0, 1]].map((picked) => ({ scores: [1, 2], picked }))
  expect(skillFrom(idle)).toEqual({
    verdict: 'too little evidence',
    agreement: 0.5,
    chance: 0.5,
    tested: 0,
    curve: [],
  })
})

test('random picks very seldom look like skill, though judged after every grid', () => {
  const runs = Array.from({ length: 60 }, (_, seed) => record(seed, 100, 0, 1 + (seed % 3)))
  expect(runs.filter((run) => firstClaim(run) < Infinity).length).toBeLessThan(3)
  expect(runs.filter((run) => skillFrom(run).verdict === 'no better than chance').length).toBeGreaterThan(55)
})

test('a real taste is noticed within a handful of grids', () => {
  const claims = Array.from({ length: 41 }, (_, seed) => firstClaim(record(seed, 30, 1.5))).sort(
    (a, b) => a - b,
  )
  expect(claims[0]).toBeGreaterThan(1)
  expect(claims[20]).toBeLessThan(7)
  expect(claims[40]).toBeLessThan(20)
})

test('skill outlasts a few misses, but not a long run of them', () => {
  const hit = { scores: [...new Array(12).keys()].map((at) => at / 3), picked: [11] }
  const miss = { ...hit, picked: [4] }
  const earned = new Array(firstClaim(new Array(20).fill(hit))).fill(hit)
  const verdictAfter = (misses: number) => skillFrom([...earned, ...new Array(misses).fill(miss)]).verdict
  expect(verdictAfter(2)).toBe('has skill')
  expect(verdictAfter(20)).toBe('no better than chance')
  // The same record in another order never earned it.
  expect(skillFrom([miss, miss, ...earned]).verdict).toBe('too little evidence')
})

test('the curve shows learning', () => {
  const { curve } = skillFrom([...record(1, 10, 0), ...record(2, 10, 5)])
  expect(curve.map(({ seen }) => seen)).toEqual(Array.from({ length: 20 }, (_, at) => at + 1))
  expect(curve[9].agreement).toBeLessThan(0.75)
  expect(curve[19].agreement).toBeGreaterThan(0.9)
})
