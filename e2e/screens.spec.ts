// The largest windows, and the system's wish for less motion.
import { fileWith } from '../engine/testing/files.ts'
import { pixelsOf } from './app.ts'
import { expect, test } from './fixture.ts'
import { press } from './gestures.ts'

/** In the screen's own pixels. */
const sizeOf = (locator) =>
  locator.evaluate((each) => Math.round(each.getBoundingClientRect().height * devicePixelRatio))

test('on a 4K screen at either scale, controls keep their proportion and works are sharp', async ({
  app,
}) => {
  // The screen is emulated, since a real window can be no larger than the desktop.
  const devtools = await app.page.context().newCDPSession(app.page)
  const canvas = app.tiles.first().locator('canvas')
  for (const [width, height, deviceScaleFactor, button] of [
    [3840, 2160, 1, 72],
    [1920, 1080, 1, 36],
    [1920, 1080, 2, 72],
  ]) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    })
    await expect.poll(() => sizeOf(app.button('Deal again'))).toBe(button)
    await expect.poll(() => sizeOf(canvas)).toBeGreaterThan(0.28 * height * deviceScaleFactor)
    await app.settled()
    await expect
      .poll(async () => Number(await canvas.getAttribute('height')) - (await sizeOf(canvas)))
      .toBe(0)
  }
})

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
