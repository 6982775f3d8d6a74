import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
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

test('the page is confined, and neither it nor its session can reach a server', async ({ app }) => {
  const requests = []
  const server = createServer((request, response) => (requests.push(request.url), response.end())).listen(
    0,
    '127.0.0.1',
  )
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`

  const preferences = await app.electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  const found = await app.page.evaluate(async (url) => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    const fetched = await fetch(url).then(
      () => 'allowed',
      () => 'refused',
    )
    return { node: typeof window.require, inline: window.ran ?? false, fetched, opened: window.open(url) }
  }, url)
  expect(found).toEqual({ node: 'undefined', inline: false, fetched: 'refused', opened: null })
  expect(
    await app.electron.evaluate(
      ({ net }, url) =>
        net.fetch(url).then(
          () => 'allowed',
          () => 'refused',
        ),
      url,
    ),
  ).toBe('refused')

  const stayed = await app.electron.evaluate(({ webContents }, url) => {
    const [page] = webContents.getAllWebContents()
    page.executeJavaScript(`location = ${JSON.stringify(url)}`)
    return new Promise((done) => page.once('will-navigate', (event) => done(event.defaultPrevented)))
  }, url)
  expect(stayed).toBe(true)

  // The server does answer others.
  await fetch(`${url}control`)
  expect(requests).toEqual(['/control'])
  server.close()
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
