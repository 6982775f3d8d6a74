// Finds Electron, or fetches it.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { say } from './process.js'

const installed = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'))
const assembled = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'cultivar/electron-41.1.0')

function atHand() {
  const pointer = join(installed(), 'path.txt')
  const name = existsSync(pointer) ? readFileSync(pointer, 'utf8') : 'electron'
  const folders = [process.env.ELECTRON_OVERRIDE_DIST_PATH, join(installed(), 'dist'), assembled]
  return folders
    .filter(Boolean)
    .map((folder) => join(folder, name))
    .find(existsSync)
}

export async function findElectron() {
  const found = atHand()
  if (found) return found
  say('fetching Electron')
  const download = spawnSync(process.execPath, [join(installed(), 'install.js')], {
    encoding: 'utf8',
    timeout: 600_000,
  })
  if (download.status === 0) return atHand()
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new Error(`Electron could not be downloaded: ${download.stderr.split('\n')[0]}`)
  }
  say('Electron’s download is out of reach, so it will be assembled from packages')
  const { assembleElectron } = await import('./assemble-electron.js')
  assembleElectron(assembled)
  return atHand()
}
