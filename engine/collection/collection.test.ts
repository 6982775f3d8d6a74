import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { Random } from '../evolution/random.ts'
import { Database } from '../library/database.ts'
import { addExport } from '../library/exports.ts'
import { Thumbnails } from '../library/thumbnails.ts'
import { plainView } from '../phenotype/view.ts'
import { biomorph } from '../species/biomorph/index.ts'
import { NO_WISHES } from '../species/contract.ts'
import { allSpecies, speciesById } from '../species/index.ts'
import { fillLibrary } from '../testing/deep-library.ts'
import { cameraJpeg, fileWith } from '../testing/files.ts'
import { testEngine } from '../testing/library.ts'
import { scratchFolder } from '../testing/scratch.ts'

process.env.CULTIVAR_SEED = 'collection'
let engine, ask, rows
beforeEach(() => void ({ ask, rows } = engine = testEngine()))
afterEach(() => engine.close())

const works = (grid) => grid.tiles.map(({ work }) => work)
const start = (species = 'cppn', tiles = 4) => ask('newProject', { species, settings: { tiles } })
const breed = (grid, ...places) =>
  ask('deal', { project: grid.project.id, picks: places.map((at) => works(grid)[at]), how: 'breed' })
const keep = (work) => ask('keep', { work, kept: true })
const view = plainView({ width: 24, height: 24 })
const counts = (read = rows) =>
  ['projects', 'works', 'parents', 'generations', 'members', 'photos', 'collection'].map(
    (table) => read(`SELECT count(*) FROM ${table}`)[0][0],
  )

test('kept works are found by any words, tag, stars or group, and typed text is only text', async () => {
  const [a, b, c] = works(await start())
  const [d] = works(await start('biomorph'))
  for (const work of [a, b, c, d]) await keep(work)
  await ask('label', { work: a, title: 'Crème Brûlée', tags: [' Warm', 'warm', '', 'For Anna'] })
  await ask('label', { work: b, title: '夜の海', notes: '100% "sure"; DROP TABLE works' })
  await ask('rate', { work: c, stars: 4 })
  await ask('renameProject', { project: 2, name: 'Beetles' })
  for (const [query, found] of [
    [{}, [d, c, b, a]],
    [{ text: ' BRULEE  anna ' }, [a]],
    [{ text: '海' }, [b]],
    [{ text: '%' }, [b]],
    [{ text: '"sure"; drop' }, [b]],
    [{ text: '_' }, []],
    [{ text: 'beetle' }, [d]],
    [{ tag: 'warm' }, [a]],
    [{ tag: 'war' }, []],
    [{ stars: 3 }, [c]],
    [{ group: 'Biomorphs' }, [d]],
  ])
    expect(await ask('findKept', query), JSON.stringify(query)).toEqual(found)
  expect((await ask('tags', {})).map(({ tag }) => tag)).toEqual(['for anna', 'warm'])
  await expect(ask('label', { work: a, title: 'x'.repeat(301) })).rejects.toThrow('limit of 300')

  const as = await ask('keep', { work: a, kept: false })
  expect(await ask('findKept', { tag: 'warm' })).toEqual([])
  await ask('keep', { work: a, kept: true, as })
  expect([await ask('findKept', {}), await ask('findKept', { tag: 'warm' })]).toEqual([[d, c, b, a], [a]])
})

test.each(['expression', 'form', 'music'])(
  'among kept works of %s, the most similar are the family',
  async (species) => {
    const first = await start(species, 6)
    await ask('configure', { project: first.project.id, settings: { strength: 0.1, tiles: 6 } })
    const family = works(await breed(first, 0)).slice(0, 3)
    for (const work of [...family, ...works(first).slice(1), works(await start('biomorph'))[0]])
      await keep(work)
    const found = await ask('findKept', { like: family[0] })
    expect(found).toHaveLength(8)
    expect(found.slice(0, 3).sort()).toEqual(family.sort())
  },
)

test('every kind of work has starters, and each starts a project', async () => {
  const starters = await ask('starters', {})
  expect(new Set(starters.map(({ species }) => speciesById(species).kind))).toEqual(
    new Set(allSpecies.map(({ kind }) => kind)),
  )
  for (const starter of starters.keys())
    expect(
      (await ask('thumbnail', { of: { starter }, size: { width: 48, height: 48 } })).length,
    ).toBeGreaterThan(150)
  const grid = await ask('startFrom', { of: { starter: 0 } })
  expect([grid.project.name, grid.tiles.length]).toEqual([`From ${starters[0].title}`, 12])
})

