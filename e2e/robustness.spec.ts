import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Database } from '../engine/library/database.ts'
import { migrations } from '../engine/library/migrations.ts'
import { expect, test } from './fixture.ts'

test('the window carries on when the engine dies, idle or at work', async ({ app }) => {
  await app.breed(2)
  const before = await app.works()
  await app.kill('Cultivar engine')
  await app.breed(5)
  await expect(app.page.getByText('Generation 3')).toBeVisible()
  expect((await app.works())[5]).toBe(before[5])

  await app.tiles.nth(7).click()
  await app.page.keyboard.press('Space')
  await app.kill('Cultivar engine')
  expect(await app.works()).toHaveLength(12)
  const standing = await app.works()
  await app.breed(0)
  expect((await app.works()).filter((work) => !standing.includes(work)).length).toBeGreaterThanOrEqual(10)
})

test('a newer library is refused in words, and left as it was', async ({ launch, home }) => {
  const path = join(home, 'library.db')
  new Database(path, [...migrations, 'CREATE TABLE later (id INTEGER) STRICT']).close()
  const before = readFileSync(path)
  const app = await launch()
  await expect(app.page.getByRole('alert')).toContainText('newer version of Cultivar')
  await app.electron.close()
  expect(readFileSync(path).equals(before)).toBe(true)
})
