import { expect, test } from 'vitest'
import { Random } from '../../evolution/random.ts'
import { momentsOf } from './algebra.ts'
import { assist, type Assisting, type Reason } from './assist.ts'

interface Work {
  x: number
  y: number
  score: number
  uncertainty: number
  merit: number
}

const random = new Random(1)
const works = Array.from({ length: 300 }, (): Work => {
  const [x, y] = [random.normal(), random.normal()]
  return { x, y, score: x, uncertainty: random.next(), merit: 1 }
})
const terms: Assisting<Work> = {
  opinion: (work) => work,
  leniency: 0.06,
  merit: ({ merit }) => merit,
  distance: (a, b) => Math.hypot(a.x - b.x, a.y - b.y),
  present: [],
  enough: 0.5,
}
const filled = (candidates: Work[], reason: Reason, changes = {}) =>
  assist(candidates, 12, { ...terms, ...changes }).flatMap((place) =>
    place.reason === reason ? [place.candidate] : [],
  )

test('most places go to the favoured, and some to the uncertain and the novel', () => {
  const [favoured, uncertain, novel] = (['favoured', 'uncertain', 'novel'] as const).map((why) =>
    filled(works, why),
  )
  expect([favoured.length, uncertain.length, novel.length]).toEqual([8, 1, 3])
  expect(momentsOf(favoured.map(({ score }) => score)).mean).toBeGreaterThan(1.5)
  for (const { uncertainty } of uncertain) expect(uncertainty).toBeGreaterThan(0.7)
  for (const work of novel)
    for (const other of favoured) expect(terms.distance(work, other)).toBeGreaterThan(1)
})

test('twins of the best take one place, or none if it is already on show', () => {
  const twins = Array.from({ length: 20 }, (_, at) => ({ ...works[0], x: 5 + at / 1e4, score: 5 }))
  const count = (changes = {}) =>
    filled([...twins, ...works], 'favoured', changes).filter(({ x }) => x >= 5).length
  expect(count()).toBe(1)
  expect(count({ present: [twins[0]] })).toBe(0)
})

test('a work with no merit is not shown, however it scores', () => {
  const blank = { x: 9, y: 9, score: 9, uncertainty: 9, merit: 0 }
  expect(assist([blank, ...works], 12, terms).map(({ candidate }) => candidate)).not.toContain(blank)
})

test('the scale of the scores makes no difference', () => {
  const opinion = ({ score, uncertainty }: Work) => ({
    score: 100 * score - 7,
    uncertainty: 100 * uncertainty,
  })
  expect(assist(works, 12, { ...terms, opinion })).toEqual(assist(works, 12, terms))
})

test('no work takes two places', () => {
  for (const [candidates, count] of [
    [0, 12],
    [5, 12],
    [12, 12],
    [300, 1],
    [300, 48],
  ]) {
    const places = assist(works.slice(0, candidates), count, terms)
    expect(places).toHaveLength(Math.min(candidates, count))
    expect(new Set(places.map(({ candidate }) => candidate)).size).toBe(places.length)
  }
})
