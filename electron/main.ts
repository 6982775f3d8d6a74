// The entry of Electron's main process.
import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { app, BrowserWindow, Menu, nativeTheme } from 'electron'
import type { Order } from '../engine/backstage.ts'
import { defaultLibraryPath } from '../engine/library/location.ts'
import { fulfil } from './backstage.ts'
import { offerDialogs } from './dialogs.ts'
import { buildMenu } from './menu.ts'
import { confine, HOME_PAGE } from './security.ts'
import { Supervisor } from './supervisor.ts'

const { values, positionals } = parseArgs({
  args: process.argv.slice(1),
  strict: false,
  options: { library: { type: 'string' } },
})
const library = typeof values.library === 'string' ? resolve(values.library) : undefined
// Run from a checkout, the first argument is the app's own folder.
const startingFiles = positionals.slice(app.isPackaged ? 0 : 1).map((path) => resolve(path))

function allowWebGL(): void {
  app.disableDomainBlockingFor3DAPIs()
  if (process.platform !== 'linux' || existsSync('/dev/dri') || existsSync('/dev/nvidiactl')) return
  // With no graphics card, shaders run in software, and the page is quicker drawn without them.
  app.commandLine.appendSwitch('use-angle', 'swiftshader')
  app.commandLine.appendSwitch('enable-unsafe-swiftshader')
  app.commandLine.appendSwitch('disable-gpu-compositing')
}

function openWindow(supervisor: Supervisor): void {
  const window = new BrowserWindow({
    width: 1360,
    height: 940,
    minWidth: 760,
    minHeight: 560,
    title: 'Cultivar',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#131313' : '#f6f5f2',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  const page = window.webContents
  page.ipc.on('connect', () => supervisor.connect(page))
  page.ipc.handle('starting-files', () => startingFiles.splice(0))
  page.on('render-process-gone', (_, { reason }) => reason !== 'clean-exit' && page.reload())
  offerDialogs(window)
  Menu.setApplicationMenu(buildMenu(page))
  void window.loadURL(HOME_PAGE)
}

app.setPath('userData', join(dirname(defaultLibraryPath()), values.backstage ? 'backstage' : 'window'))
Menu.setApplicationMenu(null)
confine()
allowWebGL()

function openStudio(): void {
  const supervisor = new Supervisor(library)
  openWindow(supervisor)
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void supervisor.quit().then(() => app.exit())
  })
}

/** The command line starts the app with no window, to do what needs Chromium. */
function serveCommandLine(): void {
  process.on('message', async (order: Order) => process.send!(await fulfil(order)))
  process.on('disconnect', () => app.exit())
  process.send!('ready')
}

void app.whenReady().then(values.backstage ? serveCommandLine : openStudio)
