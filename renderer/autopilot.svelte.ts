// Watches an autopilot run, and shows its grids in place of the project's own.
import type { Grid, Request } from '../engine/api.ts'
import type { RunView, Step } from '../engine/api/autopilot.ts'
import { ask } from './engine.ts'
import { history } from './history.svelte.ts'
import { listening } from './listening.svelte.ts'
import { report } from './notices.svelte.ts'
import { poll } from './polling.ts'
import * as projects from './projects.ts'
import { session } from './session.svelte.ts'

const POLL_MS = 350
/** Changing the grid more often would only make it flicker, and take the threads from the run. */
const GRID_MS = 1000
/** So that a click lands on the work that it was aimed at. */
const AIMING_MS = 1500

class Autopilot {
  isPlanning = $state(false)
  view = $state.raw<RunView>()
  steps = $state.raw<Step[]>([])
  /** The step that the person has gone back to, and the one whose grid is on show. */
  chosen = $state<number>()
  shown = $state(0)
  wantsMap = $state(true)
  map = $state.raw<RunView['map']>()

  private heldUntil = 0
  private readonly run = $derived(session.watched?.run)
  readonly isHeld = $derived(!!(session.enlarged || session.exporting || listening.isOn))

  /** The run that is under way if there is one, and otherwise the dialog for a new one. */
  open = (): void => {
    const run = session.grid?.run
    if (run?.status === 'running' && !session.watched) this.watch(run.id)
    else this.isPlanning = !!session.grid
  }

  watch(run: number): void {
    if (run !== this.run) session.watched = { run, hasGrid: false }
    this.isPlanning = false
  }

  async start(request: Request<'startRun'>): Promise<void> {
    await session.takeOver()
    const run = await ask('startRun', request)
    const ownGrid = (): Promise<Grid> => ask('openProject', { project: request.project })
    history.record({
      name: 'autopilot',
      undo: () => ask('pauseRun', { run }).then(ownGrid),
      redo: () => ask('resumeRun', { run }).then(ownGrid),
    })
    this.watch(run)
  }

  pause = (): Promise<void> => ask('pauseRun', { run: this.run! }).catch(report)
  resume = (): Promise<void> => {
    this.chosen = undefined
    return ask('resumeRun', { run: this.run! }).catch(report)
  }

  /** The run goes on unwatched. */
  leave = (): Promise<unknown> => projects.openProject(session.grid!.project.id)

  steady = (): void => {
    this.heldUntil = performance.now() + AIMING_MS
  }

  private async look(run: number, isAsked: boolean, signal: AbortSignal): Promise<void> {
    const mayChange = (): boolean =>
      !session.busy && (isAsked || !this.shown || (!this.isHeld && performance.now() > this.heldUntil))
    const withMap = this.wantsMap && !this.chosen && mayChange()
    const view = await ask('watchRun', { run, after: this.steps.length, step: this.chosen, withMap }, signal)
    if (session.watched?.run !== run) return
    this.view = view
    if (view.steps.length > 0) this.steps = [...this.steps, ...view.steps]
    const step = this.chosen ?? this.steps.length
    if (!view.grid || !mayChange() || (step === this.shown && !isAsked)) return
    if (!withMap && this.wantsMap && !this.chosen) return
    ;[this.shown, this.map, this.heldUntil] = [step, view.map, performance.now() + GRID_MS]
    session.grid = view.grid
    session.mapped = view.map?.flat().filter((cell) => cell !== null)
    session.watched = { run, hasGrid: true }
  }

  /** Call it once, from the root component. */
  follow(): void {
    $effect(() => {
      void this.run
      return () => {
        this.view = this.chosen = this.map = undefined
        ;[this.steps, this.shown, this.wantsMap] = [[], 0, true]
      }
    })
    $effect(() => {
      const { run } = this
      void [this.chosen, this.wantsMap]
      if (!run) return
      let looks = 0
      return poll((signal) => this.look(run, looks++ === 0, signal), POLL_MS, report)
    })
  }
}

export const autopilot = new Autopilot()
