// Builds an installable app for this system, in `dist` or in the folder that is named.
import { chmodSync, cpSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import manifest from '../package.json' with { type: 'json' }
import { ELECTRON_LIBRARIES } from './setup/debian.js'
import { setUp } from './setup/index.js'
import { root, run } from './setup/process.js'

const output = resolve(process.argv[2] ?? join(root, 'dist'))
const electron = await setUp()
const { build } = await import('electron-builder')
const isLinux = process.platform === 'linux'

await build({
  projectDir: root,
  publish: 'never',
  config: {
    appId: 'app.cultivar.studio',
    directories: { output },
    files: [...manifest.files, 'LICENSE', '!**/node_modules/better-sqlite3/{deps,src}'],
    icon: 'assets/icon.png',
    // Worker threads and native libraries load from real files.
    asar: false,
    // The command line is Electron run as Node, so that fuse stays. docs/safety.md has the others.
    electronFuses: {
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      grantFileProtocolExtraPrivileges: false,
      resetAdHocDarwinSignature: true,
    },
    npmRebuild: false,
    electronLanguages: ['en-US', 'en'],
    fileAssociations: [
      { ext: 'cultivar', name: 'Cultivar work' },
      { ext: 'cultivarproject', name: 'Cultivar project' },
    ],
    mac: {
      target: 'dmg',
      category: 'public.app-category.graphics-design',
      extendInfo: {
        NSCameraUsageDescription: 'A show counts visitors with the camera, and keeps no picture.',
      },
    },
    win: { target: 'nsis' },
    linux: {
      target: 'dir',
      executableName: 'cultivar-app',
      extraFiles: [{ from: 'assets/linux', filter: 'cultivar' }],
    },
    // The very Electron that the tests ran on.
    ...(isLinux && {
      electronDist: dirname(electron),
      electronVersion: run(electron, ['-p', 'process.versions.electron'], {
        capture: true,
        env: { ELECTRON_RUN_AS_NODE: '1' },
      }).trim(),
    }),
  },
})

/** electron-builder would download its own tools for this. */
function buildDeb() {
  const tree = join(output, 'deb')
  const at = (path) => {
    mkdirSync(dirname(join(tree, path)), { recursive: true })
    return join(tree, path)
  }
  const arch = process.arch === 'x64' ? 'amd64' : process.arch
  rmSync(tree, { recursive: true, force: true })
  const unpacked = join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`)
  renameSync(unpacked, at('opt/cultivar'))
  run('chmod', ['-R', 'u+w,go=rX', tree])
  chmodSync(at('opt/cultivar/chrome-sandbox'), 0o4755)
  symlinkSync('/opt/cultivar/cultivar', at('usr/bin/cultivar'))
  cpSync(join(root, 'assets/linux/cultivar.desktop'), at('usr/share/applications/cultivar.desktop'))
  cpSync(join(root, 'assets/linux/cultivar.xml'), at('usr/share/mime/packages/cultivar.xml'))
  cpSync(join(root, 'assets/icon.svg'), at('usr/share/icons/hicolor/scalable/apps/cultivar.svg'))
  const control = {
    Package: 'cultivar',
    Version: manifest.version,
    Architecture: arch,
    Maintainer: manifest.author,
    Section: 'graphics',
    Depends: ELECTRON_LIBRARIES.join(', '),
    Description: manifest.description,
  }
  writeFileSync(
    at('DEBIAN/control'),
    Object.entries(control)
      .map(([name, value]) => `${name}: ${value}\n`)
      .join(''),
  )
  const deb = join(output, `cultivar_${manifest.version}_${arch}.deb`)
  run('dpkg-deb', ['--root-owner-group', '-Zzstd', '-z6', '--build', tree, deb])
  renameSync(join(tree, 'opt/cultivar'), unpacked)
  rmSync(tree, { recursive: true })
  console.log(deb)
}

if (isLinux) buildDeb()
