import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { backUp } from '../engine/library/backups.ts'
import { fileWith } from '../engine/testing/files.ts'
import { root } from './app.ts'
import { expect, test } from './fixture.ts'
import { fakeCamera, footage } from './footage.ts'
import {
  hasPicture,
  hung,
  inWall,
  mark,
  openStaffPanel,
  oscSender,
  PIN,
  plugIn,
  rowsIn,
  showFile,
} from './show.ts'

const showing = async ({ page }, panel = 1) =>
  Number(await page.getByLabel(`Panel ${panel}`).getAttribute('data-showing'))
const logOf = (home) => readFileSync(join(home, 'cultivar/gallery/logs/show.log'), 'utf8')
const PATIENT = { timeout: 60_000 }

const WIDE = { id: 1, label: 'Wide', x: 0, y: 0, width: 800, height: 450 }
const TALL = { id: 2, label: 'Tall', x: 900, y: 0, width: 400, height: 700 }

test('the work that is watched, as real OSC packets and keys tell it, has the most descendants', async ({
  launch,
  home,
}) => {
  test.setTimeout(300_000)
  const osc = await oscSender()
  const sensors = { osc: { port: osc.port, zones: { '/left': 1 } }, keys: { b: 2 } }
  const app = await launch(
    'gallery',
    showFile(home, { displays: [{ panels: 2 }], sensors, pace: 5, turn: 150, label: false }),
    '--speed=60',
  )
  await hung(app)
  const { page } = app
  const favourite = await showing(app)
  const descendants = (founder) =>
    rowsIn(
      home,
      'WITH RECURSIVE line (id) AS (SELECT ? UNION SELECT work FROM parents JOIN line ON parent = id) SELECT id FROM line',
      founder,
    ).map(({ id }) => id)
  const births = () => rowsIn(home, "SELECT 1 FROM generations WHERE cause = 'birth'").length
  async function visit(panel, sense) {
    while (births() < 4) {
      const isLiked = descendants(favourite).includes(await showing(app, panel))
      await sense(1)
      await delay(isLiked ? 900 : 100)
      await sense(0)
      await delay(400)
    }
  }
  await Promise.all([
    visit(1, (people) => osc.send('/left', people)),
    visit(2, (people) => page.keyboard[people ? 'down' : 'up']('b')),
  ])
  const others = rowsIn(home, "SELECT id FROM works WHERE variation = 'founder' AND id <> ?", favourite)
  expect(descendants(favourite).length).toBeGreaterThan(
    Math.max(...others.map(({ id }) => descendants(id).length)),
  )
  expect(rowsIn(home, 'SELECT DISTINCT panel FROM visits ORDER BY 1')).toEqual([{ panel: 1 }, { panel: 2 }])
})

test('one camera serves two panels, ignores a poster, and leaves no picture behind', async ({
  launch,
  home,
}) => {
  const film = footage({
    seconds: 14,
    faces: [
      { x: 0.2, from: 0, to: 7 },
      { x: 0.8, moves: false },
    ],
  })
  const zones = [1, 2].map((panel) => ({ panel, area: [(panel - 1) / 2, 0, 0.5, 1] }))
  const app = await launch(
    'gallery',
    showFile(home, { displays: [{ panels: 2 }], sensors: { camera: { zones } } }),
    ...fakeCamera(film),
  )
  await expect
    .poll(() => rowsIn(home, 'SELECT 1 FROM visits').length, { timeout: 100_000 })
    .toBeGreaterThan(1)
  expect(rowsIn(home, 'SELECT DISTINCT panel FROM visits')).toEqual([{ panel: 1 }])
  await openStaffPanel(app)
  await expect(app.page.getByLabel('Health')).toContainText('Everything is working')
  expect(
    readdirSync(home, { recursive: true }).filter((name) => /\.(png|jpe?g|webm|mp4|y4m)$/.test(name)),
  ).toEqual([])
})

