import { join } from 'node:path'
import { swatches } from '../engine/testing/swatches.ts'
import { pixelsOf } from './app.ts'
import { expect, test } from './fixture.ts'

const rednessOf = ({ data }) =>
  data.reduce((sum, value, at) => sum + [value, 0, -value, 0][at % 4], 0) / (data.length / 4)

test('a new critic says that it has too little evidence, learns from picks and stars, and can be reset', async ({
  app,
}) => {
  const { page } = app
  await app.button('Assist').click()
  await page.getByRole('radio', { name: /My taste in pictures/ }).check()
  await expect(app.button('Assist')).toHaveText(/Assist is waiting/)
  await page.keyboard.press('Escape')
  await app.breed(2)

  await page.keyboard.press('L')
  await app.button('2 of 5 stars').waitFor()
  await page.keyboard.press('4')
  await page.keyboard.press('ArrowRight')
  await expect(page.getByText('Bred by you')).toBeVisible()
  await expect(app.button('4 of 5 stars')).toHaveAttribute('aria-pressed', 'false')
  await page.keyboard.press('ArrowLeft')
  await expect(app.button('4 of 5 stars')).toHaveAttribute('aria-pressed', 'true')

  await page.keyboard.press('Control+Shift+C')
  await expect(page.getByLabel('Skill')).toContainText('Too little evidence')
  await expect(page.getByLabel('What it likes').locator('canvas').first()).not.toHaveAttribute('width', '1')
  await app.button('Reset…').click()
  await app.button('Reset').click()
  await expect(page.getByLabel('What it likes')).toBeHidden()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('region', { name: 'Critics' })).toBeHidden()
})

test('a dropped table teaches a critic, which shows its skill, assists, and can be shared', async ({
  app,
  home,
}) => {
  const { page } = app
  await app.drop(swatches(40, 1).table)
  await expect(page.getByLabel('Skill')).toContainText(/Agreement\s*(9\d|100)%\s*Chance\s*50%/, {
    timeout: 30_000,
  })
  await expect(page.getByLabel(/^Learning/).locator('canvas')).toBeVisible()
  await expect(page.getByLabel('What it likes')).toContainText(/red|warm/)
  await page.getByLabel('Name').fill('<i>Reds</i>')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: '<i>Reds</i>' })).toBeVisible()

  await app.saveAs(join(home, 'reds.critic'), 'Save…')
  await app.button('Close').click()

  async function freshRedness() {
    await page.keyboard.press('F')
    await app.settled()
    const all = await Promise.all((await app.tiles.all()).map((tile) => pixelsOf(tile)))
    return all.reduce((sum, image) => sum + rednessOf(image), 0) / all.length
  }
  const alone = await freshRedness()
  await app.button('Assist').click()
  await page.getByRole('radio', { name: /Reds/ }).check()
  await expect(app.button('Assist')).toHaveText(/Assist is on/)
  await page.keyboard.press('Escape')
  expect(await freshRedness()).toBeGreaterThan(alone + 25)
})

test('a dropped folder teaches a critic', async ({ app }) => {
  await app.drop(swatches(8, 2).folder)
  await expect(app.page.getByLabel('Name')).toHaveValue(/^cultivar-/, { timeout: 30_000 })
})
