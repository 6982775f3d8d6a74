import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkShow } from '../formats/show.ts'
import { getShow, shownIn } from '../library/shows.ts'
import { getWork, uidOf } from '../library/works.ts'
import { fileWith, photograph } from '../testing/files.ts'
import { newLibrary, room, USUAL } from '../testing/room.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { merge, pack } from './bundle.ts'
import { enrol } from './enrolment.ts'
import { tablesOf } from './tables.ts'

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
