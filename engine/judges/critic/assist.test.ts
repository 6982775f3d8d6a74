import { expect, test } from 'vitest'
import { Random } from '../../evolution/random.ts'
import { momentsOf } from './algebra.ts'
import { assist, sayAfter, type Assisting } from './assist.ts'
import { hunchFrom } from './hunch.ts'

const random = new Random(1)
const scattered = (count: number) =>
  Array.from({ length: count }, () => Array.from({ length: 8 }, () => random.normal()))
const works = scattered(200)
const parent = works[0].map(() => 0)

function hunchOf(liking?: (row: number[]) => number) {
  const grids = Array.from({ length: 30 }, () => {
    const rows = scattered(12)
    const likings = liking ? rows.map(liking) : []
    return { rows, picked: liking ? [likings.indexOf(Math.max(...likings))] : [] }
  })
  return hunchFrom({ grids, families: [8], salient: parent.map(() => true), seed: 1 })
}
const [blank, inclined, homely] = [undefined, ([x]) => x, (row) => -Math.hypot(...row)].map(hunchOf)

function filled(changes: Partial<Assisting>, candidates = works, count = 11): number[][] {
  const rows = [...candidates, parent]
  const usual = { hunch: blank, rows, parents: 1, ordinary: [], areTwins: () => false, random: new Random(2) }
  return assist(count, { ...usual, ...changes }).map((at) => candidates[at])
}
const meanOf = (rows: number[][], measure: (row: number[]) => number) => momentsOf(rows.map(measure)).mean
const reachOf = (rows: number[][]) => meanOf(rows, (row) => Math.hypot(...row))

test('the grid follows a hunch, or a committee', () => {
  expect(meanOf(filled({ hunch: inclined }), ([x]) => x)).toBeGreaterThan(1.2)
  const verdicts = [...works, parent].map(([, y]) => 4 * y)
  expect(meanOf(filled({ verdicts }), ([, y]) => y)).toBeGreaterThan(1.2)
})

test('with nothing known it spreads widely, and leans nowhere', () => {
  const grid = filled({})
  expect(reachOf(grid)).toBeGreaterThan(1.15 * reachOf(works))
  expect(Math.abs(meanOf(grid, ([x]) => x))).toBeLessThan(0.8)
})

test('a liking for the parent does not make the grid narrower than an ordinary one', () => {
  const ordinary = [...new Array(11).keys()]
  const usual = reachOf(works.slice(0, 11))
  expect(reachOf(filled({ hunch: homely }))).toBeLessThan(0.7 * usual)
  expect(reachOf(filled({ hunch: homely, ordinary }))).toBeGreaterThan(0.9 * usual)
})

test('twins of the best take one place', () => {
  const twins = Array.from({ length: 20 }, () => parent.with(0, 5))
  const grid = filled({ hunch: inclined, areTwins: (a, b) => a < 20 && b < 20 }, [...twins, ...works])
  expect(grid.filter(([x]) => x === 5)).toHaveLength(1)
})

test('no work takes two places', () => {
  for (const [candidates, count] of [
    [0, 12],
    [5, 12],
    [200, 1],
    [200, 48],
  ])
    expect(new Set(filled({}, works.slice(0, candidates), count)).size).toBe(Math.min(candidates, count))
  expect(filled({ parents: 0, rows: works })).toHaveLength(11)
})

test('keeps and stars give the committee more say', () => {
  expect(sayAfter(50)).toBeGreaterThan(5 * sayAfter(0))
})
