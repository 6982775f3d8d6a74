// Remakes the generated parts of the manual: the function table, the contact sheets and the screenshots.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { App, pixelsOf, root } from '../e2e/app.ts'
import { plugIn, showFile } from '../e2e/show.ts'
import { allSpecies } from '../engine/species/index.ts'
import confineScratch, { scratchFolder } from '../engine/testing/scratch.ts'
import { functionTable } from './function-table.ts'
import { ensurePackages } from './setup/debian.js'

process.on('exit', confineScratch())
const image = (name) => join(root, 'docs/images', `${name}.jpg`)

writeFileSync(join(root, 'docs/functions.md'), functionTable())

// The sheets come from the very commands that the manual prints.
ensurePackages(['imagemagick'])
const [, commands] = readFileSync(join(root, 'docs/species.md'), 'utf8').match(/```sh\n([^`]+)```/)
for (const { id } of allSpecies) {
  const script = `cultivar() { node "$ROOT/bin/cultivar.js" "$@"; }\n${commands}mv "$S.jpg" "$SHEET"`
  const env = { ...process.env, S: id, ROOT: root, SHEET: image(id) }
  execFileSync('bash', ['-e', '-c', script], { cwd: scratchFolder(), env })
}

const app = await App.launch(scratchFolder())
const shoot = async (name) => {
  await app.settled()
  await app.page.screenshot({ path: image(name), quality: 88 })
}
await app.settled()
await app.resize(1240, 930)
for (const place of [1, 6]) await app.tiles.nth(place).click()
await shoot('studio')
for (const place of [[], [3], [8], [5]]) await app.breed(...place)
await app.page.keyboard.press('l')
await app.button('Edit').click()
await shoot('large-view')
await app.button('Genes').click()
await shoot('genes')
await app.page.keyboard.press('Escape')
await app.page.keyboard.press('Backspace')
await app.breed(2, 9)
await app.page.keyboard.press('t')
await shoot('tree')
await app.page.keyboard.press('Escape')

// A simulated person who likes deep blues teaches the critic.
const blueness = ({ data }) => data.reduce((sum, value, at) => sum + [-1.5, -0.2, 1.3, 0][at % 4] * value, 0)
await app.newProject('Compositions')
for (let grid = 0; grid < 16; grid++) {
  const likings = await Promise.all(
    (await app.tiles.all()).map(async (tile) => blueness(await pixelsOf(tile))),
  )
  await app.breed(likings.indexOf(Math.max(...likings)))
  await app.page.waitForTimeout(1500)
  await app.newProject('Compositions')
}
await app.page.keyboard.press('Control+Shift+C')
await app.page.locator('[aria-label="What it dislikes"] canvas:not([width="1"])').last().waitFor()
await shoot('critics')
await app.page.keyboard.press('Control+Shift+A')
await app.button('Start').click()
await app.page.getByText(/^[3-9]\d of 200/).waitFor({ timeout: 120_000 })
await app.button('Pause').click()
await app.page.waitForTimeout(3000)
await shoot('autopilot')
await app.electron.close()

const collector = await App.launch(scratchFolder())
for (const style of ['Grown forms', 'Biomorphs', 'Recipes', 'Compositions']) {
  await collector.settled()
  await collector.newProject(style)
  for (const place of [0, 3, 6, 9]) {
    await collector.tiles.nth(place).hover()
    await collector.page.keyboard.press('k')
  }
}
await collector.page.keyboard.press('c')
await collector.page.getByRole('option').nth(1).click()
await collector.settled()
await collector.page.screenshot({ path: image('collection'), quality: 88 })
await collector.electron.close()

const home = scratchFolder()
const show = await App.launch(
  home,
  'gallery',
  showFile(home, { name: 'Lobby', species: 'expression', displays: [{ panels: 2 }] }),
)
await plugIn(show, [{ id: 1, label: '', x: 0, y: 0, width: 1280, height: 720 }])
await delay(3000)
const [wall] = show.electron.windows()
await wall.locator('[data-showing]').nth(1).waitFor()
await wall.waitForTimeout(2500)
await wall.screenshot({ path: image('show'), quality: 88 })
await show.electron.close()
