import { spawnSync } from 'node:child_process'
import { chmodSync, closeSync, openSync, readdirSync, readFileSync, utimesSync, writeSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { backUp, backupsOf, isBackupDue } from './library/backups.ts'
import { Database } from './library/database.ts'
import { migrations } from './library/migrations.ts'
import { fileWith } from './testing/files.ts'
import { testEngine } from './testing/library.ts'
import { scratchFolder } from './testing/scratch.ts'

const HOUR = 3_600_000
const start = ({ ask }) => ask('newProject', { species: 'cppn', settings: { tiles: 4 } })
const launcher = join(import.meta.dirname, '../bin/cultivar.js')
const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
const cultivar = (library, words) =>
  spawnSync('node', [launcher, ...words.split(' '), '--library', library], { env, encoding: 'utf8' })

async function closedLibrary() {
  const engine = testEngine()
  await start(engine)
  await engine.close()
  return engine.path
}

function damage(path) {
  const db = new Sqlite(path)
  const page = db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'works'").pluck().get()
  db.close()
  const file = openSync(path, 'r+')
  writeSync(file, Buffer.alloc(4096, 0x5a), 0, 4096, (page - 1) * 4096)
  closeSync(file)
}

test('backups thin out with age, and one is due only after a change', async () => {
  const library = await closedLibrary()
  const began = Date.UTC(2027, 0, 1)
  for (let hours = 0; hours <= 24 * 30; hours += 6) backUp(library, began + hours * HOUR)
  const now = began + 24 * 30 * HOUR
  expect(backupsOf(library).map(({ madeAt }) => (now - madeAt) / HOUR)).toEqual([0, 6, 30, 78, 246])

  const dueAfter = (changed, hours) => {
    utimesSync(library, new Date(), new Date(now + changed * HOUR))
    return isBackupDue(library, now + hours * HOUR)
  }
  expect([dueAfter(-1, 5), dueAfter(0.2, 0.5), dueAfter(0.2, 1.5)]).toEqual([false, false, true])
})

test('a backup precedes a migration, and is never thinned out', async () => {
  const library = await closedLibrary()
  new Database(library, [...migrations, 'DROP TABLE place']).close()
  const [{ path }] = backupsOf(library)
  expect(new Database(path).all('SELECT * FROM place')).toHaveLength(1)
  for (let days = 1; days < 40; days += 3) backUp(library, Date.now() + days * 24 * HOUR)
  expect(backupsOf(library).at(-1).path).toBe(path)
})

test('a damaged library is named, left alone, never backed up over a good one, and set aside by a restore', async () => {
  const library = await closedLibrary()
  expect(JSON.parse(cultivar(library, 'library check --json').stdout)).toEqual({
    ok: true,
    works: 4,
    generations: 1,
    faults: [],
  })
  const { path: good } = JSON.parse(cultivar(library, 'library backup --json').stdout)
  damage(library)
  const damaged = readFileSync(library)
  expect(cultivar(library, 'library check')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(good),
  })

  const engine = testEngine(library)
  await expect(engine.ask('resume', {})).rejects.toThrow('is damaged')
  await expect(engine.ask('backUp', {})).rejects.toThrow('is damaged')
  expect(readdirSync(dirname(good))).toHaveLength(1)
  const aside = await engine.ask('restore', { path: good })
  expect(readFileSync(aside).equals(damaged)).toBe(true)
  expect((await engine.ask('resume', {})).tiles).toHaveLength(4)
  await engine.close()
})

test('a restore from a bad file, or while another program has the library, changes nothing', async () => {
  const [engine, broken] = [testEngine(), await closedLibrary()]
  await start(engine)
  damage(broken)
  for (const [path, cause] of [
    [broken, 'it is damaged'],
    [fileWith('letter.db', 'Dear reader, '.repeat(100)), 'is not a backup'],
    [fileWith('empty.db', ''), 'holds no works'],
    [join(scratchFolder(), 'absent.db'), 'no such file'],
  ])
    await expect(engine.ask('restore', { path })).rejects.toThrow(cause)
  const elsewhere = await engine.ask('backUp', { path: join(scratchFolder(), 'copy.db') })
  await expect(engine.ask('backUp', { path: elsewhere })).rejects.toThrow('already')
  await expect(engine.ask('backUp', { path: engine.path, overwrite: true })).rejects.toThrow(
    'the library itself',
  )
  expect(cultivar(engine.path, `library restore ${elsewhere}`).stderr).toContain('has the library open')
  expect((await engine.ask('resume', {})).tiles).toHaveLength(4)
  await engine.close()
  expect(readdirSync(dirname(engine.path))).toEqual(['library.db'])
})

test('the check finds a genome that was spoiled in a sound file', async () => {
  const library = await closedLibrary()
  new Sqlite(library).exec("UPDATE works SET genome = '{}' WHERE id = 2").close()
  expect(cultivar(library, 'library check').stderr).toContain('work 2: nodes: it is missing')
})

test('the command line can write while the window has the library open', async () => {
  const engine = testEngine()
  const { project, tiles } = await start(engine)
  expect(
    cultivar(engine.path, 'evolve --species cppn --judge contrast --generations 3 --population 12').status,
  ).toBe(0)
  await engine.ask('deal', { project: project.id, picks: [tiles[0].work], how: 'breed' })
  expect((await engine.ask('home', {})).projects.map(({ generation }) => generation)).toEqual([2, 3])
  await engine.close()
})

test.runIf(process.platform === 'linux')(
  'when the disk fills, it says so, and every generation that was reported is there',
  async () => {
    const library = await closedLibrary()
    // A limit on the size of files stands in for the disk.
    const script =
      'trap "" XFSZ; ulimit -f 1500; exec node "$0" evolve --species cppn --judge contrast --population 30 --generations 200 --json --library "$1"'
    const { status, stdout, stderr } = spawnSync('bash', ['-c', script, launcher, library], {
      env,
      encoding: 'utf8',
    })
    expect([status, stderr]).toEqual([1, expect.stringContaining('disk is full')])
    const reported = stdout.split('\n').filter(Boolean).length
    expect(reported).toBeGreaterThan(0)
    expect(JSON.parse(cultivar(library, 'library check --json').stdout)).toMatchObject({
      ok: true,
      generations: 1 + reported,
    })
  },
)

test.runIf(process.platform === 'linux')('a read-only library says so, and is left as it was', async () => {
  const library = await closedLibrary()
  const before = readFileSync(library)
  const engine = testEngine(library)
  await engine.ask('example', { species: 'cppn', index: 0, size: { width: 8, height: 8 } })
  for (const folder of [dirname(library), dirname(dirname(library))]) chmodSync(folder, 0o755)
  chmodSync(library, 0o444)
  // Nothing is read-only to root.
  const isRoot = process.geteuid() === 0
  if (isRoot) process.seteuid(65534)
  const outcome = await start(engine).catch(({ message }) => message)
  if (isRoot) process.seteuid(0)
  expect(outcome).toContain('read-only')
  await engine.close()
  expect(readFileSync(library).equals(before)).toBe(true)
})
