import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { Random } from '../evolution/random.ts'
import { spreadOf } from '../evolution/statistics.ts'
import { checkShow } from '../formats/show.ts'
import { remarksOn } from '../library/critics.ts'
import { Database } from '../library/database.ts'
import { ancestorsOf } from '../library/generations.ts'
import { getProject } from '../library/projects.ts'
import { daysOf, getShow, shownIn, trimShow, visitsAfter } from '../library/shows.ts'
import { addWork, getPhoto, getWork, uidOf } from '../library/works.ts'
import { allSpecies } from '../species/index.ts'
import { fileWith, photograph } from '../testing/files.ts'
import { startPool } from '../testing/rig.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { Darkroom } from '../workers/darkroom.ts'
import { Painter } from '../workers/painter.ts'
import { merge, pack } from './bundle.ts'
import { enrol, enrolOrRecall } from './enrolment.ts'
import { faultsOf, tablesOf } from './report.ts'
import { Show } from './show.ts'

const pool = startPool()
afterAll(() => pool.close())

const MONDAY = new Date(2030, 0, 7, 10).getTime()
const USUAL = {
  name: 'Test',
  species: 'cppn',
  animated: false,
  pace: 5,
  turn: 10,
  population: 6,
  sensors: { osc: {} },
}
const newLibrary = () => new Database(join(scratchFolder(), 'library.db'))

/** A show, and a way to pass time in front of it. */
async function room(settings = {}, db = newLibrary(), moment = MONDAY, opening = {}) {
  const stored = settings.uid ? settings : await enrol(db, checkShow({ ...USUAL, ...settings }))
  const show = await Show.open(db, new Painter(pool, new Darkroom((id) => getPhoto(db, id))), stored, {
    moment,
    seed: 1,
    ...opening,
  })
  async function pass(seconds) {
    for (let second = 0; second < seconds; second++) await show.tick(show.moment + 1000, 1)
  }
  async function visit(seconds, panel = 1) {
    show.sense('osc', `/panel/${panel}`, 1)
    await pass(seconds)
    show.sense('osc', `/panel/${panel}`, 0)
    await pass(12)
  }
  const hanging = (panel = 1) => show.wall.at(panel).work
  const descends = (work, from) =>
    work === from ||
    db.all('SELECT parent FROM parents WHERE work = ?', work).some(({ parent }) => descends(parent, from))
  async function crowd(count, secondsFor = () => 20, panel = 1) {
    for (let at = 0; at < count; at++) await visit(secondsFor(hanging(panel)), panel)
  }
  async function seenIn(seconds) {
    const seen = new Set()
    for (let second = 0; second < seconds; second += 5) await pass(5).then(() => seen.add(hanging()))
    return [...seen]
  }
  return {
    db,
    show,
    pass,
    visit,
    crowd,
    hanging,
    descends,
    seenIn,
    herd: (name = 0) => show.state.herds[name],
    visits: () => visitsAfter(db, stored.id, 0),
  }
}

test.each(allSpecies.map(({ id }) => id))(
  'a show of %s rotates its works and breeds from visits',
  async (species) => {
    const { seenIn, crowd, herd, hanging } = await room({ species })
    expect(await seenIn(100)).toHaveLength(6)
    const first = hanging()
    await crowd(32, (work) => (work === first ? 60 : 8))
    expect(herd().births).toBeGreaterThan(0)
    expect(herd().works).toContain(first)
  },
)

test('the work that holds people has the most descendants, variety holds, and no critic hears of it', async () => {
  const { db, show, crowd, hanging, descends, herd } = await room()
  const [founders, favourite] = [herd().works, hanging()]
  await crowd(150, (work) => (descends(work, favourite) ? 50 : 8))
  const counts = founders.map(
    (founder) => shownIn(db, show.stored.id).filter(({ work }) => descends(work, founder)).length,
  )
  expect(founders[counts.indexOf(Math.max(...counts))]).toBe(favourite)
  expect(spreadOf(herd().works.map((work) => ({ traits: show.state.traits[work] })))).toBeGreaterThan(
    0.5 * herd().spread,
  )
  expect(ancestorsOf(db, getProject(db, show.stored.project).cursor, 60).map(({ judge }) => judge)).toContain(
    'visitors',
  )
  expect(['pick', 'keep', 'rating', 'score'].flatMap((kind) => remarksOn(db, ['cppn'], kind, 0, 99))).toEqual(
    [],
  )
})

