import { expect, test } from 'vitest'
import { Random } from '../evolution/random.ts'
import { spreadOf } from '../evolution/statistics.ts'
import { remarksOn } from '../library/critics.ts'
import { ancestorsOf } from '../library/generations.ts'
import { getProject } from '../library/projects.ts'
import { shownIn } from '../library/shows.ts'
import { allSpecies } from '../species/index.ts'
import { room } from '../testing/room.ts'
import { faultsOf } from './faults.ts'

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

test('a walk test shows only its own counts, and a sensor’s fault is told once for all its panels', async () => {
  const { show, visit, visits } = await room({ displays: [{ panels: 3 }] })
  await visit(20, 1)
  show.pause(true)
  await visit(5, 2)
  expect(show.read().panels.map(({ seconds }) => seconds)).toEqual([0, 5, 0])
  expect(visits()).toHaveLength(1)
  show.fail('osc', 'It is unplugged')
  expect(faultsOf(show)[0]).toBe('OSC at panels 1, 2 and 3 is left out. It is unplugged.')
})
