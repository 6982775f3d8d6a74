import { expect, test } from 'vitest'
import { Random } from '../../engine/evolution/random.ts'
import { Layout } from './layout.ts'
import { sceneOf } from './scene.ts'

test('a long unbranched run folds to one column, and unfolds', () => {
  const strands = [{ id: 1, from: null, first: 0, last: 4999 }]
  const layout = new Layout(strands, [4999])
  expect([layout.columns, layout.folds]).toEqual([13, [{ first: 6, last: 4993, column: 6 }]])
  expect([layout.at(5), layout.at(7), layout.columnOf(2500)]).toEqual([5, 4994, 6])

  const open = new Layout(strands, [4999], layout.folds)
  expect(open.columns).toBe(5000)
  const inView = (zoom) =>
    sceneOf(open, { column: 2500, lane: 0, zoom }, { width: 1200, height: 800 }, new Map()).grids.length
  for (const zoom of [1, 0.1, 0.001]) expect(inView(zoom)).toBeLessThan(25)
})

test('the deepest line runs straight, and no two grids share a spot', () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = new Random(seed)
    const strands = [{ id: 1, from: null, first: 0, last: random.whole(1, 60) }]
    for (let id = 2; id < 20; id++) {
      const from = random.pick(strands.filter(({ first, last }) => last > first))
      const first = random.whole(from.first + 1, from.last)
      strands.push({ id, from: from.id, first, last: first + random.whole(0, 40) })
    }
    const layout = new Layout(strands, [])
    const spots = strands.flatMap(({ id: strand, first, last }) =>
      Array.from({ length: last - first + 1 }, (_, at) => [
        first + at,
        layout.runOf({ strand, depth: first + at }).lane,
      ]),
    )
    expect(new Set(spots.map(String)).size).toBe(spots.length)
    expect(spots.filter(([, lane]) => lane === 0)).toHaveLength(
      Math.max(...strands.map(({ last }) => last)) + 1,
    )
    for (const { first, last } of strands)
      expect([first, last].map((depth) => layout.at(layout.columnOf(depth)))).toEqual([first, last])
  }
})
