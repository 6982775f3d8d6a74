import type { Locator } from '@playwright/test'
import type { App } from './app.ts'

export async function press(app: App, key: string): Promise<void> {
  await app.page.keyboard.press(key)
  await app.settled()
}

/** The target may appear only once the drag has begun. */
export async function drag(app: App, from: Locator, to: Locator): Promise<void> {
  const { x, y, width } = (await from.boundingBox())!
  await app.page.mouse.move(x + width / 2, y + 60)
  await app.page.mouse.down()
  await app.page.mouse.move(x + width / 2 - 30, y + 70, { steps: 3 })
  await to.hover()
  await app.page.mouse.up()
  await app.settled()
}
