import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decode } from '../engine/testing/files.ts'
import { difference } from '../engine/testing/measures.ts'
import { admesh } from '../engine/testing/print-check.ts'
import { pixelsOf } from './app.ts'
import { expect, test } from './fixture.ts'

async function rest(app) {
  await app.page.mouse.move(400, 5)
  await app.page.evaluate(() => document.activeElement.blur())
  await app.page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  )
  await app.settled()
}

async function drag({ page }, area, distance) {
  const { x, y, width, height } = await area.boundingBox()
  await page.mouse.move(x + width / 3, y + height / 2)
  await page.mouse.down()
  await page.mouse.move(x + width / 3 + distance, y + height / 2 + distance, { steps: 3 })
  await page.mouse.up()
}

const litBy = (app, by) => app.tiles.locator(`canvas[data-lit-by=${by}]`)

test('the hovered form turns, dragging turns all and picks none, and idle tiles draw nothing', async ({
  app,
}) => {
  await app.newProject('Grown forms')
  await rest(app)
  await expect(litBy(app, 'three')).toHaveCount(12)
  const [first, last] = [await pixelsOf(app.tiles.first()), await pixelsOf(app.tiles.last())]

  await app.tiles.first().hover()
  await expect.poll(async () => difference(await pixelsOf(app.tiles.first()), first)).toBeGreaterThan(1)
  expect(difference(await pixelsOf(app.tiles.last()), last)).toBe(0)

  await drag(app, app.tiles.first(), 60)
  await rest(app)
  expect(difference(await pixelsOf(app.tiles.last()), last)).toBeGreaterThan(2)
  await expect(app.button('Deal again')).toBeVisible()

  const frames = await app.page.evaluate(async () => {
    let count = 0
    const { drawImage } = CanvasRenderingContext2D.prototype
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
      count++
      drawImage.apply(this, args)
    }
    await new Promise((done) => setTimeout(done, 700))
    return count
  })
  expect(frames).toBe(0)
})

test('geometry is freed as generations pass, and a lost context recovers by itself', async ({ app }) => {
  await app.newProject('Carved solids')
  for (const place of [1, 5, 7]) await app.breed(place)
  await rest(app)
  expect(await app.stageResources()).toEqual({ geometries: 14, textures: 15 })
  const before = await pixelsOf(app.tiles.first())

  await app.kill('GPU')
  await app.breed(2)
  await app.button('Back').click()
  await rest(app)
  await expect(litBy(app, 'three')).toHaveCount(12)
  expect(difference(await pixelsOf(app.tiles.first()), before)).toBeLessThan(0.5)
})

test('with no WebGL, the engine draws the forms', async ({ launch }) => {
  const app = await launch('--disable-gpu', '--disable-software-rasterizer')
  await app.settled()
  await app.newProject('Grown forms')
  await expect(litBy(app, 'engine')).toHaveCount(12)
})

test('the large view orbits, a PNG shows that view, and a print is previewed and saved', async ({
  app,
  home,
}) => {
  await app.newProject('Grown forms')
  await app.tiles.first().hover()
  await app.page.keyboard.press('l')
  await app.settled()
  const large = app.page.getByRole('region', { name: 'Large view' })
  const front = await pixelsOf(large)
  await drag(app, large.locator('.loupe'), 200)
  await app.settled()
  const turned = await pixelsOf(large)
  const png = await decode(
    await app.exportAs(join(home, 'view.png'), { Width: turned.width, Height: turned.height }),
  )
  const silhouette = ({ data }) => ({
    data: data.map((_, at) => (Math.max(...data.subarray(at & ~3, (at & ~3) + 3)) > 75 ? 255 : 0)),
  })
  expect(difference(silhouette(png), silhouette(turned))).toBeLessThan(
    0.5 * difference(silhouette(png), silhouette(front)),
  )

  await app.button('Export').click()
  await app.choose('Model')
  await app.choose('STL')
  await app.page.getByLabel('Height in mm').fill('15')
  await app.page.getByLabel('Thinnest wall').fill('10')
  await expect(app.page.getByRole('alert')).toContainText('too thick')
  await expect(app.button('Save…')).toBeDisabled()
  await app.page.getByLabel('Thinnest wall').fill('1.2')
  await app.page.getByLabel('Height in mm').fill('50')
  const caption = app.page.getByText('× 50 mm')
  const previewed = Number((await caption.textContent()).match(/([\d.]+) cm³/)[1])
  await app.page.keyboard.press('Escape')
  await expect(caption).toBeHidden()
  const report = await admesh(
    readFileSync(await app.exportAs(join(home, 'form.stl'), { 'Height in mm': 50 }, 'STL')),
  )
  expect(report).toMatchObject({ isClosed: true, parts: 1, top: 50 })
  expect(Math.abs(report.volume / 1000 - previewed)).toBeLessThan(0.1)
})