test('an empty room, a guard and closed hours change nothing, and a silent sensor is flagged', async () => {
  const { show, pass, visit, herd, visits, seenIn } = await room({ hours: { monday: '10:00-20:00' } })
  const founders = herd().works
  for (let shift = 0; shift < 10; shift++) await visit(600)
  await pass(8.1 * 3600)
  expect(faultsOf(show).join()).toMatch(/noticed nobody.*No sensor is working at panel 1/)
  expect(await seenIn(100)).toHaveLength(6)
  await pass(3600)
  expect(show.isOpen).toBe(false)
  await visit(30)
  expect([visits(), herd().works]).toEqual([[], founders])
})

test('a watched work stays on, a long visit is capped, and one that the work leaves is marked as cut short', async () => {
  const { show, pass, visit, hanging, visits } = await room()
  const first = hanging()
  show.sense('osc', '/panel/1', 1)
  await pass(100)
  expect(hanging()).toBe(first)
  show.sense('osc', '/panel/1', 2)
  await pass(60)
  expect(hanging()).not.toBe(first)
  await visit(1)
  expect(visits().map(({ work, seconds, isCut, crowd }) => [work, seconds, isCut, crowd])).toEqual([
    [first, 120, false, 1],
    [first, 30, true, 2],
  ])
})

test('a watched display earns the births, its best migrate, and one that is passed by is reseeded', async () => {
  const { db, crowd, herd } = await room({ displays: [{}, {}] })
  const ignored = herd(1).works
  const random = new Random(1)
  await crowd(60, () => random.whole(5, 40))
  expect([herd(0).births > 2, herd(1).births]).toEqual([true, 0])
  expect(herd(1).works.filter((work) => !ignored.includes(work)).length).toBeGreaterThanOrEqual(3)
  for (let round = 0; round < 6; round++)
    for (const panel of [1, 2]) await crowd(12, () => random.whole(5, 40), panel)
  expect(db.all('SELECT DISTINCT cause FROM generations').map(({ cause }) => cause)).toEqual(
    expect.arrayContaining(['migration', 'fresh']),
  )
})

test('music accompanies the pictures and evolves with them, but not in quiet hours', async () => {
  const { show, crowd, pass, herd, visits } = await room({ music: true, quiet: '10:00-10:05' })
  await crowd(3)
  await pass(300)
  await crowd(60, () => (show.wall.at(0).work % 2 ? 40 : 5))
  expect(visits().map(({ music }) => music !== null)).toEqual([
    ...Array(3).fill(false),
    ...Array(60).fill(true),
  ])
  expect(herd('music').births).toBeGreaterThan(0)
})

test('pinwheels and strobes are never shown, even as the artist’s own founders', async () => {
  const expressions = [
    '(sin (+ (* 4 (atan x y)) (* 9 (radius))))',
    '(sin (* 20 (+ (radius) (* 900 (sin (* 6.2832 t))))))',
    '(sin (* 20 (radius)))',
  ]
  const { db, show, herd } = await room({
    species: 'expression',
    founders: [fileWith('three.lisp', expressions.join('\n'))],
  })
  const shown = shownIn(db, show.stored.id).map(({ work }) => uidOf(db, work))
  expect(show.plan.founders.map((uid) => shown.includes(uid))).toEqual([false, false, true])
  expect(herd().works).toHaveLength(6)
})

