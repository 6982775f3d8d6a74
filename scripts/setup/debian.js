// Installs Debian packages that are missing.
import { spawnSync } from 'node:child_process'
import { run, say } from './process.js'

/** What Electron needs to start and to draw. */
export const ELECTRON_LIBRARIES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libgl1',
  'libxnvctrl0',
  'fonts-dejavu-core',
]

/** Does nothing on systems without dpkg, whose owners install such things their own way. */
export function ensurePackages(names) {
  const listing = spawnSync('dpkg-query', ['-W', '-f=${db:Status-Abbrev} ${Package} ${Provides}\n'], {
    encoding: 'utf8',
  })
  if (listing.error) return
  const present = new Set(
    listing.stdout.split('\n').flatMap((line) => (line.startsWith('ii') ? line.split(/[ ,]+/) : [])),
  )
  const missing = names.filter((name) => !present.has(name))
  if (missing.length === 0) return
  if (process.getuid() !== 0)
    throw new Error(`some packages are missing; run: sudo apt-get install ${missing.join(' ')}`)
  say(`installing ${missing.join(', ')}`)
  run('apt-get', ['update', '-qq'])
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  })
}
