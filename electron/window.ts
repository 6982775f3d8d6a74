// A window on one of the app's pages, sandboxed and connected to the engine.
import { join } from 'node:path'
import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import type { Supervisor } from './supervisor.ts'

export function openWindow(
  supervisor: Supervisor,
  url: string,
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Cultivar',
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  const page = window.webContents
  page.ipc.on('connect', () => supervisor.connect(page))
  page.ipc.on('reload', () => page.reload())
  // Reloading from within the event itself brings down the whole app.
  page.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit') setTimeout(() => page.isDestroyed() || page.reload())
  })
  // A page that is reloaded or closed while it loads has not failed.
  window.loadURL(url).catch(() => {})
  return window
}
