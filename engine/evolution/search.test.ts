import { describe, expect, test } from 'vitest'
import { DEFAULT_SEARCH, DIVERSITIES, WAYS } from './options.ts'
import { finalists, mapOf, progressOf } from './progress.ts'
import { accept, begin, living, propose, rescore, type Search } from './search.ts'
import { gap, mean, sum } from './statistics.ts'
import { bits, reals, Run, several } from './testing/toys.ts'

const livingIds = (search: Search) => living(search).map(({ id }) => id)

const hill = reals(6, (genes) => 1 - mean(genes.map((gene) => Math.abs(gene - 0.3))))
const starter = (id) => ({ id, fitness: id / 10, traits: several(6, () => id / 10), niche: [id / 10, 0] })
const closest = (members) =>
  Math.min(...members.flatMap((a, at) => members.slice(0, at).map((b) => gap(a.traits, b.traits))))

describe.each(WAYS)('%s', (way) => {
  test.each(DIVERSITIES)(
    'with diversity %s, it climbs, keeps its best and fills each generation',
    (diversity) => {
      const run = new Run(hill, { way, diversity, population: 31 })
      const bests = several(30, () => {
        expect(propose(run.search, run.options).map(({ index }) => index)).toEqual(several(31, (at) => at))
        return run.go(1).progress.best
      })
      expect(bests).toEqual(bests.toSorted((a, b) => a - b))
      expect(1 - bests[29]).toBeLessThan((1 - bests[0]) / 2)
      expect(run.progress.alive).toBeLessThanOrEqual(way === 'map-elites' ? 64 : 31)
    },
  )

  test('stored as JSON after every generation, with results in any order, it goes the same way', () => {
    const [steady, stopped, other] = [1, 1, 2].map((seed) => new Run(hill, { way, seed, population: 24 }))
    for (let turn = 0; turn < 20; turn++) {
      const next = accept(stopped.search, stopped.options, stopped.evaluate().reverse())
      stopped.search = JSON.parse(JSON.stringify(next))
    }
    expect(stopped.search).toEqual(steady.go(20).search)
    expect(stopped.search).not.toEqual(other.go(20).search)
  })

  test.each([1, 6])('it breeds from all of %i starters, and from nothing else', (count) => {
    const options = { ...DEFAULT_SEARCH, way, pressure: 1 }
    const orders = propose(begin(options, several(count, starter)), options)
    expect(orders.every(({ parents }) => parents.length > 0 && parents[0] !== parents[1])).toBe(true)
    expect(new Set(orders.flatMap(({ parents }) => parents))).toEqual(new Set(several(count, (id) => id)))
  })

  test('children that fail are left out, and a generation of them loses nobody', () => {
    const run = new Run(hill, { way, population: 8, elites: 0 })
    const failures = () => run.evaluate().map((child) => ({ ...child, fitness: NaN }))
    run.search = accept(run.search, run.options, failures())
    expect(run.progress).toMatchObject({ generation: 1, alive: 0, best: 0, mean: 0, diversity: 0 })
    const before = livingIds(run.go(1).search)
    expect(before).not.toEqual([])
    expect(livingIds(accept(run.search, run.options, failures()))).toEqual(before)
  })
})

test('a generational search replaces all but its elites, where a steady-state one keeps whoever is better', () => {
  function elders(way) {
    const run = new Run(hill, { way, diversity: 'none', elites: 3, population: 20 }).go(1)
    const worse = run.evaluate().map((child) => ({ ...child, fitness: -1 }))
    return livingIds(accept(run.search, run.options, worse)).filter((id) => id < 20).length
  }
  expect([elders('generational'), elders('steady-state')]).toEqual([3, 20])
})

test('by default a run on a single hill does not end in twins', () => {
  const [kept, lost] = [{}, { diversity: 'none' }].map((options) => new Run(hill, options).go(60))
  const sheet = finalists(kept.search, 12)
  expect(sheet).toHaveLength(12)
  expect(sheet[0]).toEqual(living(kept.search)[0])
  expect(closest(sheet)).toBeGreaterThan(0.08)
  expect(kept.progress.diversity).toBeGreaterThan(0.3)
  expect(lost.progress.diversity).toBeLessThan(0.05)
})

