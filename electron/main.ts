// The entry of Electron's main process.
import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { app, Menu, nativeTheme } from 'electron'
import type { Order } from '../engine/api/backstage.ts'
import { defaultLibraryPath } from '../engine/library/location.ts'
import { fulfil } from './backstage.ts'
import { lastBounds, rememberBounds } from './bounds.ts'
import { offerDialogs } from './dialogs.ts'
import { offerDragging } from './dragging.ts'
import { offerShows } from './gallery/launching.ts'
import { claimLibrary, profileFor } from './instance.ts'
import { holdLastView } from './last-view.ts'
import { buildMenu } from './menu.ts'
import { confine, HOME_PAGE } from './security.ts'
import { Supervisor } from './supervisor.ts'
import { openWindow } from './window.ts'

const { values, positionals } = parseArgs({
  args: process.argv.slice(1),
  strict: false,
  options: { library: { type: 'string' }, speed: { type: 'string' } },
})
const library = typeof values.library === 'string' ? resolve(values.library) : undefined
// A launcher names the app's own folder first, and a desktop does not.
const words = positionals.slice(
  positionals[0] && resolve(positionals[0]) === resolve(app.getAppPath()) ? 1 : 0,
)
const mode = values.backstage ? 'backstage' : words[0] === 'gallery' && words[1] ? 'gallery' : 'window'

function allowWebGL(): void {
  app.disableDomainBlockingFor3DAPIs()
  if (process.platform !== 'linux' || existsSync('/dev/dri') || existsSync('/dev/nvidiactl')) return
  // With no graphics card, shaders run in software, and the page is quicker drawn without them.
  app.commandLine.appendSwitch('use-angle', 'swiftshader')
  app.commandLine.appendSwitch('enable-unsafe-swiftshader')
  app.commandLine.appendSwitch('disable-gpu-compositing')
}

app.setPath('userData', join(dirname(defaultLibraryPath()), mode === 'window' ? profileFor(library) : mode))
const receiveFiles = mode === 'window' ? claimLibrary(words.map((path) => resolve(path))) : undefined
Menu.setApplicationMenu(null)
confine()
allowWebGL()

function supervised(onlog?: (line: string) => void): Supervisor {
  const supervisor = new Supervisor(library, onlog)
  app.once('will-quit', (event) => {
    event.preventDefault()
    void supervisor.quit().then(() => app.exit())
  })
  return supervisor
}

function openStudio(): void {
  const { isMaximized, ...bounds } = lastBounds()
  const window = openWindow(supervised(), HOME_PAGE, {
    ...bounds,
    icon: join(app.getAppPath(), 'assets/icon-small.png'),
    minWidth: 760,
    minHeight: 560,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#131313' : '#f6f5f2',
  })
  if (isMaximized) window.maximize()
  rememberBounds(window)
  receiveFiles!(window)
  app.once('quit', holdLastView(window.webContents, library ?? defaultLibraryPath()))
  offerDialogs(window)
  offerDragging(window.webContents)
  offerShows(window, library)
  Menu.setApplicationMenu(buildMenu(window.webContents))
  app.on('window-all-closed', () => app.quit())
}

async function openGallery(): Promise<void> {
  const { runKiosk } = await import('./gallery/kiosk.ts')
  runKiosk(supervised, {
    path: resolve(words[1]),
    library,
    speed: Number(values.speed ?? 1),
    walkTest: Number(values['walk-test'] ?? 0),
  })
}

/** The command line starts the app with no window, to do what needs Chromium. */
function serveCommandLine(): void {
  process.on('message', async (order: Order) => process.send!(await fulfil(order)))
  process.on('disconnect', () => app.exit())
  process.send!('ready')
}

if (mode === 'window' && !receiveFiles) app.quit()
else
  void app.whenReady().then({ backstage: serveCommandLine, gallery: openGallery, window: openStudio }[mode])
