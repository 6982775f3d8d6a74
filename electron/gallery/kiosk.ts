// Keeps a show on its screens, with nobody there to help it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, ipcMain, powerSaveBlocker, type Rectangle } from 'electron'
import log from 'electron-log/node.js'
import type { Screen, ShowPlan } from '../../engine/api/show.ts'
import { causeOf } from '../../engine/failure.ts'
import { ALREADY_SHOWING } from '../../engine/gallery/exits.ts'
import type { Upkeep } from '../bridge.ts'
import { GALLERY_PAGE } from '../security.ts'
import type { Supervisor } from '../supervisor.ts'
import { screensNow, startAtLogin } from './launching.ts'
import { Pane } from './pane.ts'
import { place } from './placement.ts'

export interface Booking {
  path: string
  library?: string
  speed: number
  /** When a walk test was asked for, or 0. */
  walkTest: number
}

const PULSE_MS = 500
const ENGINE_STALLED_MS = 15_000

/** Where each display has been before, by its place in the plan and the screen that the plan names for it. */
function remembered(): { file: string; screens: Record<string, Screen> } {
  const file = join(app.getPath('userData'), 'screens.json')
  try {
    return { file, screens: existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {} }
  } catch {
    return { file, screens: {} }
  }
}

export function runKiosk(
  supervised: (onlog: (line: string) => void) => Supervisor,
  { path, library, speed, walkTest }: Booking,
): void {
  if (!app.requestSingleInstanceLock()) return app.exit(ALREADY_SHOWING)
  const upkeep: Upkeep = {
    began: Date.now(),
    restarts: 0,
    log: join(app.getPath('userData'), 'logs/show.log'),
  }
  // At a megabyte it becomes show.old.log, in place of the one before.
  log.transports.file.resolvePathFn = () => upkeep.log
  log.transports.console.level = false
  log.info(`Starting ${path}`)
  // Electron would put up a dialog for these.
  process.on('uncaughtException', (error) => log.error(error))
  process.on('unhandledRejection', (error) => log.error(error))

  const supervisor = supervised(log.info)
  const panes = new Map<number, { pane: Pane; where: string }>()
  let plan: ShowPlan | undefined
  let arranged = ''
  let [isQuitting, isAsking, isOpen, lastFault] = [false, false, true, '']
  let [answeredAt, pulsedAt] = [performance.now(), performance.now()]

  function arrange(plan: ShowPlan, present: Screen[]): void {
    const { file, screens } = remembered()
    const keys = plan.displays.map((display, at) => JSON.stringify([path, at, display.screen]))
    const placed = place(
      keys.map((key, at) => screens[key] ?? plan.displays[at].screen),
      present,
    )
    for (const [display, { pane, where }] of panes) {
      if (where === JSON.stringify(placed[display])) continue
      pane.close()
      panes.delete(display)
    }
    for (const [display, found] of placed.entries()) {
      if (!found || panes.has(display)) continue
      const { x, y, width, height } = found as Rectangle
      const url = `${GALLERY_PAGE}?display=${display}&walkTest=${walkTest}`
      panes.set(display, {
        pane: new Pane(supervisor, url, { x, y, width, height }, () => isQuitting),
        where: JSON.stringify(found),
      })
    }
    // With a screen missing, the system's numbering is not one to learn from.
    if (placed.every(Boolean))
      writeFileSync(file, JSON.stringify(Object.fromEntries(keys.map((key, at) => [key, placed[at]]))))
  }

  async function askEngine(): Promise<void> {
    isAsking = true
    try {
      // Windows are placed only once the engine has checked its works against these screens.
      const screens = screensNow()
      const running = await supervisor.ask('runShow', {
        path,
        speed,
        began: upkeep.began,
        screens,
        lit: plan && [...panes.keys()].sort(),
      })
      ;({ plan, isOpen } = running)
      if (arranged === (arranged = JSON.stringify([plan, screens]))) return
      arrange(plan, screens)
      startAtLogin(plan.startAtLogin, path, library)
    } catch (error) {
      if (causeOf(error) !== lastFault) log.error((lastFault = causeOf(error)))
    } finally {
      isAsking = false
    }
  }

  function pulse(): void {
    if (isQuitting) return
    const now = performance.now()
    // If this process was itself held up, as by sleep, the others are not to blame.
    const wasAway = now - pulsedAt > 4 * PULSE_MS
    pulsedAt = now
    if (!isAsking) void askEngine()
    supervisor.ask('species', {}).then(
      () => (answeredAt = performance.now()),
      () => {},
    )
    if (wasAway) answeredAt = now
    if (now - answeredAt > ENGINE_STALLED_MS) {
      answeredAt = now
      log.warn('The engine has stopped answering')
      supervisor.restart()
    }
    for (const [display, { pane }] of panes) {
      if (wasAway || !isOpen) pane.excuse()
      const remedy = pane.check()
      if (remedy) log.warn(`Display ${display + 1} has stopped drawing; restarting ${remedy}`)
    }
  }

  function gone(what: string, reason: string): void {
    if (isQuitting || reason === 'clean-exit') return
    upkeep.restarts++
    log.warn(`${what} ended (${reason}), and is being restarted`)
  }

  app.on('render-process-gone', (_, __, { reason }) => gone('A window', reason))
  app.on('child-process-gone', (_, { type, name, reason }) => {
    gone(name ?? type, reason)
    if (type === 'GPU' && !isQuitting) for (const { pane } of panes.values()) pane.reload()
  })
  app.on('web-contents-created', (_, page) =>
    page.on('console-message', ({ level, message }) => level === 'error' && log.error(message)),
  )
  app.on('before-quit', () => (isQuitting = true))
  // A screen that is unplugged may be the only one.
  app.on('window-all-closed', () => {})
  process.on('disconnect', () => app.quit())
  ipcMain.handle('upkeep', () => upkeep)
  ipcMain.on('quit-show', () => app.quit())
  // Not every system can wake a screen again, so a closed show is black and never asleep.
  powerSaveBlocker.start('prevent-display-sleep')
  setInterval(pulse, PULSE_MS)
  pulse()
}
