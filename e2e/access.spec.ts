// Every screen, in the smallest window and both themes, has no serious finding by axe and nothing cut off.
import type { App } from './app.ts'
import { examine } from './axe.ts'
import { test } from './fixture.ts'
import { press } from './gestures.ts'

/** Opens each by its key or its button, and closes it again. */
async function visit(app: App, ...screens: string[]): Promise<void> {
  for (const way of screens) {
    if (/^.$|\+/.test(way)) await app.page.keyboard.press(way)
    else await app.button(way).first().click()
    await app.settled()
    await examine(app, way)
    await press(app, 'Escape')
  }
}

test('pictures', async ({ app }) => {
  await app.resize(1024, 700)
  await examine(app, 'first grid')
  await app.breed(0)
  for (const place of [1, 2]) await app.tiles.nth(place).click()
  await press(app, 'k')
  await visit(app, 'Options', 'Assist', 'Steer', 'l', 'g', 'b', 't', '?')
  await visit(app, ...['N', 'E', 'Shift+A', 'Shift+C', 'Shift+R', 'Shift+G'].map((key) => `Control+${key}`))
  await press(app, 'c')
  await app.page.getByRole('listbox').getByRole('option').click()
  await app.button('Find similar').waitFor()
  await examine(app, 'collection')
  await press(app, 'Escape')
  await press(app, 'Control+Shift+H')
  await examine(app, 'home')
})

test('music, and a run', async ({ app }) => {
  await app.resize(1024, 700)
  await app.newProject('Loops')
  await app.breed(0)
  await examine(app, 'music')
  await visit(app, 'Options', 'l', 'Control+E')
  await press(app, 'Control+Shift+A')
  await app.button('Start').click()
  await app.button('Take over').waitFor()
  await examine(app, 'run')
})
