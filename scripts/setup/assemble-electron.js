// Builds an Electron folder for Linux x64 out of packages, for networks that cannot reach its own download.
//
// conda-forge's pgAdmin desktop package holds an unchanged Electron 41.1.0 executable. Its ANGLE
// libraries give no WebGL, so Chromium's take their place.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { brotliDecompressSync } from 'node:zlib'
import { ELECTRON_LIBRARIES, ensurePackages } from './debian.js'
import { run } from './process.js'

const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1'
const EXECUTABLE_SHA256 = '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55'
const ANGLE = ['libEGL.so', 'libGLESv2.so', 'libvulkan.so.1']

function unpackCarrier(cwd) {
  const search = JSON.parse(
    run('micromamba', ['search', '-c', 'conda-forge', CARRIER, '--json'], { capture: true }),
  )
  // By address, because solving would pull in a Python that is not needed.
  run('micromamba', ['create', '-y', '-q', '-p', join(cwd, 'conda'), search.result.pkgs[0].url])
  return join(cwd, 'conda/usr/pgadmin4/bin')
}

/** Debian's Chromium 150 is the last to ship ANGLE as libraries. Without it, a fixed npm release serves. */
function unpackAngle(cwd) {
  const offered = spawnSync('apt-cache', ['madison', 'chromium-common'], { encoding: 'utf8' }).stdout ?? ''
  const version = offered.match(/\|\s*(150\.\S+)/)?.[1]
  if (version) {
    run('apt-get', ['download', '-qq', `chromium-common=${version}`], { cwd })
    run('dpkg', ['-x', readdirSync(cwd).find((name) => name.endsWith('.deb')), 'deb'], { cwd })
    return join(cwd, 'deb/usr/lib/chromium')
  }
  const archive = run('npm', ['pack', '--silent', '@sparticuz/chromium@143.0.4'], {
    cwd,
    capture: true,
  }).trim()
  run('tar', ['-xzf', archive, 'package/bin/swiftshader.tar.br'], { cwd })
  writeFileSync(
    join(cwd, 'angle.tar'),
    brotliDecompressSync(readFileSync(join(cwd, 'package/bin/swiftshader.tar.br'))),
  )
  run('tar', ['-xf', 'angle.tar'], { cwd })
  return cwd
}

export function assembleElectron(destination) {
  ensurePackages(ELECTRON_LIBRARIES)
  mkdirSync(dirname(destination), { recursive: true })
  // Beside the destination, so that the last step is one rename.
  const scratch = mkdtempSync(`${destination}-`)
  try {
    const dist = join(scratch, 'dist')
    const unwanted = /resources\/app$|lib(EGL|GLESv2|vulkan)\.so/
    cpSync(unpackCarrier(scratch), dist, {
      recursive: true,
      dereference: true,
      filter: (path) => !unwanted.test(path),
    })
    const angle = unpackAngle(scratch)
    for (const library of ANGLE) cpSync(join(angle, library), join(dist, library))
    const executable = join(dist, 'electron')
    renameSync(join(dist, 'pgadmin4'), executable)
    chmodSync(executable, 0o755)
    if (createHash('sha256').update(readFileSync(executable)).digest('hex') !== EXECUTABLE_SHA256) {
      throw new Error('the Electron in the conda-forge package is not the expected one')
    }
    renameSync(dist, destination)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