test('staff can pin a work, ban one with its descendants, and return to an earlier day, where the ban stands', async () => {
  const { db, show, crowd, pass, hanging, descends, herd, seenIn } = await room()
  const [founders, favourite] = [herd().works, hanging()]
  await show.pin(founders[3])
  expect(await seenIn(100)).toEqual([founders[3]])
  await show.pin(founders[3])
  await crowd(80, (work) => (descends(work, favourite) ? 50 : 8))
  expect(herd().works.filter((work) => descends(work, favourite)).length).toBeGreaterThan(1)

  await show.ban(favourite)
  await pass(1)
  expect([hanging(), ...herd().works].filter((work) => descends(work, favourite))).toEqual([])
  await pass(24 * 3600)
  expect(daysOf(db, show.stored.id)).toEqual(['2030-01-08', '2030-01-07'])
  await show.returnTo('2030-01-07')
  expect(herd().works).toHaveLength(6)
  expect(founders.filter((work) => !herd().works.includes(work))).toEqual([favourite])
  await crowd(40)
  expect(db.all('PRAGMA foreign_key_check')).toEqual([])
})

test('after a power cut it has every visit, and old records are trimmed without touching the lineage', async () => {
  const before = await room()
  await before.crowd(43, (work) => 5 + work)
  const after = await room(before.show.stored, new Database(before.db.path), before.show.moment)
  const tallies = ({ show }) =>
    Object.entries(show.state.dwell.tallies).map(([work, { visits }]) => [work, visits])
  expect(tallies(after)).toEqual(tallies(before))
  expect(after.show.state.dwell.belief.means).toEqual(before.show.state.dwell.belief.means)

  const { id } = after.show.stored
  const works = shownIn(after.db, id)
  trimShow(after.db, id, 1, 10)
  expect(after.visits()).toHaveLength(10)
  expect(shownIn(after.db, id)).toEqual(works)
})

test('a bundle runs in another library and merges back, twice over, with its photograph and its lineage', async () => {
  const [home, away] = [newLibrary(), newLibrary()]
  const founders = [fileWith('rings.lisp', '(sin (* 20 (radius)))')]
  const name = '=HYPERLINK("x")'
  const stored = await enrol(
    home,
    checkShow({
      ...USUAL,
      name,
      species: 'expression',
      founders,
      photos: [fileWith('a.png', photograph('png'))],
    }),
  )
  const out = await pack(home, stored, join(scratchFolder(), 'out.cultivarshow'), false)

  const abroad = await room(getShow(away, (await merge(away, out)).id), away)
  await abroad.crowd(50, (work) => 5 + 3 * (work % 7))
  abroad.show.save()
  const back = await pack(away, abroad.show.stored, join(scratchFolder(), 'back.cultivarshow'), false)

  await room({ name: 'Another, so that ids differ' }, home)
  const census = (db, id) =>
    shownIn(db, id).map(({ work, ...rest }) => ({
      ...rest,
      uid: uidOf(db, work),
      genome: getWork(db, work).genome,
      parents: db.all('SELECT uid FROM parents JOIN works ON id = parent WHERE work = ?', work),
    }))
  const counts = () =>
    ['works', 'generations', 'observations', 'visits', 'projects'].map(
      (table) => home.all(`SELECT 1 FROM ${table}`).length,
    )
  await merge(home, back)
  const once = counts()
  await merge(home, back)
  await merge(home, out)
  expect(counts()).toEqual(once)
  expect(census(home, stored.id)).toEqual(census(away, abroad.show.stored.id))
  expect(home.all('PRAGMA foreign_key_check')).toEqual([])

  const carriedOn = await room(getShow(home, stored.id), home, abroad.show.moment)
  expect(carriedOn.herd().works.map((work) => uidOf(home, work))).toEqual(
    abroad.herd().works.map((work) => uidOf(away, work)),
  )
  const { visits, works } = tablesOf(home, stored)
  expect(visits.trim().split('\r\n')).toHaveLength(51)
  expect(works).toContain(`"'=HYPERLINK(""x"") no.`)
})

test('what is not a bundle, or names works that are elsewhere, is refused and changes nothing', async () => {
  const db = newLibrary()
  await expect(merge(db, fileWith('a.cultivarshow', 'Dear reader, '.repeat(99)))).rejects.toThrow(
    'not a bundle',
  )
  await expect(merge(db, newLibrary().path)).rejects.toThrow('holds no show')
  await expect(room({ founders: ['0'.repeat(32)] }, db)).rejects.toThrow('not in this library')
  await expect(room({ founders: [fileWith('a.lisp', '(sin x)')] }, db)).rejects.toThrow(
    'one of its founders is of expression',
  )
  expect(db.all('SELECT * FROM projects')).toEqual([])
})