test('the picture comes back after its window, the graphics process or the engine dies, and after a hang', async ({
  launch,
  home,
}) => {
  const app = await launch('gallery', showFile(home, { turn: 10 }), '--speed=3')
  await expect.poll(() => hasPicture(app), PATIENT).toBe(true)
  for (const fault of [() => app.kill('Tab'), () => app.kill('GPU'), () => inWall(app, 'for (;;);')]) {
    await mark(app)
    await fault()
    await expect.poll(() => hasPicture(app), PATIENT).toBe(true)
  }
  await app.kill('Cultivar engine')
  const seen = new Set()
  await expect
    .poll(
      async () =>
        seen.add(await inWall(app, 'document.querySelector("[data-showing]").dataset.showing')).size,
      PATIENT,
    )
    .toBeGreaterThan(3)
  expect(logOf(home)).toMatch(/A window ended[^]*GPU ended[^]*stopped drawing[^]*Cultivar engine ended/)
})

test('displays keep their places as screens come and go', async ({ launch, home }) => {
  const displays = [
    { panels: 2, screen: WIDE },
    { panels: 2, screen: TALL },
  ]
  const app = await launch('gallery', showFile(home, { displays, species: 'biomorph' }))
  const layout = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .map(
          (window) => `${window.webContents.getURL().match(/display=(\d)/)?.[1]} at ${window.getBounds().x}`,
        )
        .sort(),
    )
  await plugIn(app, [WIDE, TALL])
  await expect.poll(layout).toEqual(['0 at 0', '1 at 900'])
  const tall = app.electron.windows().find((page) => page.url().includes('display=1'))
  await hung({ page: tall })
  expect(await tall.getByLabel('Panel 4').boundingBox()).toMatchObject({ x: 0, width: 400 })

  await plugIn(app, [{ ...TALL, id: 1, x: 0 }])
  await expect.poll(layout).toEqual(['1 at 0'])
  await expect.poll(() => logOf(home)).toContain('Display 1 has no screen')
  await plugIn(app, [
    { ...TALL, id: 7, x: 0 },
    { ...WIDE, id: 8, x: 500 },
  ])
  await expect.poll(layout).toEqual(['0 at 500', '1 at 0'])
})

test('visitors can hold a work and see its family, and only staff can pin, ban, export and quit', async ({
  launch,
  home,
}) => {
  const app = await launch('gallery', showFile(home, { touch: true, turn: 3600, name: '<b>Hall</b>' }))
  const { page } = app
  await hung(app)
  const first = await showing(app)
  await expect(page.getByRole('heading', { name: `<b>Hall</b> no. ${first}` })).toBeVisible()
  await page.mouse.click(500, 300)
  await app.button('Hold this work').click()
  await expect(app.button('Let it go')).toBeVisible()
  await app.button('See its family').click()
  await expect(page.getByLabel('Its family').locator('canvas')).toHaveAttribute('data-work', `${first}`)

  for (const key of ['Control+Q', 'Control+W', 'Escape', 'F11']) await page.keyboard.press(key)
  const kiosk = await app.electron.evaluate(({ BrowserWindow, Menu, powerSaveBlocker }) => {
    BrowserWindow.getAllWindows()[0].close()
    return [Menu.getApplicationMenu(), powerSaveBlocker.isStarted(0)]
  })
  expect(kiosk).toEqual([null, true])
  for (let tap = 0; tap < 5; tap++) await page.mouse.click(20, 20)
  await page.keyboard.type('1111\n')
  await expect(page.getByText('That is not the PIN')).toBeVisible()
  for (const key of [...PIN, 'OK']) await app.button(key).click()

  const works = page.getByLabel('Display 1').getByRole('group')
  await works.filter({ hasText: 'On now' }).getByRole('button', { name: 'Ban…' }).click()
  await app.button('Ban it').click()
  await expect(page.getByRole('group', { name: `<b>Hall</b> no. ${first}`, exact: true })).toHaveCount(0)
  const pinned = Number(await works.last().locator('canvas[data-work]').getAttribute('data-work'))
  await works.last().getByRole('button', { name: 'Pin' }).click()
  await expect.poll(() => showing(app)).toBe(pinned)
  await app.button('Export CSV').click()
  await app.button('Pack for the artist').click()
  await expect
    .poll(() => readdirSync(home).filter((name) => /^show .*(csv|cultivarshow)$/.test(name)))
    .toHaveLength(3)
  await app.button('Quit the show…').click()
  await Promise.all([
    app.electron.waitForEvent('close'),
    app
      .button('Yes, stop the show')
      .click()
      .catch(() => {}),
  ])

  const studio = await launch()
  await studio.settled()
  await studio.button('All projects').click()
  await studio.button('Lineage').click()
  expect(await studio.works()).toContain(pinned)
})

