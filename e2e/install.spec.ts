// Each way of installing Cultivar, used from outside the checkout.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { decode } from '../engine/testing/files.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { loudnessOf } from '../engine/testing/sound.ts'
import { root } from './app.ts'
import { listen, openEars } from './ears.ts'
import { expect, test } from './fixture.ts'
import { askFrom } from './port.ts'

test.skip(process.platform !== 'linux')
test.setTimeout(900_000)

function shellIn(cwd: string) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, XDG_DATA_HOME: cwd, XDG_CONFIG_HOME: cwd }
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()
  return { run, env }
}

/** Threads, Skia, SQLite and Chromium's sound. */
async function tryCommands(cwd: string, command: string): Promise<void> {
  const cultivar = (words: string) => shellIn(cwd).run(command, ...words.split(' '))
  const work = cultivar('new --species biomorph --count 1 --out .')
  expect(
    (await decode(readFileSync(join(cwd, cultivar(`export ${work} --format png --size 60x40 --out .`)))))
      .width,
  ).toBe(60)
  cultivar('evolve --species cppn --judge contrast --generations 2 --population 12')
  expect(JSON.parse(cultivar('library check --json'))).toMatchObject({ ok: true, generations: 2 })
  const tune = cultivar('new --species music --bars 4 --count 1 --out .')
  expect(readFileSync(join(cwd, cultivar(`export ${tune} --format wav --out .`))).length).toBeGreaterThan(
    500_000,
  )
}

test('the Debian package holds a working studio and command line', async () => {
  const cwd = scratchFolder()
  const { run, env } = shellIn(cwd)
  const deb = run('node', join(root, 'scripts/package.js'), cwd).split('\n').at(-1)!
  run('dpkg-deb', '--extract', deb, 'system')
  for (const path of [
    'usr/share/applications/cultivar.desktop',
    'usr/share/mime/packages/cultivar.xml',
    'usr/share/icons/hicolor/scalable/apps/cultivar.svg',
    'opt/cultivar/resources/app/LICENSE',
    'opt/cultivar/resources/app/out/main/NOTICES.md',
  ])
    expect(existsSync(join(cwd, 'system', path)), path).toBe(true)
  const notices = (worker: string) =>
    readFileSync(join(cwd, `system/opt/cultivar/resources/app/out/renderer/NOTICES-${worker}.md`), 'utf8')
  expect(notices('camera-thread')).toMatch(/tfjs-core[^#]*END OF TERMS[^]*face-api[^#]*Permission is hereby/)
  expect(notices('stage-thread')).toMatch(/three[^#]*Permission is hereby/)
  const command = join(cwd, 'system/opt/cultivar/cultivar')
  await tryCommands(cwd, command)
  // But for a fuse, this would stop it.
  expect(run('env', 'NODE_OPTIONS=--require=./absent.js', command, '--help')).toContain('Usage')

  const studio = spawn(`${command}-app`, ['--no-sandbox', '--remote-debugging-port=0'], {
    cwd,
    env,
    detached: true,
  })
  try {
    let said = ''
    studio.stderr.on('data', (text) => (said += text))
    await expect.poll(() => said).toMatch(/ws:\S+\s/)
    const browser = await chromium.connectOverCDP(said.match(/ws:\S+/)![0])
    await expect.poll(() => browser.contexts()[0].pages().length).toBe(1)
    const [page] = browser.contexts()[0].pages()
    await page.locator('.tile .pick').first().click()
    await page.keyboard.press('Space')
    await expect(page.getByText('Generation 2')).toBeVisible()
    const shown = await page.locator('.tile canvas[data-work]').last().getAttribute('data-work')
    expect(JSON.parse(run(command, 'library', 'check', '--json'))).toMatchObject({ ok: true, generations: 4 })
    // The fuses keep a test from standing in for the save dialog, and a drag needs none.
    const exported = (work: string) => askFrom(page, 'exportToDrag', { work: Number(work) })
    expect((await decode(readFileSync(await exported(shown)))).width).toBeGreaterThan(1000)

    // A second start hands over its file, and ends.
    run(command, 'music-01.cultivar')
    await expect(page.getByRole('heading', { name: 'music-01' })).toBeVisible()
    await openEars(page)
    await page.locator('.tile .pick').first().hover()
    await page.getByRole('button', { name: 'Play', exact: true }).click()
    await expect.poll(async () => (await listen(page, 0.3)).some((sample) => sample > 0.02)).toBe(true)
    await page.keyboard.press('p')
    const tune = await page.locator('.tile canvas[data-work]').first().getAttribute('data-work')
    expect(loudnessOf(await exported(tune)).lufs).toBeGreaterThan(-25)
  } finally {
    process.kill(-studio.pid!, 'SIGKILL')
    await once(studio, 'exit')
  }
})

for (const source of ['tarball', 'git URL']) {
  test(`npm install of the ${source} gives a working command`, async () => {
    test.skip(source === 'git URL' && !existsSync(join(root, '.git')))
    const cwd = scratchFolder()
    const { run } = shellIn(cwd)
    writeFileSync(join(cwd, 'package.json'), '{}')
    const from =
      source === 'tarball'
        ? `./${run('npm', 'pack', '--silent', '--ignore-scripts', root).split('\n').at(-1)}`
        : `git+file://${root}`
    run('npm', 'install', '--no-audit', '--no-fund', from)
    await tryCommands(cwd, join(cwd, 'node_modules/.bin/cultivar'))
  })
}

test('the window opens where it was left', async ({ app, launch }) => {
  const bounds = { x: 120, y: 90, width: 1100, height: 760 }
  const boundsOf = ({ electron }) =>
    electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())
  await app.electron.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to),
    bounds,
  )
  await expect.poll(() => boundsOf(app)).toEqual(bounds)
  await app.electron.close()
  expect(await boundsOf(await launch())).toEqual(bounds)
})
