import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Database } from '../library/database.ts'
import { shownIn, trimShow } from '../library/shows.ts'
import { getWork } from '../library/works.ts'
import { fileWith } from '../testing/files.ts'
import { MONDAY, newLibrary, room } from '../testing/room.ts'
import { enrolOrRecall } from './enrolment.ts'
import { reportOn } from './report.ts'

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
  expect(reportOn(first.db, show, []).favourites).toEqual([])
  await show.returnTo('2030-01-07')
  expect(total()).toBe(12)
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