test('pictures move and music plays in open hours, and a closed show is black', async ({ launch, home }) => {
  const open = await launch(
    'gallery',
    showFile(home, { animated: true, music: true, displays: [{ panels: 2 }] }),
  )
  await expect(open.page.locator('[data-drawn-by=shader]')).toHaveCount(2, PATIENT)
  await expect
    .poll(() =>
      open.electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows()[0].webContents.isCurrentlyAudible(),
      ),
    )
    .toBe(true)
  await open.electron.close()

  const closed = await launch('gallery', showFile(home, { hours: {} }))
  await closed.page.locator('main').waitFor()
  await openStaffPanel(closed)
  await closed.button('Back to the show').click()
  expect(await hasPicture(closed)).toBe(false)
  await openStaffPanel(closed)
  await closed.button('Walk test').click()
  await expect(closed.page.getByRole('timer')).toHaveCount(1)
})

test('a damaged library gives way to its backup, and staff are told', async ({ launch, home }) => {
  const founders = [fileWith('rings.lisp', '(sin (* 20 (radius)))')]
  const file = showFile(home, { species: 'expression', founders })
  backUp(join(home, 'library.db'), Date.now())
  for (const suffix of ['', '-wal'])
    writeFileSync(join(home, `library.db${suffix}`), 'Not what it was. '.repeat(500))
  const app = await launch('gallery', file)
  await hung(app)
  await openStaffPanel(app)
  await expect(app.page.getByLabel('Health')).toContainText('restored from a backup')
})

test('forms turn on the wall', async ({ launch, home }) => {
  const { page } = await launch('gallery', showFile(home, { species: 'form', displays: [{ panels: 2 }] }))
  await expect(page.locator('[data-showing] [data-lit-by=three]')).toHaveCount(2, PATIENT)
  const frame = () =>
    page
      .locator('[data-lit-by]')
      .first()
      .evaluate((canvas) => canvas.toDataURL())
  await expect.poll(frame).not.toBe(await frame())
})

test('the command starts a show at login, restarts the whole app if it dies, and refuses a second show', async ({
  home,
}) => {
  test.skip(process.platform !== 'linux')
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, ELECTRON_RUN_AS_NODE: undefined }
  const args = [
    join(root, 'bin/cultivar.js'),
    'gallery',
    showFile(home, { startAtLogin: true }),
    '--library',
    join(home, 'library.db'),
  ]
  const launcher = spawn('node', args, { env, cwd: home, stdio: 'ignore' })
  const childOf = (pid) => Number(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ')[0])
  try {
    const entry = join(home, 'autostart/cultivar-show.desktop')
    await expect.poll(() => existsSync(entry), PATIENT).toBe(true)
    expect(readFileSync(entry, 'utf8')).toContain(`"gallery" "${join(home, 'show.json')}"`)
    expect(await once(spawn('node', args, { env, stdio: 'ignore' }), 'exit')).toEqual([1, null])
    process.kill(childOf(childOf(launcher.pid)), 'SIGKILL')
    await expect.poll(() => logOf(home).match(/Starting/g), PATIENT).toHaveLength(2)
    const app = childOf(childOf(launcher.pid))
    launcher.kill()
    await expect.poll(() => existsSync(`/proc/${app}/cwd`), PATIENT).toBe(false)
  } finally {
    launcher.kill()
  }
})
