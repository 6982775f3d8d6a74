// Every screen of the studio, in the smallest window and both themes, has no serious finding by axe and nothing
// cut off, and can be walked by the keyboard.
import { join } from 'node:path'
import { fileWith, midiFile, waltz } from '../engine/testing/files.ts'
import { swatches } from '../engine/testing/swatches.ts'
import type { App } from './app.ts'
import { examine } from './axe.ts'
import { expect, test } from './fixture.ts'
import { press } from './gestures.ts'
import { walk } from './keyboard.ts'

async function check(app: App, screen: string): Promise<void> {
  await app.settled()
  await examine(app, screen)
  await walk(app, screen)
}

async function activate(app: App, name: string): Promise<void> {
  await app.button(name).first().press('Enter')
}

const onTop = ({ page }: App) => page.locator('dialog[open], [popover=auto]:popover-open, .covering')

/** Opens a screen by its key or its button. Closing it must give the focus back. */
async function visit(app: App, way: string, within = () => check(app, way)): Promise<void> {
  const isKey = /^.$|\+/.test(way)
  const opener = isKey ? app.tiles.nth(1) : app.button(way).first()
  await opener.press(isKey ? way : 'Enter')
  await onTop(app).waitFor()
  await within()
  // In a field, the first only leaves the field.
  await expect(async () => {
    await app.page.keyboard.press('Escape')
    expect(await onTop(app).count()).toBe(0)
  }).toPass()
  await expect(opener, way).toBeFocused()
}

const visitExport = (app: App, ...choices: string[]) =>
  visit(app, 'Control+E', async () => {
    for (const choice of choices) {
      await app.choose(choice)
      await check(app, `export ${choice}`)
    }
  })

test.beforeEach(({ app }) => app.resize(1024, 700))

test('the studio, and its menus', async ({ app }) => {
  await check(app, 'first grid')
  await app.breed(0)
  await press(app, 'Backspace')
  await app.breed(1)
  await press(app, 'Backspace')
  await app.page.mouse.move(0, 0)
  await check(app, 'a fork')
  for (const way of ['2 branches', 'Options', 'Assist', 'Steer', 'b']) await visit(app, way)
})

test('the large view, and dialogs', async ({ app }) => {
  for (const way of ['g', '?', 'Control+N', 'Control+Shift+R']) await visit(app, way)
  await visit(app, 'l', async () => {
    await activate(app, 'Edit')
    await check(app, 'large view')
  })
  await visit(app, 'Autopilot', async () => {
    await app.choose('Map')
    await app.page.getByText('Advanced').press('Enter')
    await check(app, 'new run')
  })
})

test('the tree and the collection', async ({ app }) => {
  const { page } = app
  await visit(app, 'Collection', async () => {
    await page.getByRole('button', { name: 'Ammonite' }).waitFor()
    await check(app, 'empty collection')
  })
  for (const place of [0, 2, 3]) await app.breed(place)
  await press(app, 'k')
  await visit(app, 'Family tree', async () => {
    await check(app, 'tree')
    await activate(app, 'Play its line')
    await page.getByLabel('Position').waitFor()
    await check(app, 'line')
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).press('Enter')
    await expect(app.button('Play its line')).toBeFocused()
  })
  await visit(app, 'c', async () => {
    await page.getByRole('listbox').press('ArrowRight')
    await app.button('Find similar').waitFor()
    await check(app, 'collection')
  })
})

test('critics', async ({ app }) => {
  const { page } = app
  await visit(app, 'Control+Shift+C', async () => {
    await app.drop(swatches(40, 1).table)
    await page.getByText('It can foresee choices').waitFor()
    await check(app, 'critic')
    await activate(app, 'Remove…')
    await check(app, 'removing a critic')
  })
})

test('a plot, home and the bin', async ({ app }) => {
  const { page } = app
  await app.newProject('Biomorphs')
  await visitExport(app, 'Plot')
  await press(app, 'k')
  await activate(app, 'All projects')
  await expect(page.getByRole('main')).toBeFocused()
  await page.getByRole('button', { name: 'Ammonite' }).waitFor()
  await check(app, 'home')
  await visit(app, 'More')
  await activate(app, 'More')
  await app.button('Move to the bin').waitFor()
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key)
  await visit(app, 'Bin')
})

test('exports, and their queue', async ({ app, home }) => {
  await app.breed(0)
  await visitExport(app, 'Print', 'Film', 'Shader', 'Provenance', 'Contact sheet', 'Recipe')
  await app.startExport(join(home, 'large.png'), { Width: 30_000, Height: 30_000 })
  await app.page.getByRole('progressbar').waitFor()
  await examine(app, 'queue')
  await activate(app, 'Cancel')
  await expect(app.page.getByRole('progressbar')).toBeHidden()
})

test('models', async ({ app }) => {
  await app.newProject('Grown forms')
  await visitExport(app, 'Model', 'STL')
})

test('music', async ({ app }) => {
  const { page } = app
  await visit(app, 'Control+N', async () => {
    await page.getByRole('button', { name: 'Loops' }).press('Enter')
    await check(app, 'new music')
  })
  await app.drop(fileWith('Waltz.mid', midiFile([waltz, waltz])))
  await page.getByLabel('The melody comes from').waitFor()
  await check(app, 'music')
  await visit(app, 'Options', () => check(app, 'music options'))
  await visit(app, 'l', async () => {
    await app.button('Solo lead').waitFor()
    await check(app, 'mixer')
  })
  await visitExport(app, 'Sound')
})

test('a run, once it has ended and while it goes on', async ({ app }) => {
  const { page } = app
  async function run(way: string, generations: number): Promise<void> {
    await activate(app, 'Autopilot')
    await app.choose(way)
    await page.getByText('Advanced').press('Enter')
    await page.getByLabel('Most generations').fill(`${generations}`)
    await page.getByLabel('Stop when it levels off').uncheck()
    await activate(app, 'Start')
  }
  await run('Map', 2)
  await app.button('Go on').waitFor()
  await page.getByText('Generation 3', { exact: true }).waitFor()
  await check(app, 'map')
  await page
    .getByRole('button', { name: /^Niche/ })
    .first()
    .press('ArrowRight')
  await expect(page.getByRole('button', { name: /^Niche/ }).nth(1)).toBeFocused()

  await run('Steady', 10_000)
  await page.getByText(/^\d+ of 10000 generations/).waitFor()
  await examine(app, 'run')
})

test('the keyboard alone picks, locks and breeds, and Space presses a button that Tab has reached', async ({
  app,
}) => {
  const { page } = app
  const founders = await app.works()
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter', 'ArrowDown', 'Tab', 'Tab', 'Space'])
    await press(app, key)
  await expect(page.locator('.pick[aria-pressed=true]')).toHaveAccessibleName('Work 2')
  await expect(app.tiles.nth(5)).toHaveAccessibleDescription('kept')
  expect(await app.works()).toEqual(founders)

  for (const key of ['Tab', 'Tab', 'Enter', 'ArrowLeft', 'Space']) await press(app, key)
  await expect(page.getByText('Generation 2')).toHaveAttribute('aria-live', 'polite')
  expect((await app.works()).filter((work) => founders.includes(work))).toEqual([founders[1], founders[5]])

  await activate(app, 'Assist')
  await activate(app, 'See the critics')
  await press(app, 'Escape')
  await expect(app.button('Assist')).toBeFocused()
})
