// The largest windows, and the system's wish for less motion.
import { fileWith } from '../engine/testing/files.ts'
import { pixelsOf } from './app.ts'
import { expect, test } from './fixture.ts'
import { press } from './gestures.ts'

/** In the screen's own pixels. */
const sizeOf = (locator) =>
  locator.evaluate((each) => Math.round(each.getBoundingClientRect().height * devicePixelRatio))

for (const scale of [1, 2]) {
  test(`on a 4K screen at scale ${scale}, controls keep their proportion and works are sharp`, async ({
    launch,
  }) => {
    const app = await launch(`--force-device-scale-factor=${scale}`)
    await app.settled()
    const usual = await sizeOf(app.button('Deal again'))
    await app.resize(3840 / scale, 2160 / scale)
    await expect.poll(() => sizeOf(app.button('Deal again'))).toBe((2 * usual) / scale)
    const canvas = app.tiles.first().locator('canvas')
    await expect
      .poll(async () => Number(await canvas.getAttribute('height')) - (await sizeOf(canvas)))
      .toBe(0)
    expect(await sizeOf(canvas)).toBeGreaterThan(600)
    await app.resize(1024, 700)
    await expect.poll(() => sizeOf(app.button('Deal again'))).toBe(usual)
  })
}

test('with reduced motion, nothing moves until it is asked to', async ({ launch }) => {
  const app = await launch(fileWith('flow.lisp', '(cycle (color-noise .03 1) 1)'))
  const { page } = app
  const wish = (reducedMotion) => page.emulateMedia({ reducedMotion })
  const moving = page.locator('canvas[data-drawn-by]')
  await app.settled()
  await app.tiles.first().hover()
  await expect(moving).toHaveCount(1)
  await wish('reduce')
  await expect(moving).toHaveCount(0)
  await expect(app.button('Options')).toHaveCSS('transition-duration', '0s')

  await press(app, 'l')
  await app.button('Play').click()
  await expect(moving).toHaveCount(1)
  await press(app, 'Escape')

  await app.newProject('Grown forms')
  const still = await pixelsOf(app.tiles.first())
  const isStill = async () =>
    Buffer.from((await pixelsOf(app.tiles.first())).data).equals(Buffer.from(still.data))
  await wish('no-preference')
  await app.tiles.first().hover()
  await expect.poll(isStill).toBe(false)
  await wish('reduce')
  await expect.poll(isStill).toBe(true)

  await app.breed(0)
  await app.tiles.nth(1).click()
  await press(app, 't')
  await app.button('Play its line').click()
  await expect(app.button('Run through')).toBeVisible()
  await expect(page.getByLabel('Position')).toHaveValue('0')
})
