import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { App } from './app.ts'
import { expect, test } from './fixture.ts'
import { fakeCamera, footage } from './footage.ts'
import { oscSender, rowsIn } from './show.ts'

test('a show is set up from a project, calibrated, walked, saved and packed, and runs in another library', async ({
  launch,
  home,
}) => {
  test.setTimeout(240_000)
  const osc = await oscSender()
  const app = await launch(...fakeCamera(footage({ seconds: 4, faces: [{ x: 0.8 }] })))
  const { page } = app
  const step = (name) =>
    page
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .first()
      .click()
  const watch = (panel) => page.getByRole('timer', { name: `Panel ${panel}` })
  await app.settled()
  await page.keyboard.press('Control+Shift+G')
  await page.getByLabel('Name').fill('East room')
  await step('Screens')
  await page.getByRole('radio', { name: '3' }).check()

  await step('Sensors')
  await page.getByLabel('Pointer and touch').uncheck()
  await page.getByLabel('Switches').check()
  const heard = (name, send) =>
    expect.poll(async () => (await send(), page.getByLabel(name, { exact: true }).count())).toBe(1)
  await heard('Key m', () => page.keyboard.press('m'))
  await page.getByLabel('Key m').selectOption('Panel 1')
  await page.getByRole('checkbox', { name: 'OSC' }).check()
  await page.getByLabel('Port', { exact: true }).fill(`${osc.port}`)
  await page.keyboard.press('Tab')
  await heard('/lidar/b', () => osc.send('/lidar/b', 0))
  await page.getByLabel('/lidar/b').selectOption('Panel 2')
  await page.getByRole('checkbox', { name: 'Camera' }).check()
  await expect(page.locator('.face')).toHaveCount(1, { timeout: 60_000 })
  const view = page.getByLabel('What the camera sees')
  await view.scrollIntoViewIfNeeded()
  const { width, height } = await view.boundingBox()
  await view.dragTo(view, {
    sourcePosition: { x: 0.6 * width, y: 0.1 * height },
    targetPosition: { x: 0.95 * width, y: 0.9 * height },
  })
  await page.getByLabel('Zone 1', { exact: true }).selectOption('Panel 3')
  await app.saveAs(join(home, 'notice.pdf'), 'Save the notice for visitors…')
  expect(readFileSync(join(home, 'notice.pdf'), 'latin1')).toMatch(/^%PDF[^]*\/Count 1\b/)

  await step('Walk test')
  await expect(watch(1)).toContainText('Stand here')
  await page.keyboard.down('m')
  osc.send('/lidar/b', 2)
  await expect(watch(1)).toContainText(/[2-9] s\s*1 person here/)
  await expect(watch(2)).toContainText('2 people here')
  await expect(watch(3)).toContainText('1 person here', { timeout: 60_000 })
  await page.keyboard.up('m')
  await expect(page.getByText('1 of 3 counted')).toBeVisible()

  await app.button('Save…').click()
  await expect(page.getByRole('alert')).toContainText('Choose a staff PIN first')
  await page.getByLabel('Staff PIN').fill('135790')
  await app.saveAs(join(home, 'east.json'), 'Save…')
  const text = readFileSync(join(home, 'east.json'), 'utf8')
  expect(text).not.toContain('135790')
  expect(JSON.parse(text)).toMatchObject({
    name: 'East room',
    sensors: { keys: { m: 1 }, osc: { host: '127.0.0.1', zones: { '/lidar/b': 2 } } },
  })
  expect(JSON.parse(text).sensors.camera.zones[0]).toEqual({ panel: 3, area: [0.6, 0.1, 0.35, 0.8] })
  const elsewhere = scratchFolder()
  await app.saveAs(join(elsewhere, 'east.cultivarshow'), 'Pack for another machine…')
  await app.electron.close()

  const other = await App.launch(elsewhere, join(elsewhere, 'east.cultivarshow'))
  await expect(other.page.getByLabel('Name')).toHaveValue('East room')
  await other.electron.close()
  const show = await App.launch(
    elsewhere,
    'gallery',
    join(elsewhere, 'east.json'),
    `--walk-test=${Date.now()}`,
  )
  await expect(show.page.getByRole('timer')).toHaveCount(3)
  await show.button('Finish the walk test').click()
  await expect(show.page.getByRole('timer')).toHaveCount(0)
  await show.electron.close()
  const genomes = (library, where) => rowsIn(library, `SELECT genome FROM works ${where}`)
  expect(genomes(home, '')).toEqual(
    expect.arrayContaining(genomes(elsewhere, 'JOIN show_works ON work = id')),
  )
})
