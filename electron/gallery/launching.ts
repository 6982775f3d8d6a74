// Starting shows: from the studio, and at login.
import { spawn } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { app, screen, type BrowserWindow } from 'electron'
import type { Screen } from '../../engine/api/show.ts'
import { save } from '../../engine/formats/save.ts'

export const screensNow = (): Screen[] =>
  screen.getAllDisplays().map(({ id, label, bounds }) => ({ id, label, ...bounds }))

const argumentsFor = (path: string, library?: string): string[] => [
  'gallery',
  resolve(path),
  ...(library ? [`--library=${library}`] : []),
]

/** A show goes through the command line, which starts it again if the whole app should die. */
const commandLine = (): string => join(app.getAppPath(), 'out/main/cli.cjs')

export function offerShows({ webContents: { ipc } }: BrowserWindow, library?: string): void {
  ipc.handle('screens', screensNow)
  ipc.handle('start-show', (_, path: string, withWalkTest: boolean) => {
    const args = [commandLine(), ...argumentsFor(path, library), ...(withWalkTest ? ['--walk-test'] : [])]
    const show = spawn(process.execPath, args, {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      detached: true,
      stdio: 'ignore',
    })
    show.unref()
    // One that cannot start ends at once.
    return new Promise((done) => {
      show.once('exit', (status) => done(status === 0))
      setTimeout(done, 8000, true)
    })
  })
}

/** Quoted as the desktop entry specification asks: once for the command, and again for the file. */
const quoted = (word: string): string =>
  `"${word
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')
    .replaceAll('\n', '\\n')}"`

/** One show at most starts at login, so a show that does not only ever takes away its own entry. */
export async function startAtLogin(isWanted: boolean, path: string, library?: string): Promise<void> {
  const args = argumentsFor(path, library)
  if (process.platform === 'win32')
    return app.setLoginItemSettings({
      openAtLogin: isWanted,
      args: [...(app.isPackaged ? [] : [app.getAppPath()]), ...args].map((word) => `"${word}"`),
    })
  if (process.platform !== 'linux') return
  const file = join(app.getPath('appData'), 'autostart/cultivar-show.desktop')
  const command = ['env', 'ELECTRON_RUN_AS_NODE=1', process.execPath, commandLine(), ...args]
    .map(quoted)
    .join(' ')
  const entry = `[Desktop Entry]\nType=Application\nName=Cultivar show\nExec=${command}\n`
  const present = existsSync(file) ? readFileSync(file, 'utf8') : ''
  if (!isWanted && present.includes(quoted(resolve(path)))) rmSync(file)
  // An entry that was emptied by a full disk or a power cut would never start the show again.
  if (!isWanted || entry === present) return
  mkdirSync(dirname(file), { recursive: true })
  await save(file, entry, true)
}
