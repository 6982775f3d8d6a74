import { join } from 'node:path'
import { fillLibrary } from '../engine/testing/deep-library.ts'
import { Rig } from '../engine/testing/rig.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { App } from './app.ts'
import { expect, test } from './fixture.ts'
import { drag, press } from './gestures.ts'

test('the tree tells how a work came to be, plays its line, and branches from one that was never picked', async ({
  app,
}) => {
  const { page } = app
  const founders = await app.works()
  await app.breed(0)
  const second = await app.works()
  await app.breed(3)
  await press(app, 't')
  const map = page.getByRole('application')
  await expect(map).toHaveAttribute('data-selected', `${second[3]}`)
  await expect(page.getByLabel('Steps').getByRole('listitem')).toHaveText([/A change of/, /A founder/])

  await app.button('Play its line').click()
  await expect(page.getByLabel('Position')).toHaveValue('1', { timeout: 20_000 })
  await press(app, 'Escape')

  await map.press('ArrowLeft')
  await expect(map).toHaveAttribute('data-selected', `${founders[0]}`)
  await map.press('ArrowDown')
  await expect(map).not.toHaveAttribute('data-selected', `${founders[0]}`)
  const unpicked = Number(await map.getAttribute('data-selected'))
  await map.press('Space')
  await expect(map).toBeHidden()
  expect((await app.works()).filter((work) => founders.includes(work))).toEqual([unpicked])
  await press(app, 'Backspace')
  await expect(app.button('2 branches')).toBeVisible()
})

test('the tree and the collection of a long history draw only what is in view', async ({ home, launch }) => {
  const rig = new Rig()
  const stock = (await rig.breed('cppn', 1)).map(({ genome }) => genome)
  await rig.close()
  fillLibrary(join(home, 'library.db'), 'cppn', stock, [1000])
  const app = await launch()
  await app.works()
  await press(app, 't')
  await app.button('Whole').click()
  await app.settled()
  await expect(app.button('987 earlier steps')).toBeVisible()

  await press(app, 'c')
  await expect(app.page.getByRole('status')).toHaveText(/5\d\d\s+works/)
  const kept = app.page.getByRole('listbox').getByRole('option')
  expect(await kept.count()).toBeLessThan(50)
  await app.page.getByRole('listbox').evaluate((list) => (list.scrollTop = list.scrollHeight))
  await expect(kept.last()).toHaveText(/Study \d\d?\b/)
})

test('a kept work is labelled, found, dragged into a project and dragged out as a file', async ({ app }) => {
  const { page } = app
  const [first, second] = await app.works()
  for (const place of [0, 1]) {
    await app.tiles.nth(place).hover()
    await press(app, 'k')
  }
  await app.newProject('Compositions')
  await press(app, 'c')
  const kept = page.getByRole('listbox').getByRole('option')
  await kept.nth(1).click()
  await page.getByLabel('Tags').fill('warm, <b>bold</b>')
  await page.getByLabel('Title').fill('Fjörd')
  // Moving on saves what was typed.
  await kept.nth(0).click()
  await expect(kept.nth(1)).toHaveText('Fjörd')
  await expect(page.getByRole('button', { name: '<b>bold</b>' })).toBeVisible()
  await app.button('Find similar').click()
  await expect(kept.locator('canvas').first()).toHaveAttribute('data-work', `${second}`)
  await app.button('Everything').click()
  await page.getByLabel('Search').fill('fjord')
  await expect(kept).toHaveText(['Fjörd'])

  await app.electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.startDrag = ({ file }) => void (globalThis.dragged = file)
  })
  await kept.hover()
  await page.mouse.down()
  await page.mouse.move(-20, 200, { steps: 5 })
  await expect
    .poll(() => app.electron.evaluate(() => globalThis.dragged), { timeout: 30_000 })
    .toMatch(/Fjörd\.png$/)
  await page.mouse.up()

  await drag(app, kept, page.locator('[data-drop]', { hasText: 'Compositions 2' }))
  await expect(page.getByRole('heading', { name: 'Compositions 2' })).toBeVisible()
  expect(await app.works()).toContain(first)
  await press(app, 'Control+Z')
  expect(await app.works()).not.toContain(first)
})

test('a project is renamed, copied, sent to another machine, binned and erased', async ({ app }) => {
  const { page } = app
  const deed = async (name: string) => {
    await app.button('More').first().click()
    await app.button(name).click()
  }
  const names = page.locator('.project h3')
  await app.breed(0)
  await app.button('All projects').click()
  await deed('Rename')
  await page.getByLabel('Project name').fill('Moths / 蛾')
  await page.keyboard.press('Enter')
  await expect(names).toHaveText(['Moths / 蛾'])

  const path = join(scratchFolder(), 'moths.cultivarproject')
  await app.button('More').click()
  await app.saveAs(path, 'Export project…')
  const elsewhere = await App.launch(scratchFolder(), path)
  await expect(elsewhere.page.getByRole('heading', { name: 'Moths / 蛾' })).toBeVisible()
  await expect(elsewhere.page.getByText('Generation 2')).toBeVisible()
  await elsewhere.electron.close()

  await deed('Duplicate')
  await expect(names).toHaveText(['Copy of Moths / 蛾', 'Moths / 蛾'])
  await deed('Move to the bin')
  await expect(names).toHaveCount(1)
  await press(app, 'Control+Z')
  await expect(names).toHaveCount(2)
  await deed('Move to the bin')
  await app.button('Bin').click()
  await app.button('Empty the bin…').click()
  await app.button('Erase this project for good').click()
  await expect(app.button('Bin')).toBeHidden()
  await expect(names).toHaveText(['Moths / 蛾'])

  await page.getByRole('button', { name: 'Ammonite' }).click()
  await expect(page.getByRole('heading', { name: 'From Ammonite' })).toBeVisible()
})
