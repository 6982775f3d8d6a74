// A show's set-up, its wall and its staff panel can be worked by keys alone, and have no serious finding by axe.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { examine } from './axe.ts'
import { expect, test } from './fixture.ts'
import { hung, PIN, showFile } from './show.ts'

/** Tabs until the control has the focus, which must then be seen. */
async function reach(control) {
  await control.waitFor()
  for (let tabs = 0; tabs < 60 && !(await control.evaluate((it) => it.matches(':focus'))); tabs++)
    await control.page().keyboard.press('Tab')
  await expect(control).toBeFocused()
  await expect(control).toHaveCSS('outline-style', 'solid')
}

async function use(control, key = 'Enter') {
  await reach(control)
  await control.page().keyboard.press(key)
}

test('setting up, where a mistake is caught on its own step', async ({ app, home }) => {
  const { page } = app
  const tick = (name) => use(page.getByRole('checkbox', { name }), 'Space')
  async function leave(step) {
    await expect(page.getByRole('heading', { level: 1, name: step })).toBeVisible()
    await examine(app, `show ${step}`)
    await use(app.button('Next'))
  }
  async function mistake(label, wrong, complaint, right) {
    const field = page.getByLabel(label)
    await field.fill(wrong)
    await use(app.button('Next'))
    await expect(field).toBeFocused()
    await expect(field).toHaveAccessibleDescription(complaint)
    await field.fill(right)
    await expect(field).toHaveAccessibleDescription('')
  }
  await app.resize(1024, 700)
  await page.keyboard.press('Control+Shift+G')
  await tick('With music')
  await leave('Works')
  await mistake('Seconds that each', '3', /from 10 to 3600/, '30')
  await leave('Screens')
  await tick('Opening hours')
  await mistake('Monday', '10-5', /24-hour clock/, '10am to 5pm')
  await leave('Hours and sound')
  await tick('Switches')
  await tick('Camera')
  await use(page.getByRole('button', { name: 'Move zone 1' }), 'Shift+ArrowLeft')
  await page.keyboard.press('ArrowRight')
  await leave('Sensors')
  await leave('Rehearsal')
  await mistake('Staff PIN', '12', /4 to 12 digits/, PIN)
  await leave('Staff')
  await page.getByRole('timer').waitFor()
  await examine(app, 'show Walk test')

  const file = join(home, 'show.json')
  await app.saveAs(file, 'Save…')
  await use(page.getByRole('button', { name: /^Screens/ }))
  await tick('Touch screens')
  await reach(app.button('Next'))
  await page.keyboard.press('Escape')
  await use(page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }))
  await page.getByRole('region', { name: 'Set up a show' }).waitFor({ state: 'detached' })
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    turn: 30,
    touch: true,
    sensors: { keys: {}, camera: { zones: [{ area: [0.02, 0, 0.98, 1] }] } },
  })
})

test('the wall, the PIN and the staff panel', async ({ launch, home }) => {
  const app = await launch('gallery', showFile(home, { touch: true, turn: 3600 }))
  const { page } = app
  await hung(app)
  // What shuts itself when left alone must wait for axe, however long that takes.
  await page.evaluate(() => {
    const wait = setTimeout
    window.setTimeout = (step, ms) => (ms > 5000 ? 0 : wait(step, ms))
  })
  await expect(page.getByRole('img', { name: /^show no. \d/ })).toBeVisible()
  await use(app.button('Options for this work'))
  await use(app.button('See its family'))
  await expect(page.getByLabel('Its family')).toHaveCSS('opacity', '1')
  await examine(app, 'show family')

  await page.keyboard.press('Control+Shift+S')
  await page.keyboard.type(PIN)
  await examine(app, 'show PIN')
  await use(app.button('OK'))
  await page.getByLabel('Health').waitFor()
  await examine(app, 'show staff panel')
  await use(app.button('Ban…').first())
  await examine(app, 'show ban')
  await page.keyboard.press('Escape')
  await expect(app.button('Ban…').first()).toBeFocused()
  await use(app.button('Walk test'))
  await page.getByRole('timer').waitFor()
  await examine(app, 'show walk test')

  // A walk test that is under way when the clock is set back would otherwise last until it caught up.
  await page.evaluate(() => (Date.now = () => 1e12))
  await expect(page.getByRole('timer')).toHaveCount(0)
})
