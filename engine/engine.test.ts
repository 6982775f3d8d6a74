import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { afterAll, expect, test } from 'vitest'
import { exporter } from './exports/testing/exporter.ts'
import { plainView } from './phenotype/view.ts'
import { album, cameraJpeg, fileWith, networkXml } from './testing/files.ts'
import { testEngine } from './testing/library.ts'
import { difference } from './testing/measures.ts'
import { scratchFolder } from './testing/scratch.ts'

const folder = scratchFolder()
const { ask, close, rows, fromLibrary } = exporter(join(folder, 'library.db'))
afterAll(close)

const works = (grid) => grid.tiles.map(({ work }) => work)
const start = (species = 'cppn', settings = {}) => ask('newProject', { species, settings })
const deal = (grid, places, how = 'breed') =>
  ask('deal', { project: grid.project.id, picks: places.map((at) => works(grid)[at]), how })
const configure = (grid, settings) => ask('configure', { project: grid.project.id, settings })
const draw = (work, side = 64) => ask('draw', { work, view: plainView({ width: side, height: side }) })
const parentsOf = (work) => rows('SELECT parent FROM parents WHERE work = ? ORDER BY position', work).flat()

test('requests are checked', async () => {
  await expect(ask('constructor', {})).rejects.toThrow('no request called constructor')
  await expect(start('cppn', { tiles: 37 })).rejects.toThrow(
    'settings.tiles: must be a whole number from 4 to 36',
  )
  await expect(ask('describe', { work: '1 OR 1' })).rejects.toThrow('work: must be a whole number')
  await expect(
    ask('deal', { project: (await start()).project.id, picks: [99_999], how: 'breed' }),
  ).rejects.toThrow('not on the grid')
})

test('breeding keeps the parents in place, and records lineage, variations and choices', async () => {
  const first = await start()
  const second = await deal(first, [2, 7])
  const parents = [works(first)[2], works(first)[7]]
  expect(works(second).filter((work, at) => work === works(first)[at])).toEqual(parents)
  expect([second.generation.number, second.ancestors.map(({ work }) => work)]).toEqual([2, parents])
  for (const { work } of second.tiles.filter(({ isParent }) => !isParent)) {
    expect(parents).toEqual(expect.arrayContaining(parentsOf(work)))
    const [[variation]] = rows('SELECT variation FROM works WHERE id = ?', work)
    expect(parentsOf(work)).toHaveLength(variation.includes('cross') ? 2 : 1)
  }
  expect(
    rows('SELECT work, kind, value, judge FROM observations WHERE generation = ?', first.generation.id),
  ).toEqual(works(first).map((work) => [work, 'pick', Number(parents.includes(work)), 'artist']))
})

test('with nothing picked the same parents deal again, and the past stays whole and can branch', async () => {
  const first = await start()
  const second = await deal(first, [0])
  const again = await deal(second, [])
  expect([again.generation.number, works(again).filter((work) => works(second).includes(work))]).toEqual([
    2,
    [works(first)[0]],
  ])
  expect(parentsOf(works(again)[5])).toEqual([works(first)[0]])
  expect(rows('SELECT 1 FROM observations WHERE generation = ?', second.generation.id)).toEqual([])

  const back = await ask('goTo', { generation: again.generation.previous })
  expect([works(back), back.generation.next]).toEqual([works(second), again.generation.id])
  const branch = await deal(back, [3])
  expect(branch.ancestors.map(({ work, number }) => [work, number])).toEqual([
    [works(first)[0], 1],
    [works(second)[3], 2],
  ])
  const { branches } = await ask('goTo', { generation: second.generation.id })
  expect(branches.map(({ generation, reaches }) => [generation, reaches])).toEqual([
    [branch.generation.id, 3],
    [again.generation.id, 2],
  ])
  expect(works(await ask('goTo', { generation: again.generation.id }))).toEqual(works(again))
  expect((await ask('goTo', { generation: second.generation.id })).generation.next).toBe(again.generation.id)
})

test('a head start gives the very brood that breeding cold would', async () => {
  const first = await start()
  const project = first.project.id
  const [[seed]] = rows('SELECT seed FROM projects WHERE id = ?', project)
  const genomes = (grid) => works(grid).map((work) => rows('SELECT genome FROM works WHERE id = ?', work))
  const cold = genomes(await deal(first, [1]))
  await ask('goTo', { generation: first.generation.id })
  new Sqlite(join(folder, 'library.db'))
    .exec(`UPDATE projects SET seed = ${seed} WHERE id = ${project}`)
    .close()
  for (const place of [4, 1])
    await ask('pick', { project, picks: [works(first)[place]], tile: { width: 64, height: 64 } })
  expect(genomes(await deal(first, [1]))).toEqual(cold)
})