test('a ban covers the artist’s founders that descend from it and are still waiting their turn', async () => {
  const db = newLibrary()
  const source = await room({ name: 'Source' }, db)
  const project = source.show.stored.project
  const [parent, ...others] = source.herd().works
  const child = addWork(db, project, {
    ...getWork(db, others[0]),
    id: undefined,
    parents: [parent],
    variation: 'edited',
  })
  const { show, herd } = await room(
    { founders: [parent, ...others, child].map((work) => uidOf(db, work)) },
    db,
  )
  await show.ban(parent)
  expect(herd().works).toHaveLength(6)
  expect(herd().works).not.toContain(child)
})

test('while the library cannot be written it rotates, bans and restarts, and afterwards it breeds again', async () => {
  const faults = []
  const opening = { onfault: ({ message }) => faults.push(message) }
  const first = await room({}, newLibrary(), MONDAY, opening)
  const { db } = first
  // The last write of a birth fails, so all the rest of it must be taken back.
  db.run("CREATE TRIGGER full BEFORE UPDATE ON shows BEGIN SELECT RAISE(ABORT, 'disk is full'); END")
  const founders = first.herd().works
  await first.crowd(40, (work) => 5 * work)
  expect([first.herd().works, new Set(faults)]).toEqual([founders, new Set(['disk is full'])])

  const { show, seenIn, crowd, herd } = await room(first.show.stored, db, first.show.moment, opening)
  await expect(show.ban(founders[5])).rejects.toThrow('disk is full')
  expect((await seenIn(200)).toSorted()).toEqual(founders.slice(0, 5))
  db.run('DROP TRIGGER full')
  await crowd(20, (work) => 5 * work)
  expect(
    herd()
      .works.filter((work) => !founders.includes(work))
      .map((work) => getWork(db, work).judge),
  ).toContain('visitors')
})

test('a clock that is set back counts no visit twice, and returning to a morning keeps the totals', async () => {
  const first = await room({ pace: 500 })
  await first.crowd(12)
  const total = () => shownIn(first.db, first.show.stored.id).reduce((sum, { visits }) => sum + visits, 0)
  await room(first.show.stored, first.db, 0)
  const { show } = await room(first.show.stored, first.db, 0)
  expect(total()).toBe(12)
  await show.returnTo('2030-01-07')
  expect(total()).toBe(12)
})

test('works are checked again for a screen that shows more of them', async () => {
  const [x, y] = ['x', '(- y 1.9)']
  const offstage = `(* (max 0 (- y 1.1)) (sin (+ (* 4 (atan ${x} ${y})) (* 14 (+ (* ${x} ${x}) (* ${y} ${y}))))))`
  const founders = [fileWith('low.lisp', `(+ .5 (* .1 (sin (* 9 x))) (* .6 ${offstage}))`)]
  const { show, herd } = await room({ species: 'expression', founders })
  expect(herd().works).toContain(1)
  await show.fit([{ width: 1000, height: 3000 }])
  expect(herd().works).not.toContain(1)
})

test('a show outlasts a new name, and a file that is broken', async () => {
  const [db, path] = [newLibrary(), fileWith('show.json', '{ "species": "cppn", "animated": false }')]
  const { show } = await enrolOrRecall(db, path)
  await room(show, db)
  writeFileSync(path, '{ "species": "cppn", "name": "Renamed" }')
  expect((await enrolOrRecall(db, path)).show).toMatchObject({ id: show.id, plan: { name: 'Renamed' } })
  writeFileSync(path, '{ "species": "cppn", "name": ')
  expect(await enrolOrRecall(db, path)).toMatchObject({
    show: { id: show.id },
    fault: expect.stringContaining('not valid JSON'),
  })
  await expect(enrolOrRecall(newLibrary(), path)).rejects.toThrow('not valid JSON')
})