test('no family takes over, and the finalists come from many', () => {
  // The first gene never changes, so that the founder with the best one has the best descendants.
  const mutate = (random, genes, size) => hill.mutate(random, genes, size).with(0, genes[0])
  const toy = { ...reals(12, ([inborn]) => inborn), mutate }
  const [shared, free] = [10, 1].map(
    (families) => new Run(toy, { families, crossover: 0, spacing: 0.1 }).go(20).search,
  )
  const lines = (members) => new Set(members.map(({ traits }) => traits[0])).size
  expect([lines(living(shared)), lines(living(free))]).toEqual([10, 1])
  expect(lines(finalists(shared, 8))).toBeGreaterThan(5)
})

test('even the weakest family gets children', () => {
  const mothers = (families) => {
    const options = { ...DEFAULT_SEARCH, selection: 'truncation', pressure: 6, families }
    return new Set(propose(begin(options, several(6, starter)), options).map(({ parents }) => parents[0]))
      .size
  }
  expect([mothers(10), mothers(1)]).toEqual([6, 1])
})

test('strength falls near a peak and rises on a long slope, unless it is fixed', () => {
  const strength = (toy, options) =>
    mean(
      living(new Run(toy, { diversity: 'none', crossover: 0, ...options }).go(25).search).map(
        (each) => each.strength,
      ),
    )
  const slope = {
    ...hill,
    mutate: (random, genes, size) => genes.map((gene) => gene + random.normal(size)),
    fitness: sum,
  }
  expect(strength(hill, {})).toBeLessThan(0.2)
  expect(strength(slope, { strength: 0.1 })).toBeGreaterThan(0.5)
  expect(strength(hill, { adaptation: 0 })).toBe(0.5)
})

test('islands breed apart until their best migrate round the ring', () => {
  const run = new Run(hill, { way: 'islands', islands: 3, migrationInterval: 5, diversity: 'none' }).go(4)
  const ids = () => run.search.islands.map((members) => members.map(({ id }) => id))
  expect(ids().map((own) => [...new Set(own.map((id) => id % 3))])).toEqual([[0], [1], [2]])
  for (const { index, parents } of propose(run.search, run.options))
    expect(ids()[index % 3]).toEqual(expect.arrayContaining(parents))
  const [best] = livingIds(run.go(1).search)
  expect(ids()[(best + 1) % 3]).toContain(best)
  expect(ids()[(best + 2) % 3]).not.toContain(best)
  expect(ids().map((own) => own.length)).toEqual([20, 20, 20])
})

test('a map fills, and each niche holds the best that ever fell in it', () => {
  const bests = several(5, () => several(5, () => -Infinity))
  const cell = (position) => Math.min(4, Math.floor(position * 5))
  function fitness(genes) {
    const [x, y] = genes.map((gene) => cell(Math.round(gene * 1e4) / 1e4))
    bests[y][x] = Math.max(bests[y][x], hill.fitness(genes))
    return hill.fitness(genes)
  }
  const run = new Run({ ...hill, fitness }, { way: 'map-elites', mapSide: 5, population: 20 })
  expect(mapOf(run.go(1).search, run.options).flat()).toContain(null)
  expect(mapOf(run.go(60).search, run.options).map((row) => row.map((each) => each?.fitness))).toEqual(bests)
})

test('a plateau is called once the best has stood still for long enough', () => {
  const run = new Run(bits(40, sum), { patience: 6 }).go(100, 40)
  expect(run.progress).toMatchObject({ best: 40, plateau: false })
  expect(run.go(5).progress.plateau).toBe(false)
  expect(run.go(1).progress.plateau).toBe(true)
})

test('a new judge reorders the living, and its kinder marks are not taken for progress', () => {
  const run = new Run(hill, { patience: 1 }).go(3)
  const turned = rescore(run.search, run.options, ({ fitness }) => 5 - fitness)
  expect(livingIds(turned)).toEqual(livingIds(run.search).reverse())
  expect(progressOf(accept(turned, run.options, run.evaluate()), run.options).plateau).toBe(true)
})
