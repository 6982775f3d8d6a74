import { afterAll, describe, expect, test } from 'vitest'
import { meanDifference } from '../phenotype/glance.ts'
import { plainView } from '../phenotype/view.ts'
import { allSpecies } from '../species/index.ts'
import { testEngine } from '../testing/library.ts'

process.env.CULTIVAR_SEED = 'steering'
const { ask, close, rows } = testEngine()
afterAll(close)

const works = (grid) => grid.tiles.map(({ work }) => work)
const newcomers = (grid) =>
  grid.tiles.flatMap(({ work, isParent, isLocked }) => (isParent || isLocked ? [] : work))
const start = (species = 'cppn', settings = {}) =>
  ask('newProject', { species, settings: { tiles: 6, ...settings } })
const deal = (grid, picks, how = 'breed') => ask('deal', { project: grid.project.id, picks, how })
const parentsOf = (work) => rows('SELECT parent FROM parents WHERE work = ? ORDER BY position', work).flat()
const genomeOf = (work) => JSON.parse(rows('SELECT genome FROM works WHERE id = ?', work)[0][0])
const draw = (work, edit?) => ask('draw', { work, edit, view: plainView({ width: 32, height: 32 }) })
const apart = async (a, b) => meanDifference((await draw(a)).data, (await draw(b)).data)
const mean = (values) => values.reduce((a, b) => a + b) / values.length
const meanApart = async (from, all) => mean(await Promise.all(all.map((work) => apart(from, work))))

test('a locked tile keeps its place without breeding, and is not counted as passed over', async () => {
  const first = await start()
  const [parent, , locked] = works(first)
  await ask('goTo', { generation: first.generation.id, locks: [locked] })
  const second = await deal(first, [parent])
  const third = await deal(second, [], 'fresh')
  expect([works(second)[2], works(third)[2]]).toEqual([locked, locked])
  expect(newcomers(second).map(parentsOf)).toEqual(Array(4).fill([parent]))
  expect(rows('SELECT * FROM observations WHERE work = ?', locked)).toEqual([])
  await expect(ask('reroll', { project: first.project.id, work: locked })).rejects.toThrow(
    'stays on the grid',
  )
})

test('re-rolling replaces one tile with a sibling, and leaves the picks', async () => {
  const first = await start()
  const second = await deal(first, [works(first)[0]])
  await ask('pick', { project: first.project.id, picks: [works(second)[1]] })
  const third = await ask('reroll', { project: first.project.id, work: works(second)[3] })
  expect(works(third).map((work, at) => work === works(second)[at])).toEqual([
    true,
    true,
    true,
    false,
    true,
    true,
  ])
  expect(parentsOf(works(third)[3])).toEqual([works(first)[0]])
  expect([third.generation.number, third.tiles[1].isPicked]).toEqual([2, true])
})

test('locked aspects hold, and the last free one cannot be locked', async () => {
  const first = await start('form', { locked: ['shape'] })
  const parent = genomeOf(works(first)[0])
  for (const work of newcomers(await deal(first, [works(first)[0]]))) {
    expect(genomeOf(work).horns).toEqual(parent.horns)
    expect(genomeOf(work)).not.toEqual(parent)
  }
  const settings = { locked: ['shape', 'colour', 'material'] }
  expect((await ask('configure', { project: first.project.id, settings })).project.settings.locked).toEqual(
    [],
  )
})

test('further this way carries an edit on in its own direction', async () => {
  const first = await start('biomorph')
  const [parent] = works(first)
  const { curl } = genomeOf(parent).pen
  const step = curl > 0 ? -0.2 : 0.2
  const edit = { genes: { 'pen.curl': curl + step } }
  const { work } = await ask('edit', { project: first.project.id, work: parent, edit })
  const grid = await deal(first, [work], 'further')
  const [near, far] = newcomers(grid).map((each) => (genomeOf(each).pen.curl - curl) / step)
  expect(near).toBeGreaterThan(1.2)
  expect(far).toBeGreaterThan(near)
  expect(parentsOf(newcomers(grid)[0])).toEqual([work])
  await expect(deal(await start(), [], 'further')).rejects.toThrow('has a parent')
})

