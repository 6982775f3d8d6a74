// The library's exports, made one after another in the background. What is unfinished stays in the library.
import { EventEmitter, once } from 'node:events'
import { dirname } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import type { Answers, QueuedExport } from '../api.ts'
import { causeOf } from '../failure.ts'
import { sweep } from '../formats/save.ts'
import type { Database } from '../library/database.ts'
import { addExport, allExports, removeExport, updateExport, type ExportJob } from '../library/exports.ts'
import type { Progress } from './press.ts'

/** Carries a job on from where it had got to, and gives the path of each file once it is counted there. */
export type Run = (job: ExportJob, signal: AbortSignal, progress: Progress) => AsyncIterable<string>

interface Entry extends Pick<QueuedExport, 'state' | 'share' | 'secondsLeft'> {
  job: ExportJob
  stop?: AbortController
  latest?: string
}

/** A job that is in hand at this many deaths of the engine is probably their cause. */
const MOST_CRASHES = 3
/** Before this long, a guess at the time left would be wild. */
const SETTLING_MS = 700
const HALT_WAIT_MS = 1000

export class ExportQueue {
  private readonly db: Database
  private readonly run: Run
  private readonly changes = new EventEmitter().setMaxListeners(0)
  private entries: Map<number, Entry> | undefined
  private running: Promise<void> | undefined
  private isHalted = false
  // Not from 0, so that a window cannot mistake a new engine's queue for the one that it saw.
  private version = Date.now()

  constructor(db: Database, run: Run) {
    this.db = db
    this.run = run
  }

  /** Nothing is loaded until a window asks, so a command or a show leaves the queue alone. */
  private get all(): Map<number, Entry> {
    return (this.entries ??= new Map(
      allExports(this.db).map(({ id, job }) => {
        if (job.crashes >= MOST_CRASHES) {
          job.fault ??= 'Cultivar stopped each time that it was tried'
          sweep(dirname(job.path), job.owner).catch(() => {})
        }
        return [id, { job, state: job.fault ? 'failed' : 'waiting', share: 0 }]
      }),
    ))
  }

  get paths(): string[] {
    return Array.from(this.all.values(), ({ job }) => job.path)
  }

  private changed(): void {
    this.version++
    this.changes.emit('change')
    this.startNext()
  }

  private startNext(): void {
    const next = [...this.all].find(([, { state }]) => state === 'waiting')
    if (!next || this.running || this.isHalted) return
    this.running = Promise.resolve()
      .then(() => this.carryOut(...next))
      .finally(() => {
        this.running = undefined
        this.changed()
      })
    Object.assign(next[1], { state: 'running', stop: new AbortController() })
    this.changed()
  }

  private async carryOut(id: number, entry: Entry): Promise<void> {
    const [{ job }, { signal }] = [entry, entry.stop!]
    let start: { time: number; share: number } | undefined
    const progress = (share: number): void => {
      start ??= { time: performance.now(), share }
      const [spent, gained] = [performance.now() - start.time, share - start.share]
      entry.share = share
      if (spent > SETTLING_MS && gained > 0) entry.secondsLeft = (spent / 1000 / gained) * (1 - share)
      this.changed()
    }
    const store = (): void => updateExport(this.db, id, { ...job, crashes: job.crashes + 1 })
    try {
      signal.throwIfAborted()
      store()
      for await (entry.latest of this.run(job, signal, progress)) if (!signal.aborted) store()
      signal.throwIfAborted()
      removeExport(this.db, id)
      entry.state = 'done'
    } catch (error) {
      if (signal.aborted) return
      entry.state = 'failed'
      job.fault = causeOf(error)
      try {
        updateExport(this.db, id, job)
      } catch {
        // The library may be on the very disk that is full. The window still hears of the fault.
      }
    }
  }

  add(job: ExportJob): number {
    const { all } = this
    const id = addExport(this.db, job)
    all.set(id, { job, state: 'waiting', share: 0 })
    this.changed()
    return id
  }

  drop(id: number): void {
    this.all.get(id)?.stop?.abort()
    this.all.delete(id)
    removeExport(this.db, id)
    this.changed()
  }

  retry(id: number): void {
    const entry = this.all.get(id)
    if (entry?.state !== 'failed') return
    this.all.set(id, { job: { ...entry.job, fault: undefined, crashes: 0 }, state: 'waiting', share: 0 })
    updateExport(this.db, id, this.all.get(id)!.job)
    this.changed()
  }

  async watch(seen?: number, signal?: AbortSignal): Promise<Answers['exportQueue']> {
    this.startNext()
    if (seen === this.version) await once(this.changes, 'change', { signal })
    const jobs = Array.from(this.all, ([id, { job, state, share, secondsLeft, latest }]) => {
      const { notes, fault, done } = job
      const path = state !== 'done' ? job.path : done.total === 1 && latest ? latest : dirname(job.path)
      return { job: id, path, files: done.total, state, share, secondsLeft, notes, fault }
    })
    return { version: this.version, jobs }
  }

  async halt(): Promise<void> {
    this.isHalted = true
    for (const [id, { job, state, stop }] of this.entries ?? []) {
      stop?.abort()
      if (state === 'running') updateExport(this.db, id, job)
    }
    // Whatever is slower to stop than this has its half-written file removed as the process ends.
    await Promise.race([this.running, delay(HALT_WAIT_MS, undefined, { ref: false })])
  }
}