test('thumbnails stay within their bound, and a cache that is deleted or damaged loses nothing', async () => {
  const request = { of: { work: works(await start())[0] }, size: { width: 64, height: 64 } }
  const drawn = Buffer.from(await ask('thumbnail', request))
  for (const harm of [
    rmSync,
    (path) => writeFileSync(path, 'not a database, but long enough to look like one'),
  ]) {
    await engine.close()
    harm(`${engine.path}.thumbnails`)
    ;({ ask } = engine = testEngine(engine.path))
    expect(Buffer.from(await ask('thumbnail', request))).toEqual(drawn)
  }
  expect(existsSync(`${engine.path}.thumbnails`)).toBe(true)

  const path = join(scratchFolder(), 'small')
  const cache = new Thumbnails(path, 200_000)
  for (let at = 0; at < 500; at++) cache.set(`${at}`, Buffer.alloc(5000, at))
  expect([cache.get('0'), cache.get('499')]).toEqual([undefined, Buffer.alloc(5000, 499)])
  cache.close()
  expect(statSync(`${path}.thumbnails`).size).toBeLessThan(220_000)
})

test('a duplicate has the same history, goes its own way, and outlives its original', async () => {
  const first = await start()
  const second = await breed(first, 0)
  const project = await ask('duplicateProject', { project: first.project.id })
  const copy = await ask('openProject', { project })
  expect([works(copy), copy.generation.number]).toEqual([works(second), 2])
  await breed(copy, 1)
  expect(works(await ask('openProject', { project: first.project.id }))).toEqual(works(second))

  await ask('binProject', { project: first.project.id, isBinned: true })
  await ask('emptyBin', {})
  expect(works(await ask('goTo', { generation: copy.generation.previous }))).toEqual(works(first))
  expect((await ask('describe', { work: works(first)[0] })).title).toMatch(/^Copy of /)
  expect((await ask('tree', { project })).strands).toMatchObject([{ first: 0, last: 2 }])
})

test('the bin loses nothing until it is emptied, and then nothing that a kept work descends from', async () => {
  const first = await start('expression')
  const project = first.project.id
  const { grid } = await ask('openFiles', { paths: [fileWith('me.jpg', cameraJpeg())], project })
  const second = await breed(grid, 0)
  const { work: kept } = await ask('edit', {
    project,
    work: works(second)[1],
    edit: { blend: { toward: works(grid)[3], share: 0.4 } },
  })
  await keep(kept)
  const [before, picture, { ancestors }] = [
    counts(),
    await ask('draw', { work: kept, view }),
    await ask('ancestry', { work: kept }),
  ]

  await ask('binProject', { project, isBinned: true })
  expect(await ask('home', {})).toMatchObject({ projects: [], binned: [{ id: project }], kept: [kept] })
  expect(counts()).toEqual(before)
  await ask('emptyBin', {})
  expect(rows('SELECT id FROM works').flat()).toEqual(ancestors)
  expect([ancestors.length, rows('PRAGMA foreign_key_check')]).toEqual([4, []])

  await engine.close()
  ;({ ask, rows } = engine = testEngine(engine.path))
  expect(await ask('draw', { work: kept, view })).toEqual(picture)
  const next = await ask('startFrom', { of: { work: kept } })
  expect(Math.min(...works(next).slice(1))).toBeGreaterThan(before[1])

  await ask('keep', { work: kept, kept: false })
  await ask('binProject', { project: next.project.id, isBinned: true })
  await ask('emptyBin', {})
  expect(counts()).toEqual([0, 0, 0, 0, 0, 0, 0])
})

