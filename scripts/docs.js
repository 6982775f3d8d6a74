// Remakes the generated parts of the manual. `npm run docs -- first-steps studio` remakes only those parts.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { App, pixelsOf, root } from '../e2e/app.ts'
import { press } from '../e2e/gestures.ts'
import { plugIn, showFile } from '../e2e/show.ts'
import { allSpecies } from '../engine/species/index.ts'
import confineScratch, { scratchFolder } from '../engine/testing/scratch.ts'
import { functionTable } from './function-table.ts'
import { ensurePackages } from './setup/debian.js'

process.on('exit', confineScratch())
const image = (name) => join(root, 'docs/images', `${name}.jpg`)

async function shoot(app, name) {
  await app.settled()
  await app.page.screenshot({ path: image(name), quality: 82 })
}

/** A part that takes its pictures in a new library. */
const inStudio = (width, height, part) => async () => {
  const app = await App.launch(scratchFolder())
  try {
    await app.settled()
    await app.resize(width, height)
    await part(app)
  } finally {
    await app.electron.close()
  }
}

/** The sheets come from the very commands that the manual prints. */
function sheets() {
  ensurePackages(['imagemagick'])
  const [, commands] = readFileSync(join(root, 'docs/species.md'), 'utf8').match(/```sh\n([^`]+)```/)
  for (const { id } of allSpecies) {
    const script = `cultivar() { node "$ROOT/bin/cultivar.js" "$@"; }\n${commands}mv "$S.jpg" "$SHEET"`
    const env = { ...process.env, S: id, ROOT: root, SHEET: image(id) }
    execFileSync('bash', ['-e', '-c', script], { cwd: scratchFolder(), env })
  }
}

async function examplesOfCritic({ page }) {
  await page.locator('[aria-label="What it dislikes"] canvas:not([width="1"])').last().waitFor()
}

/** It takes the steps of docs/first-steps.md, and so fails if they can no longer be taken. */
async function firstSteps(app) {
  const { page } = app
  await app.breed(4, 6)
  await app.tiles.nth(1).click()
  await shoot(app, 'first-breed')
  for (const places of [[], [3], [8], [5]]) {
    await app.breed(...places)
    for (const place of [2, 7]) {
      await app.tiles.nth(place).hover()
      await page.locator('.tile:hover').getByRole('button', { name: 'Keep' }).click()
    }
  }
  await page.locator('.tile:hover').getByRole('button', { name: 'Large view' }).click()
  await app.button('3 of 5 stars').click()
  await press(app, 'Escape')

  await app.button('Collection').click()
  await page.getByRole('option').nth(5).click()
  await app.button('5 of 5 stars').click()
  await page.getByLabel('Title').fill('Low tide')
  await page.keyboard.press('Enter')
  await page.getByRole('option', { name: 'Low tide' }).waitFor()
  await shoot(app, 'first-keep')

  await app.button('Export').click()
  await page.getByLabel('Preset', { exact: true }).selectOption('A4 print')
  await page.getByLabel('Artist').fill('Ada Moss')
  await shoot(app, 'first-print')
  await app.saveExport(join(scratchFolder(), 'Low tide.png'))
  await page.getByText(/^Saved /).waitFor()
  await app.button('Dismiss').click()
  await press(app, 'Escape')

  await app.button('Assist').click()
  await page.getByRole('radio', { name: 'My taste in pictures' }).check()
  await app.button('See the critics').click()
  await examplesOfCritic(app)
  await shoot(app, 'first-critic')
}

async function studio(app) {
  for (const place of [1, 6]) await app.tiles.nth(place).click()
  await shoot(app, 'studio')
  for (const place of [[], [3], [8], [5]]) await app.breed(...place)
  await press(app, 'l')
  await app.button('Edit').click()
  await shoot(app, 'large-view')
  await app.button('Genes').click()
  await shoot(app, 'genes')
  for (const key of ['Escape', 'Backspace']) await press(app, key)
  await app.breed(2, 9)
  await app.button('Family tree').click()
  await shoot(app, 'tree')
}

/** A simulated person who likes deep blues teaches the critic. */
async function critics(app) {
  const blueness = ({ data }) =>
    data.reduce((sum, value, at) => sum + [-1.5, -0.2, 1.3, 0][at % 4] * value, 0)
  for (let grid = 0; grid < 16; grid++) {
    const likings = await Promise.all(
      (await app.tiles.all()).map(async (tile) => blueness(await pixelsOf(tile))),
    )
    await app.breed(likings.indexOf(Math.max(...likings)))
    await delay(1500)
    await app.newProject('Compositions')
  }
  await press(app, 'Control+Shift+C')
  await examplesOfCritic(app)
  await shoot(app, 'critics')
  await press(app, 'Control+Shift+A')
  await app.button('Start').click()
  await app.page.getByText(/^[3-9]\d of 200/).waitFor({ timeout: 300_000 })
  await app.button('Pause').click()
  await delay(3000)
  await shoot(app, 'autopilot')
}

async function collection(app) {
  for (const style of ['Grown forms', 'Biomorphs', 'Recipes', 'Compositions']) {
    await app.newProject(style)
    for (const place of [0, 3, 6, 9]) {
      await app.tiles.nth(place).hover()
      await app.page.keyboard.press('k')
    }
  }
  await press(app, 'c')
  await app.page.getByRole('option').nth(1).click()
  await app.button('Find similar').waitFor()
  await shoot(app, 'collection')
}

async function show() {
  const home = scratchFolder()
  const app = await App.launch(
    home,
    'gallery',
    showFile(home, { name: 'Lobby', species: 'expression', displays: [{ panels: 2 }] }),
  )
  await plugIn(app, [{ id: 1, label: '', x: 0, y: 0, width: 1280, height: 720 }])
  await delay(3000)
  const [wall] = app.electron.windows()
  await wall.locator('[data-showing]').nth(1).waitFor()
  await delay(2500)
  await wall.screenshot({ path: image('show'), quality: 88 })
  await app.electron.close()
}

const parts = {
  functions: () => writeFileSync(join(root, 'docs/functions.md'), functionTable()),
  sheets,
  'first-steps': inStudio(1240, 760, firstSteps),
  studio: inStudio(1240, 930, studio),
  critics: inStudio(1240, 930, critics),
  collection: inStudio(1280, 860, collection),
  show,
}

const asked = process.argv.slice(2)
if (asked.some((name) => !(name in parts))) throw new Error(`the parts are ${Object.keys(parts).join(', ')}`)
for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]()
