import { pixelsOf, type App } from './app.ts'
import { expect, test } from './fixture.ts'
import { difference } from '../engine/testing/measures.ts'
import { drag, press } from './gestures.ts'

const parents = (app: App) => app.page.getByRole('button', { name: /^Parent/ })

test('tiles are locked, re-rolled, crossed by dragging and taken further, and all of it can be undone', async ({
  app,
}) => {
  const seen = [await app.works()]
  await drag(app, app.tiles.nth(0), app.tiles.nth(5))
  await expect(parents(app)).toHaveCount(2)
  seen.push(await app.works())
  expect(seen[1].filter((work) => seen[0].includes(work))).toEqual([seen[0][0], seen[0][5]])
  await expect(app.page.getByRole('note')).toContainText('Drag one tile')

  await app.tiles.nth(2).hover()
  await press(app, 'r')
  seen.push(await app.works())
  expect(seen[2].flatMap((work, at) => (work === seen[1][at] ? [] : at))).toEqual([2])

  await press(app, 'h')
  await app.tiles.nth(7).hover()
  await press(app, 'w')
  seen.push(await app.works())
  expect(seen[3].filter((work) => seen[2].includes(work))).toEqual([seen[2][2], seen[2][7]])

  for (const way of ['Drift', 'Surprise me']) {
    await app.button('Steer').click()
    await app.page.getByRole('button', { name: way }).click()
    seen.push(await app.works())
    expect(seen.at(-1).filter((work) => seen.at(-2).includes(work))).toHaveLength(2)
  }

  const locks = app.page.getByRole('button', { name: 'Lock', exact: true, pressed: true })
  for (const at of [4, 3, 2, 2, 1, 0]) {
    await press(app, 'Control+Z')
    expect(await app.works()).toEqual(seen[at])
  }
  await expect(locks).toHaveCount(0)
  for (let step = 0; step < 6; step++) await press(app, 'Control+Shift+Z')
  expect(await app.works()).toEqual(seen[5])
  await expect(locks).toHaveCount(1)

  await press(app, '?')
  await expect(app.page.getByRole('dialog', { name: 'Shortcuts' })).toContainText('Further this way')
})

for (const style of ['Liquid forms', 'Grown forms', 'Loops']) {
  test(`${style}: a gene and a blend show at once, and each becomes a work`, async ({ app }) => {
    const { page } = app
    await app.newProject(style)
    const founders = await app.works()
    await app.tiles.nth(0).hover()
    await press(app, 'g')
    const [large, slider] = [
      page.getByLabel('Large view', { exact: true }).last(),
      page.locator('.gene input').first(),
    ]
    await slider.focus()
    await app.settled()
    const before = await pixelsOf(large)
    await press(app, (await slider.inputValue()) === (await slider.getAttribute('max')) ? 'Home' : 'End')
    await expect(app.button('Apply')).toBeEnabled()
    if (style !== 'Loops') expect(difference(await pixelsOf(large), before)).toBeGreaterThan(0.5)
    await press(app, 'Control+Z')
    await expect(app.button('Apply')).toBeDisabled()
    await press(app, 'Control+Shift+Z')
    await app.button('Apply').click()
    await app.settled()
    await press(app, 'Escape')
    const edited = await app.works()
    expect(edited.filter((work) => !founders.includes(work))).toEqual([edited[0]])

    for (const place of [1, 2]) await app.tiles.nth(place).click()
    await press(app, 'b')
    const dialog = page.getByRole('dialog', { name: 'Blend' })
    const frames = []
    for (const share of ['0.2', '0.8']) {
      await dialog.getByLabel('Position').fill(share)
      await app.settled()
      frames.push(await pixelsOf(dialog.locator('.stage')))
    }
    expect(difference(...frames)).toBeGreaterThan(0.5)
    await app.button('Make this a work').click()
    expect((await app.works()).filter((work) => !edited.includes(work))).toHaveLength(1)
  })
}

test('undo first gives back a run that was taken over, then stops at the grid that it began from', async ({
  app,
}) => {
  await app.newProject('Liquid forms')
  const own = await app.works()
  await press(app, 'Control+Shift+A')
  await app.button('Start').click()
  await expect
    .poll(async () => (await app.works()).filter((work) => own.includes(work)).length)
    .toBeLessThan(6)
  await app.button('Take over').click()
  await app.button('Deal again').waitFor()
  for (const deed of ['taking over', 'autopilot']) {
    await press(app, 'Control+Z')
    await expect(app.page.getByText(`Undone: ${deed}`)).toBeVisible()
    expect(await app.works()).toEqual(own)
  }
})