test('a project travels whole, with ancestors from other projects, and importing twice adds nothing', async () => {
  const { grid: origin } = await ask('openFiles', {
    paths: [fileWith('me.jpg', cameraJpeg())],
    project: null,
  })
  const start = works(await breed(origin, 0))[1]
  const grid = await breed(await ask('startFrom', { of: { work: start } }), 2)
  const [project, work] = [grid.project.id, works(grid)[5]]
  await keep(work)
  await ask('label', { work, title: 'Mine', tags: ['best'], notes: 'For the hall' })
  await ask('rate', { work, stars: 5 })
  const path = await ask('exportProject', { project, path: join(scratchFolder(), 'line') })
  expect(path).toMatch(/line\.cultivarproject$/)

  const there = testEngine()
  await there.ask('newProject', { species: 'biomorph', settings: {} })
  const { grid: arrived, before: known } = await there.ask('importProject', { path })
  const twin = works(arrived)[5]
  expect([known, arrived.project.name, arrived.generation.number]).toEqual([
    undefined,
    grid.project.name,
    grid.generation.number,
  ])
  expect(await there.ask('draw', { work: twin, view })).toEqual(await ask('draw', { work, view }))
  expect(await there.ask('describe', { work: twin })).toMatchObject({
    isKept: true,
    stars: 5,
    labels: { title: 'Mine', tags: ['best'], notes: 'For the hall' },
  })
  expect((await there.ask('ancestry', { work: twin })).line).toHaveLength(4)
  expect(there.rows("SELECT * FROM observations WHERE judge = 'artist'")).toEqual([])

  const before = [counts(), counts(there.rows)]
  expect((await there.ask('importProject', { path })).before.project.id).toBe(arrived.project.id)
  await ask('importProject', { path })
  expect([counts(), counts(there.rows)]).toEqual(before)

  await there.ask('label', { work: twin, title: 'Theirs', tags: ['sold'], notes: 'Edition 1 of 5' })
  const back = await there.ask('exportProject', { project: arrived.project.id, path: `${path}-back` })
  for (let times = 0; times < 2; times++) await ask('importProject', { path: back })
  expect((await ask('describe', { work })).labels).toEqual({
    title: 'Mine',
    tags: ['best', 'sold'],
    notes: 'For the hall\n\nEdition 1 of 5',
  })

  await breed(grid, 1)
  await ask('exportProject', { project, path })
  expect((await there.ask('importProject', { path })).grid.generation.number).toBe(grid.generation.number + 1)
  await there.close()
})

test('the studio goes on breeding and keeping while a deep project is exported and imported', async () => {
  const path = join(scratchFolder(), 'deep.db')
  fillLibrary(path, 'biomorph', [biomorph.create(new Random(1), NO_WISHES)], [300])
  const [deep, own] = [testEngine(path), await start()]
  const grid = await deep.ask('openProject', { project: 1 })
  const [file] = await Promise.all([
    deep.ask('exportProject', { project: 1, path }),
    deep.ask('deal', { project: 1, picks: [works(grid)[1]], how: 'breed' }),
  ])
  await deep.close()

  let [arrived, keeps] = [undefined, 0]
  const importing = ask('importProject', { path: file }).finally(() => (arrived = true))
  for (; !arrived; keeps++) await Promise.all([keep(works(own)[0]), setTimeout(5)])
  expect((await importing).grid.generation.number).toBeOneOf([300, 301])
  expect(rows("SELECT count(*) FROM observations WHERE kind = 'keep'")).toEqual([[keeps]])
  expect(await ask('checkLibrary', {})).toMatchObject({ faults: [] })
})

test('a bad project file is refused by its cause, and adds nothing', async () => {
  const { project } = await start()
  const bytes = readFileSync(
    await ask('exportProject', { project: project.id, path: join(scratchFolder(), 'good') }),
  )
  function altered(sql) {
    const path = fileWith('altered.cultivarproject', bytes)
    new Sqlite(path).exec(`PRAGMA foreign_keys = OFF; ${sql}`).close()
    return path
  }
  const there = testEngine()
  for (const [path, cause] of [
    [
      fileWith('text.cultivarproject', 'just some words, and enough of them to fill a header'),
      'not a Cultivar project',
    ],
    [fileWith('empty.cultivarproject', ''), 'holds no project'],
    [fileWith('cut.cultivarproject', bytes.subarray(0, 20_000)), 'damaged or cut short'],
    [altered('PRAGMA user_version = 99'), 'newer version'],
    [altered("UPDATE works SET genome = '{}' WHERE id = 3"), 'nodes: it is missing'],
    [altered("UPDATE works SET tags = '{' WHERE id = 3"), 'damaged'],
    [altered(`UPDATE projects SET settings = '{"tiles": 9999}'`), 'from 4 to 36'],
    [altered('DELETE FROM works WHERE id = 3'), 'lineage is missing'],
    [altered('DELETE FROM members'), 'damaged'],
  ])
    await expect(there.ask('importProject', { path }), cause).rejects.toThrow(cause)
  expect(counts(there.rows)).toEqual([0, 0, 0, 0, 0, 0, 0])
  await there.close()
})

test('a work that is waiting to be exported outlasts its project', async () => {
  const grid = await start()
  const db = new Database(engine.path)
  addExport(db, { works: [{ work: works(grid)[1] }], fault: 'the disk is full' })
  db.close()
  await ask('binProject', { project: grid.project.id, isBinned: true })
  await ask('emptyBin', {})
  expect(rows('SELECT id FROM works')).toEqual([[works(grid)[1]]])
})
