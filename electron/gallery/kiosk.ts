// Keeps a show on its screens, with nobody there to help it.
import { app, ipcMain, powerSaveBlocker } from 'electron'
import type { ShowPlan } from '../../engine/api/show.ts'
import { causeOf } from '../../engine/failure.ts'
import { ALREADY_SHOWING } from '../../engine/gallery/exits.ts'
import { recover, tellsOfDamage } from '../../engine/gallery/recovery.ts'
import type { Upkeep } from '../bridge.ts'
import { GALLERY_PAGE } from '../security.ts'
import type { Supervisor } from '../supervisor.ts'
import { screensNow, startAtLogin } from './launching.ts'
import { log, startLog } from './log.ts'
import { Pane } from './pane.ts'
import { Panes } from './panes.ts'

export interface Booking {
  path: string
  library?: string
  speed: number
  /** When a walk test was asked for, or 0. */
  walkTest: number
}

const PULSE_MS = 500
const ENGINE_STALLED_MS = 15_000
/** Each recovery sets a library aside, so a failing disk must not be filled with them. */
const RECOVERY_GAP_MS = 3_600_000

export function runKiosk(
  supervised: (onlog: (line: string) => void) => Supervisor,
  { path, library, speed, walkTest }: Booking,
): void {
  if (!app.requestSingleInstanceLock()) return app.exit(ALREADY_SHOWING)
  const upkeep: Upkeep = { began: Date.now(), restarts: 0, log: startLog() }
  log.info(`Starting ${path}`)

  const supervisor = supervised(log.info)
  const panes = new Panes(path, (display, bounds) => {
    const url = `${GALLERY_PAGE}?display=${display}&walkTest=${walkTest}`
    return new Pane(supervisor, url, bounds, () => isQuitting)
  })
  let plan: ShowPlan | undefined
  let asking: Promise<void> | undefined
  let arranged = ''
  let [isQuitting, isOpen, lastFault] = [false, true, '']
  let [answeredAt, pulsedAt, recoveredAt] = [performance.now(), performance.now(), -Infinity]

  async function keepRunning(): Promise<void> {
    // Windows are placed only once the engine has checked its works against these screens.
    const screens = screensNow()
    const lit = plan && [...panes.open.keys()].sort()
    ;({ plan, isOpen } = await supervisor.ask('runShow', { path, speed, began: upkeep.began, screens, lit }))
    if (arranged === (arranged = JSON.stringify([plan, screens]))) return
    await Promise.all([panes.arrange(plan, screens), startAtLogin(plan.startAtLogin, path, library)])
  }

  async function mend(error: unknown): Promise<void> {
    if (causeOf(error) !== lastFault) log.error((lastFault = causeOf(error)))
    if (!tellsOfDamage(error) || performance.now() < recoveredAt + RECOVERY_GAP_MS) return
    recoveredAt = performance.now()
    const done = await recover(supervisor.ask)
    log.warn(done ?? 'No backup could be put in its place')
    // The numbers of the works that were lost will be given to others.
    if (done) panes.reload()
  }

  function pulse(): void {
    if (isQuitting) return
    const now = performance.now()
    // If this process was itself held up, as by sleep, the others are not to blame.
    const wasAway = now - pulsedAt > 4 * PULSE_MS
    pulsedAt = now
    asking ??= keepRunning()
      .catch(mend)
      .finally(() => (asking = undefined))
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
    for (const [display, pane] of panes.open) {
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
    if (type === 'GPU' && !isQuitting) panes.reload()
  })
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
