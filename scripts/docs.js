// Remakes the generated parts of the manual: the function table, the contact sheets and the screenshots.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { App, root } from '../e2e/app.ts'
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
await app.electron.close()
