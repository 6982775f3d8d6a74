import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { fileWith } from '../testing/files.ts'
import { testEngine } from '../testing/library.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { swatches } from '../testing/swatches.ts'

const { ask, close, rows } = testEngine()
afterAll(close)

const taught = swatches(40, 1)
const unseen = swatches(12, 2).all.toSorted((a, b) => a.redness - b.redness)
const scoresBy = async (critic) =>
  (await ask('scoreFiles', { critic, paths: unseen.map(({ path }) => path) })).scores.map(
    ({ score }) => score,
  )
const infoOn = async (id) => (await ask('critics', {})).find((each) => each.id === id)
const rednessOf = ({ data }) => data.reduce((sum, value, at) => sum + [value, 0, -value, 0][at % 4], 0)

test('a table of ratings teaches a critic that scores new pictures on the same scale, and repeatably', async () => {
  const teach = async () =>
    (await ask('teachFile', { path: taught.table, seed: 3, out: join(scratchFolder(), 'a.critic') }))
      .written[0]
  const [first, again] = [await teach(), await teach()]
  expect(readFileSync(again, 'utf8')).toBe(readFileSync(first, 'utf8'))
  const errors = (await scoresBy(first)).map((score, at) => Math.abs(score - 10 * unseen[at].redness))
  expect(Math.max(...errors)).toBeLessThan(2)
})

test('in a library it shows its skill and taste, and can be renamed, shared and removed', async () => {
  const { critic } = await ask('addCritic', { path: taught.table })
  const info = await infoOn(critic)
  expect(info).toMatchObject({ name: 'reds', medium: 'pictures', skill: { verdict: 'has skill' } })
  expect(info.leanings.map(({ likes }) => likes).join()).toMatch(/red|warm/)
  const { likes, dislikes } = await ask('criticExamples', { critic, size: { width: 32, height: 32 } })
  expect([
    likes.map(rednessOf).every((each) => each > 0),
    dislikes.map(rednessOf).every((each) => each < 0),
  ]).toEqual([true, true])

  const name = `"Red"; <b>DROP</b> ../x`
  await ask('renameCritic', { critic, name })
  const path = await ask('saveCritic', { critic, path: join(scratchFolder(), 'shared') })
  expect(readFileSync(path, 'utf8')).not.toContain('swatch')
  const copy = (await ask('addCritic', { path })).critic
  expect(await infoOn(copy)).toEqual({ ...(await infoOn(critic)), id: copy, name })

  const { project } = await ask('newProject', { species: 'cppn', settings: { tiles: 4 } })
  await ask('configure', { project: project.id, settings: { assist: critic } })
  await ask('forgetCritic', { critic })
  expect((await ask('openProject', { project: project.id })).project.settings.assist).toBeNull()
  expect(rows('SELECT count(*) FROM exhibits')).toEqual([[0]])

  const music = await ask('newProject', { species: 'music', settings: { tiles: 4 } })
  await expect(ask('configure', { project: music.project.id, settings: { assist: copy } })).rejects.toThrow(
    'another kind of work',
  )
})

test('a folder of favourites teaches one too, and a damaged picture in it is named and passed over', async () => {
  const { folder } = swatches(16, 3)
  writeFileSync(join(folder, 'broken.jpg'), 'not a picture')
  const { written, failures } = await ask('teachFile', {
    path: folder,
    seed: 1,
    out: join(scratchFolder(), 'b.critic'),
  })
  expect(failures).toEqual([expect.stringContaining('broken.jpg')])
  const others = await ask('newFiles', { species: 'expression', seed: 8, out: scratchFolder() })
  const { scores } = await ask('scoreFiles', { critic: written[0], paths: others.written })
  expect(Math.min(...(await scoresBy(written[0])))).toBeGreaterThan(
    Math.max(...scores.map(({ score }) => score)),
  )
})

test.each([
  [() => scratchFolder(), 'at least 3 pictures or works, and it gives 0'],
  [() => unseen[0].path, 'give its folder'],
  [
    () => fileWith('a.csv', `file,rating\n${unseen.map(({ path }) => `${path},3`).join('\n')}`),
    'every rating is the same',
  ],
  [() => fileWith('a.csv', 'file,rating\na.jpg,1\nb.jpg,2\nc.jpg,3'), '3 could not be read'],
  [() => fileWith('a.critic', '{"cultivar": 1}'), 'not a Cultivar critic'],
  [() => fileWith('a.critic', '{"cultivarCritic": 99}'), 'newer version'],
  [() => fileWith('a.critic', '{"cultivarCritic": 1, "name": "Half"}'), 'medium'],
])('what cannot teach is refused with its cause: %#', async (path, cause) => {
  await expect(ask('addCritic', { path: path() })).rejects.toThrow(cause)
})

test('a critic saved by the first release gives the scores that it gave then', async () => {
  const scores = await scoresBy(join(import.meta.dirname, 'golden/reds.critic'))
  const golden = JSON.parse(readFileSync(join(import.meta.dirname, 'golden/scores.json'), 'utf8'))
  scores.forEach((score, at) => expect(score).toBeCloseTo(golden[at], 1))
})
