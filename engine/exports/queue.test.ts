import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { save } from '../formats/save.ts'
import { Database } from '../library/database.ts'
import { allExports, updateExport } from '../library/exports.ts'
import { fileWith } from '../testing/files.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { exporter, square } from './testing/exporter.ts'

const { ask, close, rows, founders, fromLibrary, until } = exporter()
let works: number[]
beforeAll(async () => void (works = await founders('cppn')))
afterAll(close)

const small = { format: 'png', size: square(16) }
/** It would take an hour, so a test can always catch it under way. */
const endless = { format: 'png', size: square(30_000), samples: 8 }
const underWay = ({ share }) => share > 0

test('saving steps round a different file, reuses an equal one, and replaces only when told', async () => {
  const path = fileWith('a.txt', 'old')
  expect(await save(path, 'old', false)).toBe(path)
  expect(await save(path, 'new', false)).toMatch(/a \(2\)\.txt$/)
  expect(readFileSync(path, 'utf8')).toBe('old')
  await save(path, 'newer', true)
  expect(readFileSync(path, 'utf8')).toBe('newer')
  expect(readdirSync(dirname(path)).toSorted()).toEqual(['a (2).txt', 'a.txt'])
})

test.runIf(process.platform !== 'win32')('a read-only folder is refused, and left empty', async () => {
  const folder = scratchFolder()
  chmodSync(folder, 0o555)
  // Nothing is read-only to root.
  const isRoot = process.geteuid() === 0
  if (isRoot) process.seteuid(65534)
  const outcome = await save(join(folder, 'a.png'), 'bytes', false).catch(({ code }) => code)
  if (isRoot) process.seteuid(0)
  expect([outcome, readdirSync(folder)]).toEqual(['EACCES', []])
})

test('several works get numbered names, under a saved preset', async () => {
  await ask('savePreset', { name: 'Mine', options: { ...small, format: 'tiff' } })
  const [{ options }] = await ask('exportPresets', {})
  const folder = scratchFolder()
  const ended = await until(await ask('queueExport', { works, options, path: join(folder, 'Spring.tiff') }))
  expect(ended).toMatchObject({ state: 'done', path: folder, files: 4, share: 1 })
  expect(readdirSync(folder).toSorted()).toEqual([1, 2, 3, 4].map((at) => `Spring-0${at}.tiff`))
  expect([rows('SELECT * FROM exports'), await ask('savePreset', { name: 'Mine' })]).toEqual([[], []])
})

test('breeding goes on meanwhile; cancelling leaves the old file; and only the file that was agreed to is replaced', async () => {
  const path = fileWith('a.png', 'old')
  const folder = dirname(path)
  const long = await ask('queueExport', { works: [works[0]], options: endless, path })
  const late = await ask('queueExport', { works: [works[1]], options: small, path: join(folder, 'b.png') })
  await until(long, underWay)
  expect(await founders('cppn')).toHaveLength(4)
  writeFileSync(join(folder, 'b.png'), 'came meanwhile')
  await ask('dropExport', { job: long })
  expect((await until(late)).path).toBe(join(folder, 'b (2).png'))
  expect(readdirSync(folder).toSorted()).toEqual(['a.png', 'b (2).png', 'b.png'])

  expect(await fromLibrary(works[0], small, join(folder, 'a'))).toBe(join(folder, 'a (2).png'))
  expect(readFileSync(path, 'utf8')).toBe('old')
  expect(await fromLibrary(works[0], small, path)).toBe(path)
  expect(readFileSync(path, 'latin1')).toContain('IHDR')
})

test('a job that fails says why and can be tried again, and one work’s fault spares the others', async () => {
  const folder = join(scratchFolder(), 'unplugged')
  const job = await ask('queueExport', {
    works: works.slice(0, 2),
    options: small,
    path: join(folder, 'a.png'),
  })
  expect((await until(job)).fault).toBe(`${join(folder, 'a-01.png')}: no such file or directory`)
  mkdirSync(folder)
  await ask('retryExport', { job })
  expect(await until(job)).toMatchObject({ state: 'done', files: 2 })

  const [moving] = await founders('cppn', { animated: true })
  const options = { ...small, seconds: 100, frames: { first: 0, last: 2 } }
  const mixed = await until(
    await ask('queueExport', { works: [works[0], moving], options, path: join(folder, 'film.png') }),
  )
  expect(mixed).toMatchObject({
    path: join(folder, 'film'),
    notes: [expect.stringContaining('film-01: left out')],
  })
  expect(readdirSync(mixed.path).toSorted()).toEqual([0, 1, 2].map((frame) => `film-02-000${frame}.png`))
})

test('an unfinished job outlasts quitting, tidies up after a crash, and is given up if it keeps causing one', async () => {
  const [first, folder] = [exporter(), scratchFolder()]
  const own = await first.founders('cppn')
  const job = await first.ask('queueExport', {
    works: own.slice(0, 2),
    options: endless,
    path: join(folder, 'a.png'),
  })
  const doomed = await first.ask('queueExport', {
    works: own.slice(2),
    options: small,
    path: join(folder, 'b.png'),
  })
  await first.until(job, underWay)
  await first.close()

  const db = new Database(first.path)
  const [stored, other] = allExports(db).map((row) => row.job)
  expect(stored).toMatchObject({ crashes: 0, options: endless })
  updateExport(db, job, { ...stored, options: other.options, done: { works: 1, files: 0, total: 1 } })
  updateExport(db, doomed, { ...other, crashes: 3 })
  db.close()
  writeFileSync(join(folder, `.${stored.owner}left.part`), 'half')

  const second = exporter(first.path)
  expect(await second.until(job)).toMatchObject({ state: 'done', files: 2 })
  expect((await second.until(doomed)).fault).toContain('stopped each time')
  await second.close()
  expect(readdirSync(folder)).toEqual(['a-02.png'])
})