test('further children go on the way that their parent went, and ordinary ones do not', async () => {
  const onward = { similar: [], further: [] }
  for (let trial = 0; trial < 6; trial++) {
    const first = await start('expression')
    const second = await deal(first, [works(first)[0]])
    const [from, to] = await Promise.all(
      works(second)
        .slice(0, 2)
        .map(async (work) => [...(await draw(work)).data]),
    )
    const along = (a, b) => mean(to.map((value, at) => (value - from[at]) * (b[at] - a[at])))
    for (const how of ['similar', 'further']) {
      await ask('goTo', { generation: second.generation.id })
      for (const work of newcomers(await deal(second, [works(second)[1]], how)))
        onward[how].push(along(to, (await draw(work)).data) / along(from, to))
    }
  }
  expect(mean(onward.similar)).toBeLessThan(0)
  expect(mean(onward.further)).toBeGreaterThan(0)
})

test('drift changes the genome and barely the picture, and a surprise goes beyond any ordinary child', async () => {
  const first = await start('program')
  const [parent] = works(first)
  const gaps = {}
  for (const how of ['drift', 'breed', 'surprise']) {
    await ask('goTo', { generation: first.generation.id })
    const born = newcomers(await deal(first, [parent], how))
    gaps[how] = await meanApart(parent, born)
    expect(new Set([parent, ...born].map((work) => JSON.stringify(genomeOf(work)))).size).toBe(6)
    expect(born.map(parentsOf)).toEqual(Array(5).fill([parent]))
  }
  expect(gaps.drift).toBeLessThan(gaps.breed / 2)
  expect(gaps.surprise).toBeGreaterThan(1.5 * gaps.breed)
})

describe.each(allSpecies.map(({ id }) => id))('%s', (species) => {
  test('can be steered every way, and what a preview shows is what becomes a work', async () => {
    const first = await start(species, { tiles: 4 })
    const project = first.project.id
    let grid = await deal(first, [works(first)[0]])
    for (const how of ['further', 'drift', 'surprise']) {
      grid = await deal(grid, [newcomers(grid)[0]], how)
      expect(newcomers(grid).length, how).toBe(3)
    }

    const [work, toward] = works(grid)
    const genes = await ask('genes', { work })
    expect(genes.map(({ effect }) => effect)).toEqual(genes.map(({ effect }) => effect).sort((a, b) => b - a))
    expect(genes[0].effect).toBeGreaterThan(0.01)
    const [{ id, low, high, value }] = genes
    for (const edit of [
      { blend: { toward, share: 0.7 } },
      { genes: { [id]: value - low > high - value ? low : high } },
    ]) {
      const made = await ask('edit', { project, work, edit })
      expect(await draw(made.work)).toEqual(await draw(work, edit))
      expect(genomeOf(made.work)).not.toEqual(genomeOf(work))
      expect(parentsOf(made.work)).toEqual(edit.blend ? [toward, work] : [work])
      expect(works(made.grid)).toContain(made.work)
    }
  })
})

test('any work of the past can be branched from, and one from elsewhere brought in', async () => {
  const first = await start()
  const second = await deal(first, [works(first)[0]])
  await deal(second, [works(second)[1]])
  const unpicked = works(first)[4]
  const branch = await ask('branch', { project: first.project.id, work: unpicked })
  expect([branch.generation.previous, branch.generation.number]).toEqual([first.generation.id, 2])
  expect(parentsOf(newcomers(branch)[0])).toEqual([unpicked])

  const other = await start()
  const joined = await ask('bring', { project: other.project.id, work: unpicked })
  expect(joined.tiles.filter(({ isPicked }) => isPicked).map(({ work }) => work)).toEqual([unpicked])
  expect(joined.tiles).toHaveLength(6)
  await expect(
    ask('bring', { project: (await start('biomorph')).project.id, work: unpicked }),
  ).rejects.toThrow('not one of the biomorphs')
})
