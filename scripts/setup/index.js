// Brings a checkout to the point where it runs: dependencies, Electron and the build. Each step leaves
// a stamp of what it was made from, so that the second time costs a few file listings.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findElectron } from './electron.js'
import { root, run, say } from './process.js'

function filesIn(path) {
  const found = statSync(path)
  if (!found.isDirectory()) return [`${found.mtimeMs} ${found.size} ${path}`]
  return readdirSync(path).flatMap((name) =>
    /\.test\.ts$|^golden$/.test(name) ? [] : filesIn(join(path, name)),
  )
}

function whenChanged(stamp, sources, step) {
  const path = join(root, stamp)
  const state = sources.flatMap((source) => filesIn(join(root, source))).join('\n')
  if (existsSync(path) && readFileSync(path, 'utf8') === state) return
  step()
  writeFileSync(path, state)
}

const SOURCES = [
  'assets',
  'electron',
  'engine',
  'renderer',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
]

/** Gives the path of Electron's executable, or ends the process with the reason that there is none. */
export async function setUp() {
  try {
    // An installed copy comes built, and has no sources. A packaged one is already running in its own Electron.
    if (!existsSync(join(root, 'engine')))
      return process.versions.electron ? process.execPath : await findElectron()
    whenChanged('node_modules/.cultivar-stamp', ['package-lock.json'], () => {
      say('installing dependencies')
      run('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error', '--no-audit', '--no-fund'])
    })
    const electron = await findElectron()
    whenChanged('out/.stamp', SOURCES, () => {
      say('building')
      run(process.execPath, ['node_modules/electron-vite/bin/electron-vite.js', 'build', '--logLevel=error'])
    })
    return electron
  } catch (error) {
    say(`set-up failed: ${error.message}`)
    process.exit(1)
  }
}
