// One display's window, and the watch on its frames. A process can live on behind a dead picture.
import { app, type BrowserWindow, type Rectangle } from 'electron'
import { openWindow } from '../window.ts'
import type { Supervisor } from '../supervisor.ts'

const [STALLED_MS, MOST_PATIENCE_MS, LOADING_MS] = [8000, 40_000, 40_000]

export class Pane {
  private readonly window: BrowserWindow
  private deadline = performance.now() + LOADING_MS
  /** Remedies tried since the last frame. */
  private tried = 0
  /** It grows with each restart, since restarting only makes a machine that is merely slow slower. */
  private patience = STALLED_MS

  constructor(supervisor: Supervisor, url: string, bounds: Rectangle, mayClose: () => boolean) {
    const window = (this.window = openWindow(supervisor, url, {
      ...bounds,
      kiosk: true,
      frame: false,
      backgroundColor: '#000000',
      webPreferences: { backgroundThrottling: false, disableDialogs: true },
    }))
    window.setBounds(bounds)
    window.on('close', (event) => mayClose() || event.preventDefault())
    window.on('minimize', () => window.restore())
    window.webContents.on('did-start-loading', () => (this.deadline = performance.now() + LOADING_MS))
    window.webContents.ipc.on(
      'frame',
      () => ([this.deadline, this.tried] = [performance.now() + this.patience, 0]),
    )
  }

  /** Allows for time in which no frame was to be expected. */
  excuse(): void {
    this.deadline = Math.max(this.deadline, performance.now() + this.patience)
  }

  /** Each remedy is stronger than the last. Says which it tried, if any. */
  check(): string | undefined {
    if (performance.now() < this.deadline) return undefined
    this.deadline = performance.now() + LOADING_MS
    this.patience = Math.min(MOST_PATIENCE_MS, 2 * this.patience)
    const page = this.window.webContents
    const graphics = app.getAppMetrics().find(({ type }) => type === 'GPU')
    if (++this.tried > 2) app.exit(1)
    for (const pid of [page.getOSProcessId(), this.tried > 1 && graphics?.pid])
      if (pid) process.kill(pid, 'SIGKILL')
    return this.tried > 1 ? 'its window and the graphics process' : 'its window'
  }

  reload = (): void => this.window.reload()
  close = (): void => this.window.destroy()
}
