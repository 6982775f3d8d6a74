import { expect, test } from 'vitest'
import { daysOf, shownIn } from '../library/shows.ts'
import { addWork, getWork, uidOf } from '../library/works.ts'
import { fileWith } from '../testing/files.ts'
import { newLibrary, room } from '../testing/room.ts'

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

test('works are checked again for a screen that shows more of them', async () => {
  const [x, y] = ['x', '(- y 1.9)']
  const offstage = `(* (max 0 (- y 1.1)) (sin (+ (* 4 (atan ${x} ${y})) (* 14 (+ (* ${x} ${x}) (* ${y} ${y}))))))`
  const founders = [fileWith('low.lisp', `(+ .5 (* .1 (sin (* 9 x))) (* .6 ${offstage}))`)]
  const { show, herd } = await room({ species: 'expression', founders })
  expect(herd().works).toContain(1)
  await show.fit([{ width: 1000, height: 3000 }])
  expect(herd().works).not.toContain(1)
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