test('"more like these" stays closer than breeding, and fresh blood brings strangers', async () => {
  const first = await start()
  async function spread(how) {
    await ask('goTo', { generation: first.generation.id })
    const grid = await deal(first, [0], how)
    const [parent, ...others] = await Promise.all(works(grid).map((work) => draw(work)))
    return { grid, total: others.reduce((sum, other) => sum + difference(parent, other), 0) }
  }
  const [similar, bred, fresh] = [await spread('similar'), await spread('breed'), await spread('fresh')]
  expect([similar.total < bred.total, bred.total < fresh.total]).toEqual([true, true])
  expect([similar, bred, fresh].map(({ grid }) => grid.tiles[0].isPicked)).toEqual([true, false, true])
  expect(parentsOf(works(fresh.grid)[1])).toEqual([])
})

test('the grid grows and shrinks without losing picks, and makes room when nearly all are picked', async () => {
  const first = await start()
  await ask('pick', { project: first.project.id, picks: [works(first)[11]] })
  const small = await configure(first, { tiles: 4 })
  expect(works(small)).toEqual([0, 1, 2, 11].map((at) => works(first)[at]))
  expect(works(await deal(small, [0, 1, 2, 3]))).toHaveLength(7)
  expect(new Set(works(await configure(first, { tiles: 36 }))).size).toBe(36)
})

test('a typed palette makes a new work, and a locked one holds for every child', async () => {
  const first = await start('expression')
  const palette = ['#102030', '#ff8800', '#ffffee']
  const { grid, work } = await ask('edit', {
    project: first.project.id,
    work: works(first)[4],
    edit: { palette: '102030 #F80 #ffe' },
  })
  expect([works(grid)[4], parentsOf(work)]).toEqual([work, [works(first)[4]]])
  const next = await deal(await configure(grid, { palette }), [0, 4])
  for (const child of works(next).slice(1))
    expect((await ask('describe', { work: child })).palette).toEqual(palette)
})

test('files open into projects; a long album becomes pages; a bad file stops no other', async () => {
  const bad = fileWith('bad.xml', '<data>')
  const one = await ask('openFiles', { paths: [bad, fileWith('rings.xml', networkXml)], project: null })
  expect(one.failures).toEqual([expect.stringContaining(`${bad}: the XML is damaged`)])
  expect([one.grid.project.name, one.grid.tiles.length, one.grid.tiles[0].isParent]).toEqual([
    'rings',
    12,
    true,
  ])
  const { grid } = await ask('openFiles', {
    paths: [fileWith('zoo', album(...Array(40).fill(4)))],
    project: null,
  })
  expect([grid.tiles.length, (await ask('goTo', { generation: grid.generation.next })).tiles.length]).toEqual(
    [36, 4],
  )
})

test('a photograph is used by every new work, and travels in a .cultivar file but not in a PNG', async () => {
  const first = await start('program')
  const { grid } = await ask('openFiles', {
    paths: [fileWith('me.jpg', cameraJpeg())],
    project: first.project.id,
  })
  const [id] = grid.project.settings.photos
  const next = await deal(grid, [3])
  for (const work of [...works(grid), ...works(next)])
    expect((await ask('describe', { work })).expression).toContain(id)

  const [work, size] = [works(next)[0], { width: 64, height: 64 }]
  const png = await fromLibrary(work, { format: 'png', size })
  expect(readFileSync(png, 'latin1')).not.toMatch(/eXIf|Mx Shot/)
  const path = await fromLibrary(work, { format: 'png', size, embedGenome: true })
  const elsewhere = testEngine(undefined, 1)
  const { written } = await elsewhere.ask('exportFile', { path, format: 'png', size, out: scratchFolder() })
  await elsewhere.close()
  expect(readFileSync(written[0]).equals(readFileSync(png))).toBe(true)
})

test('the filmstrip outlasts any number of redeals', async () => {
  let grid = await deal(await start('cppn', { tiles: 4 }), [0])
  for (let times = 0; times < 65; times++) grid = await deal(grid, [])
  expect(grid.ancestors).toHaveLength(1)
})

test('a kept work holds its frame, and recolouring a moving work leaves a still project still', async () => {
  const grid = await start('cppn', { animated: true })
  const [kept, work] = works(grid)
  await ask('keep', { work: kept, kept: true })
  await configure(grid, { aspect: 2, animated: false })
  expect([(await ask('describe', { work: kept })).aspect, (await ask('describe', { work })).aspect]).toEqual([
    1, 2,
  ])
  await ask('keep', { work: kept, kept: false })
  const made = await ask('edit', { project: grid.project.id, work, edit: { palette: '000 fff' } })
  expect(made.grid.project.settings.animated).toBe(false)
})

test('kept works show at home, and can start a project', async () => {
  const [work, other] = works(await start())
  for (const [each, kept] of [
    [work, true],
    [other, true],
    [other, false],
  ])
    await ask('keep', { work: each, kept })
  expect((await ask('home', {})).kept).toEqual([work])
  expect(await ask('resume', {})).toBeNull()
  expect(parentsOf(works(await ask('startFrom', { of: { work } }))[1])).toEqual([work])
})
