import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { testEngine } from '../engine/testing/library.ts'
import { difference } from '../engine/testing/measures.ts'
import { pixelsOf } from './app.ts'
import { expect, test } from './fixture.ts'

test('a launch shows the view that was left, unless the library has changed since', async ({
  app,
  launch,
  home,
}) => {
  await app.breed(2)
  const [works, tile] = [await app.works(), await pixelsOf(app.tiles.nth(5))]
  await app.electron.close()

  // A name that the library does not have shows where the grid came from.
  const [file] = globSync(join(home, '**/last-view'))
  const left = deserialize(readFileSync(file))
  const { project, tiles } = left.view.grid
  expect(difference(tiles[5].preview, tile)).toBe(0)
  project.name = 'Remembered'
  writeFileSync(file, serialize(left))
  const second = await launch()
  await expect(second.page.getByRole('heading', { name: 'Remembered' })).toBeVisible()
  expect(await second.works()).toEqual(works)
  await second.electron.close()

  const engine = testEngine(join(home, 'library.db'))
  const bred = await engine.ask('deal', { project: project.id, picks: [works[0]], how: 'breed' })
  await engine.close()
  const third = await launch()
  expect(await third.works()).toEqual(bred.tiles.map(({ work }) => work))
})
