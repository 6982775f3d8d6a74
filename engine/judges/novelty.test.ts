import { expect, test } from 'vitest'
import { living, rescore } from '../evolution/search.ts'
import { reals, Run, several } from '../evolution/testing/toys.ts'
import { novelty, remember } from './novelty.ts'

test('novelty is the gap to the nearest others, never counting itself or the far-off', () => {
  const crowd = several(20, () => [0.5, 0.5])
  const loner = [0.6, 0.6]
  expect(novelty(crowd[0], [...crowd, loner])).toBe(0)
  expect(novelty(loner, [...crowd, loner, [0, 0]])).toBeCloseTo(0.5)
  expect(novelty([1, 1], crowd)).toBeGreaterThan(0.8)
  expect(novelty(loner, [loner])).toBe(1)
})

test('the archive takes the most novel, never the known, and stays bounded', () => {
  expect(remember([[0]], [[0.1], [0.9], [0.2], [0.7]])).toEqual([[0], [0.9], [0.7]])
  expect(remember([[0]], [[0]])).toEqual([[0]])
  const archive = several(300, (at) => [[at / 300]]).reduce(remember, [])
  expect([archive.length, archive.at(-1)]).toEqual([200, [299 / 300]])
})

test('a search for novelty covers more ground than drift does', () => {
  function covered(judge) {
    const cells = new Set()
    let [archive, others] = [[], []]
    function fitness(genes) {
      cells.add(genes.map((gene) => Math.floor(gene * 10)).join())
      return judge(genes, others)
    }
    const options = { population: 20, strength: 0.25, adaptation: 0, diversity: 'none' }
    const run = new Run({ ...reals(2, fitness), create: () => [0, 0] }, options)
    for (let turn = 0; turn < 60; turn++) {
      const alive = living(run.go(1).search).map(({ traits }) => traits)
      archive = remember(archive, alive)
      others = [...new Set([...alive, ...archive])]
      run.search = rescore(run.search, run.options, ({ traits }) => judge(traits, others))
    }
    return cells.size
  }
  expect(covered(novelty)).toBeGreaterThan(2 * covered(() => 0))
})
