import { join } from 'node:path'
import { cameraJpeg, decode, fileWith } from '../engine/testing/files.ts'
import { difference } from '../engine/testing/measures.ts'
import { pixelsOf } from './app.ts'
import { expect, test } from './fixture.ts'

const largeView = ({ page }) => page.getByRole('region', { name: 'Large view' })

async function edit(app, place = 0) {
  await app.tiles.nth(place).hover()
  await app.page.keyboard.press('l')
  await app.button('Edit').click()
  await app.settled()
}

test('the large view zooms a thousandfold, redraws sharp, and exports what it shows', async ({
  launch,
  home,
}) => {
  const app = await launch(fileWith('edge.lisp', '(if (- x (* y .3)) (+ .7 (* x 200)) 0)\n(sin y)'))
  await app.settled()
  await app.page.keyboard.press('l')
  await app.settled()
  for (let step = 0; step < 11; step++) await app.page.keyboard.press('+')
  await expect(app.button('1,000× · Reset')).toBeVisible()
  const { x, y, width, height } = await largeView(app).locator('.loupe').boundingBox()
  await app.page.mouse.move(x + width / 2, y + height / 2)
  await app.page.mouse.down()
  await app.page.mouse.move(x + width * 0.75, y + height / 2, { steps: 4 })
  await app.page.mouse.up()
  await app.settled()

  const shown = await pixelsOf(largeView(app))
  const middle = 4 * shown.width * Math.floor(shown.height / 2)
  const row = Array.from({ length: shown.width }, (_, at) => shown.data[middle + 4 * at])
  expect(row.findIndex((value) => value > 0) / shown.width).toBeCloseTo(0.75, 2)
  expect(row.filter((value) => value > 0 && value < 170).length).toBeLessThanOrEqual(2)

  await app.page.keyboard.press('Escape')
  await expect(largeView(app)).toBeHidden()
  await app.tiles.first().hover()
  const saved = await decode(
    await app.exportAs(join(home, 'detail.png'), { Width: shown.width, Height: shown.height }),
  )
  expect(difference(saved, shown)).toBeLessThan(0.2)
})

test('an expression previews as it is typed, errors say where, and applying can be undone', async ({
  app,
}) => {
  const founders = await app.works()
  await edit(app)
  const text = app.page.getByRole('textbox', { name: 'Expression' })
  await expect(text).toHaveValue(/^\(/)
  await text.fill('(+ x\n  (sine y))')
  await expect(largeView(app).getByRole('alert')).toHaveText(
    'line 2, column 4: there is no function called "sine"',
  )
  await expect(app.button('Apply')).toBeDisabled()

  await app.page.getByRole('textbox', { name: 'Palette' }).fill('#123456 #fff')
  await text.fill('')
  await text.pressSequentially('(fill (circle .5) .01)')
  await expect
    .poll(async () => [...(await pixelsOf(largeView(app))).data.slice(0, 3)])
    .toEqual([0x12, 0x34, 0x56])
  await app.button('Apply').click()
  await expect(app.button('Revert')).toBeDisabled()
  await app.button('Close').click()
  expect((await app.works()).filter((work) => !founders.includes(work))).toHaveLength(1)
  await app.page.keyboard.press('Control+Z')
  expect(await app.works()).toEqual(founders)
})

test('a palette is copied between works, and locked for new ones', async ({ app }) => {
  await edit(app)
  const palette = app.page.getByRole('textbox', { name: 'Palette' })
  const colours = await palette.inputValue()
  await app.button('Copy').click()
  await app.button('Lock for new works').click()
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(colours)
  await app.button('Next').click()
  await expect(palette).not.toHaveValue(colours)
  await app.button('Paste').click()
  await app.button('Apply').click()
  await expect(largeView(app).getByRole('img', { name: colours })).toBeVisible()
  await app.button('Close').click()

  await app.breed(5)
  await edit(app, 8)
  await expect(palette).toHaveValue(colours)
})

test('a dropped photograph becomes a source for the grid', async ({ app }) => {
  const founders = await app.works()
  await app.drop(fileWith('holiday.jpg', cameraJpeg()))
  await expect.poll(async () => (await app.works()).filter((work) => founders.includes(work))).toEqual([])
  await edit(app, 7)
  await expect(app.page.getByRole('textbox', { name: 'Expression' })).toHaveValue(/\(photo "[0-9a-f]{16}"\)/)
})

test('an edit that is not yet applied survives looking away, and blocks breeding from the old work', async ({
  app,
}) => {
  await edit(app)
  const text = app.page.getByRole('textbox', { name: 'Expression' })
  await text.fill('(rays 5)')
  await largeView(app).locator('.loupe').click()
  await app.page.keyboard.press('Space')
  await expect(app.page.getByText('Apply or revert your edit first')).toBeVisible()
  await app.button('Close').click()
  await app.tiles.first().hover()
  await app.page.keyboard.press('l')
  await expect(text).toHaveValue('(rays 5)')
})
