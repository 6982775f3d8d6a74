// Worker threads behind a queue. Nearly all jobs are short, so dropping the waiting ones is all that cancelling takes.
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import type { Jobs } from './jobs.ts'
import type { Reply } from './worker.ts'

/** Rough previews, then what someone is waiting to see, then what they may want next, then exports. */
const URGENCIES = ['first', 'now', 'soon', 'background'] as const

export interface Ticket {
  /** May be raised while its jobs wait. */
  urgency: (typeof URGENCIES)[number]
  signal?: AbortSignal
  /** For a job that takes seconds, so that nothing is queued behind it. */
  long?: boolean
}

interface Task {
  name: keyof Jobs
  request: unknown
  ticket: Ticket
  resolve: (result: never) => void
  reject: (reason: unknown) => void
}

interface Thread {
  worker: Worker
  started: Promise<unknown>
  tasks: Task[]
  stopped?: boolean
  retirement?: NodeJS.Timeout
}

/** A second job waits at each thread, so that none idles while the main thread is busy. */
const DEPTH = 2
/** Each thread holds its own kernels and heap, and a grid is too little work for more. */
const MOST_THREADS = 8
const IDLE_MS = 1500

const loadOf = ({ tasks }: Thread): number => (tasks.some(({ ticket }) => ticket.long) ? DEPTH : tasks.length)

export class Pool {
  private readonly threads: Thread[]
  private waiting: Task[] = []
  private closed = false
  private readonly file: string | URL

  constructor(file: string | URL, size = Math.min(availableParallelism(), MOST_THREADS)) {
    this.file = file
    this.threads = Array.from({ length: size }, () => this.start())
  }

  get size(): number {
    return this.threads.length
  }

  run<Name extends keyof Jobs>(
    name: Name,
    request: Parameters<Jobs[Name]>[0],
    ticket: Ticket,
  ): Promise<ReturnType<Jobs[Name]>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ name, request, ticket, resolve, reject })
      this.dispatch()
    })
  }

  async close(): Promise<void> {
    this.closed = true
    // Electron prints an error if a thread is ended while it is still starting.
    await Promise.all(this.threads.map(({ worker, started }) => started.then(() => worker.terminate())))
  }

  private start(): Thread {
    const worker = new Worker(this.file, { resourceLimits: { maxYoungGenerationSizeMb: 12 } })
    const started = new Promise((resolve) => worker.once('online', resolve).once('exit', resolve))
    const thread: Thread = { worker, started, tasks: [] }
    let cause: unknown = new Error('a drawing thread stopped')
    worker.on('message', (reply: Reply) => {
      const task = thread.tasks.shift()!
      this.dispatch()
      if ('error' in reply) task.reject(Object.assign(reply.error, reply.code && { code: reply.code }))
      else task.resolve(reply.result as never)
      if ('swollen' in reply && reply.swollen) this.retireWhenIdle(thread)
    })
    worker.on('error', (error) => (cause = error))
    worker.on('exit', () => {
      if (this.closed) return
      // Only the job in hand is to blame. A new thread starts when there is next work for it.
      thread.tasks.shift()?.reject(cause)
      this.waiting.unshift(...thread.tasks)
      thread.stopped = true
      thread.tasks = []
      this.dispatch()
    })
    return thread
  }

  private retireWhenIdle(thread: Thread): void {
    clearTimeout(thread.retirement)
    thread.retirement = setTimeout(() => {
      if (thread.tasks.length > 0) return
      thread.stopped = true
      void thread.worker.terminate()
    }, IDLE_MS).unref()
  }

  private dispatch(): void {
    while (this.waiting.length > 0 && !this.closed) {
      let thread = this.threads.reduce((a, b) => (loadOf(b) < loadOf(a) ? b : a))
      if (loadOf(thread) >= DEPTH) return
      const task = this.takeNext()
      if (!task) return
      if (thread.stopped) thread = this.threads[this.threads.indexOf(thread)] = this.start()
      thread.tasks.push(task)
      thread.worker.postMessage({ name: task.name, request: task.request })
    }
  }

  private takeNext(): Task | undefined {
    this.waiting = this.waiting.filter(({ ticket: { signal }, reject }) => {
      if (signal?.aborted) reject(signal.reason)
      return !signal?.aborted
    })
    for (const urgency of URGENCIES) {
      const at = this.waiting.findIndex(({ ticket }) => ticket.urgency === urgency)
      if (at >= 0) return this.waiting.splice(at, 1)[0]
    }
  }
}
