import { swatches } from '../engine/testing/swatches.ts'
import { expect, test } from './fixture.ts'

const statusOf = ({ page }) => page.getByLabel('Autopilot').getByRole('status')
const progressOf = async (app) => Number((await statusOf(app).textContent()).match(/\d+/)?.[0] ?? 0)
const passes = (app, step) => expect.poll(() => progressOf(app), { timeout: 30_000 }).toBeGreaterThan(step)

async function plan({ page }, generations) {
  await page.keyboard.press('Control+Shift+A')
  await page.getByText('Advanced').click()
  await page.getByLabel('Most generations').fill(`${generations}`)
  await page.getByLabel('Population').fill('16')
  await page.getByLabel('Stop when it levels off').uncheck()
}

test('a run shows its progress, outlasts a restart and a crash, and can be taken over at any generation', async ({
  app,
  launch,
}) => {
  const own = await app.works()
  await plan(app, 50_000)
  await app.button('Start').click()
  await passes(app, 3)
  await expect(app.page.getByLabel('Score').locator('canvas')).toBeVisible()
  await expect(app.page.getByText('Best', { exact: true })).toBeVisible()
  await app.button('My grid').click()
  await expect(app.button('Autopilot')).toHaveText(/running/)
  expect(await app.works()).toEqual(own)
  await app.button('Autopilot').click()
  await passes(app, 3)
  const reached = await progressOf(app)
  await app.electron.close()

  const again = await launch()
  await passes(again, reached + 1)
  await again.kill('Cultivar engine')
  await passes(again, (await progressOf(again)) + 20)
  await again.button('Pause').click()
  await expect(statusOf(again)).toHaveText(/^Paused/)
  await again.page.getByLabel('Generation on show').fill('2')
  await expect(again.page.getByText('Generation 3', { exact: true })).toBeVisible()
  const shown = await again.works()
  await again.breed(5)
  await expect(again.page.getByText('Generation 4', { exact: true })).toBeVisible()
  await expect(statusOf(again)).toBeHidden()
  expect((await again.works())[5]).toBe(shown[5])
})

test('a dropped picture becomes the judge, and a work on the map can be kept and bred from', async ({
  app,
}) => {
  const { page } = app
  await plan(app, 6)
  await app.drop(swatches(1, 1).all[0].path)
  await expect(page.getByRole('checkbox', { name: /swatch 0/ })).toBeChecked()
  await page.getByRole('radio', { name: 'Map' }).check()
  await app.button('Start').click()
  await expect(statusOf(app)).toHaveText('Finished 6 generations', { timeout: 30_000 })
  await expect(page.getByText('Generation 7', { exact: true })).toBeVisible()
  await app.settled()
  const niche = page.getByRole('button', { name: /^Niche/ }).last()
  const work = Number(await niche.locator('canvas').getAttribute('data-work'))
  await niche.click()
  const large = page.getByLabel('Large view')
  await large.getByRole('button', { name: 'Keep' }).click()
  await expect(large.getByRole('button', { name: 'Keep' })).toHaveAttribute('aria-pressed', 'true')
  await app.button('Breed from this').click()
  await expect(page.getByRole('button', { name: /^Parent/ }).locator('canvas')).toHaveAttribute(
    'data-work',
    `${work}`,
  )
})
