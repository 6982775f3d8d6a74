#!/usr/bin/env node
// Sets up whatever is missing, then starts the studio or the command line in Electron.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { handOver, root } from '../scripts/setup/process.js'
import { setUp } from '../scripts/setup/index.js'

const args = process.argv.slice(2)
const electron = await setUp()

const { values, positionals } = parseArgs({ args, strict: false, options: { library: { type: 'string' } } })
const opensStudio =
  Object.keys(values).every((name) => name === 'library') &&
  positionals.every((path) => /[./\\]/.test(path) || statSync(path, { throwIfNoEntry: false })?.isFile())

if (!opensStudio) {
  handOver(electron, [join(root, 'out/main/cli.cjs'), ...args], {
    ELECTRON_RUN_AS_NODE: '1',
    NODE_COMPILE_CACHE: join(root, 'out/main/compiled'),
  })
} else if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  console.error(
    'cultivar: the studio needs a display, and there is none; "cultivar --help" lists what works without one',
  )
  process.exitCode = 1
} else {
  // Chromium's sandbox refuses to start as root.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  handOver(electron, [...asRoot, root, ...args], { ELECTRON_RUN_AS_NODE: undefined })
}
