// Drives a real show, for tests and benchmarks.
import { execFileSync } from 'node:child_process'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { toBuffer } from 'osc-min'
import { root, type App } from './app.ts'

export const PIN = '2468'

/** Writes a show file, and gives it a PIN. */
export function showFile(home: string, settings: object): string {
  const path = join(home, 'show.json')
  writeFileSync(path, JSON.stringify({ species: 'cppn', animated: false, population: 6, ...settings }))
  execFileSync('node', [
    join(root, 'bin/cultivar.js'),
    'show',
    'pin',
    path,
    PIN,
    '--library',
    join(home, 'library.db'),
  ])
  return path
}

/** A free port on this machine, and a way to send counts to it. */
export async function oscSender() {
  const [probe, socket] = [createSocket('udp4').bind(0, '127.0.0.1'), createSocket('udp4').unref()]
  await once(probe, 'listening')
  const { port } = probe.address()
  probe.close()
  return {
    port,
    send: (address: string, people: number) =>
      socket.send(toBuffer({ address, args: [people] }), port, '127.0.0.1'),
  }
}

export function rowsIn(home: string, sql: string, ...values: unknown[]) {
  const db = new Sqlite(join(home, 'library.db'), { readonly: true })
  const rows = db.prepare(sql).all(...values)
  db.close()
  return rows
}

/** Asked through the main process, since Playwright loses a page whose process has died. */
export function inWall<Result>({ electron }: App, code: string): Promise<Result | undefined> {
  return electron.evaluate(
    ({ BrowserWindow }, code) =>
      Promise.race([
        BrowserWindow.getAllWindows()[0]?.webContents.executeJavaScript(code),
        new Promise((done) => setTimeout(done, 400)),
      ]).catch(() => {}),
    code,
  )
}

/** Whether the window shows a picture that is not blank, in a page that was not there when `mark` was called. */
export async function hasPicture(app: App): Promise<boolean> {
  if (!(await inWall(app, '!window.marked && !!document.querySelector("[data-showing]")'))) return false
  return app.electron.evaluate(async ({ BrowserWindow }) => {
    const image = await BrowserWindow.getAllWindows()[0]
      .webContents.capturePage()
      .catch(() => undefined)
    return new Set(image?.resize({ width: 32 }).toBitmap()).size > 30
  })
}

export const hung = ({ page }) => page.locator('[data-showing]').first().waitFor()

export const mark = (app: App) => inWall(app, 'window.marked = true')

export async function openStaffPanel({ page }: App) {
  await page.keyboard.press('Control+Shift+S')
  await page.keyboard.type(`${PIN}\n`)
  await page.getByLabel('Health').waitFor()
}

/** Stands in for the system's list of screens, since Xvfb has only one. */
export const plugIn = ({ electron }, screens) =>
  electron.evaluate(({ screen }, screens) => {
    screen.getAllDisplays = () => screens.map(({ id, label, ...bounds }) => ({ id, label, bounds }))
  }, screens)
