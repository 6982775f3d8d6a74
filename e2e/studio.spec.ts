import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { album, decode, fileWith, networkXml } from '../engine/testing/files.ts'
import { difference, shrink } from '../engine/testing/measures.ts'
import { hasOutsideData, outside } from '../engine/testing/outside.ts'
import { pixelsOf } from './app.ts'
import { expect, test } from './fixture.ts'

test('open a Picbreeder genome, breed twenty generations, quit, come back and save a PNG', async ({
  launch,
  home,
}) => {
  const first = await launch(
    hasOutsideData ? outside('picbreeder/skull.zip') : fileWith('skull.xml', networkXml),
  )
  await expect(first.page.getByRole('heading', { name: 'skull' })).toBeVisible()
  for (let step = 0; step < 20; step++) await first.breed((5 * step + 1) % 12)
  await first.tiles.nth(4).click()
  const works = await first.works()
  const tile = await pixelsOf(first.tiles.nth(4))
  await first.electron.close()
  expect(existsSync(join(home, 'library.db-wal'))).toBe(false)

  const app = await launch()
  expect(await app.works()).toEqual(works)
  expect(difference(await pixelsOf(app.tiles.nth(4)), tile)).toBe(0)
  await expect(app.page.getByText('Generation 22')).toBeVisible()
  await expect(app.tiles.nth(4)).toHaveAttribute('aria-pressed', 'true')
  await expect(app.page.getByRole('navigation').getByRole('button')).toHaveCount(21)

  await app.tiles.nth(4).hover()
  const saved = await decode(
    await app.exportAs(join(home, 'mine.png'), { Width: tile.width * 4, Height: tile.height * 4 }),
  )
  expect(difference(shrink(saved, 4), tile)).toBeLessThan(2)
})

test('the first launch is a grid of twelve with one hint; picking, dealing again, Back and Forward', async ({
  app,
}) => {
  const { page } = app
  const founders = await app.works()
  expect(founders).toHaveLength(12)
  await expect(page.getByText('Click the ones you like')).toBeVisible()

  await app.breed(1, 6)
  const second = await app.works()
  expect(second.filter((work, at) => work === founders[at])).toEqual([founders[1], founders[6]])
  await expect(page.getByText('Click the ones you like')).toBeHidden()

  await app.breed()
  const again = await app.works()
  expect(again.filter((work) => second.includes(work))).toEqual([founders[1], founders[6]])
  await app.button('Back').click()
  expect(await app.works()).toEqual(second)
  await app.button('Forward').click()
  expect(await app.works()).toEqual(again)

  await app.tiles.nth(0).click()
  await app.tiles.nth(9).dblclick()
  await expect(page.getByText('Generation 3')).toBeVisible()
  expect((await app.works()).filter((work) => again.includes(work))).toEqual([again[9]])

  await app.button('Back to generation 1').first().click()
  expect(await app.works()).toEqual(founders)
})

test('the keyboard and the menus do what the mouse does', async ({ app }) => {
  const { page } = app
  const founders = await app.works()
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter', ']', 'k', 'm']) await page.keyboard.press(key)
  await expect(page.getByText('Generation 2')).toBeVisible()
  expect((await app.works())[1]).toBe(founders[1])
  await expect(page.getByRole('slider')).toHaveValue('0.6')

  const before = await app.works()
  const choose = (id) =>
    app.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)
  await choose('fresh')
  await expect
    .poll(async () => (await app.works()).filter((work) => before.includes(work)))
    .toEqual([founders[1]])
  await choose('home')
  await page.getByRole('button', { name: / no\. \d+$/ }).click()
  await expect(page.getByRole('region', { name: 'Large view' }).locator('canvas')).toHaveAttribute(
    'data-work',
    `${founders[1]}`,
  )
  await app.button('Breed from this').click()
  await expect(page.getByRole('heading', { name: /^From / })).toBeVisible()
})

test('projects of each style show at home, where the app reopens', async ({ app, launch }) => {
  await app.page.keyboard.press('Control+N')
  const examples = app.page.getByRole('dialog').locator('canvas')
  await expect.poll(() => examples.evaluateAll((all) => all.filter(({ width }) => width > 1).length)).toBe(28)
  await app.page.keyboard.press('Escape')
  await expect(examples).toHaveCount(0)
  for (const style of ['Recipes', 'Liquid forms', 'Biomorphs']) await app.newProject(style)
  const biomorphs = await app.works()
  await app.button('All projects').click()
  await app.settled()
  await app.electron.close()

  const later = await launch()
  await expect(later.page.getByRole('heading', { level: 3, name: / 1$/ })).toHaveText([
    'Biomorphs 1',
    'Liquid forms 1',
    'Recipes 1',
    'Compositions 1',
  ])
  await later.page.getByRole('button', { name: 'Biomorphs 1' }).click()
  await expect(later.tiles).toHaveCount(12)
  expect(await later.works()).toEqual(biomorphs)
})

test('tiles take the project’s frame and count, with a pixel for each of a dense screen’s', async ({
  launch,
}) => {
  const app = await launch('--force-device-scale-factor=2')
  await app.button('Options').click()
  await app.page.getByRole('radio', { name: 'Landscape' }).check()
  await app.page.getByRole('slider', { name: 'Tiles' }).fill('20')
  await expect(app.tiles).toHaveCount(20)
  await app.settled()
  const [pixels, width, height] = await app.tiles
    .first()
    .locator('canvas')
    .evaluate((c) => [c.width, c.clientWidth, c.clientHeight])
  expect(pixels).toBe(2 * width)
  expect(width / height).toBeCloseTo(1.5, 1)
})

test('dropped files open, a bad one is named, and names stay text', async ({ app, home }) => {
  const name = '<img src=x onerror=alert(1)> zoo'
  await app.drop(fileWith('broken.xml', '<data>'), fileWith(name, album(4, 5, 6)))
  await expect(app.page.getByRole('alert')).toContainText('broken.xml: the XML is damaged')
  await expect(app.page.getByRole('heading', { name })).toBeVisible()
  expect(await app.works()).toHaveLength(3)
  expect(readFileSync(await app.exportAs(join(home, 'insect.svg'), {}, 'SVG'), 'utf8')).toContain(
    '&lt;img src=x',
  )
})

test('a branch that was left behind can be reached again', async ({ app }) => {
  await app.breed(0)
  const second = await app.works()
  await app.breed(1)
  await app.button('Back to generation 1').click()
  await app.breed(5)
  await app.button('Back').click()
  await app.button('2 branches').click()
  await app.button('To generation 3').click()
  await expect.poll(() => app.works()).toEqual(second)
})

test('a double click that changes the screen does nothing to the next one', async ({ app }) => {
  const founders = await app.works()
  await app.button('All projects').click()
  await app.page.getByRole('button', { name: 'Compositions 1' }).hover({ position: { x: 250, y: 60 } })
  for (const clickCount of [1, 2]) {
    await app.page.mouse.down({ clickCount })
    await app.page.mouse.up({ clickCount })
    await expect(app.tiles).toHaveCount(12)
    await app.settled()
  }
  expect(await app.works()).toEqual(founders)
})
