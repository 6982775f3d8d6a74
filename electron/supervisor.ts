// Keeps the engine's process running, and connected to the window.
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import {
  app,
  MessageChannelMain,
  utilityProcess,
  type MessagePortMain,
  type UtilityProcess,
  type WebContents,
} from 'electron'
import type { Ask, Question, Reply } from '../engine/api.ts'
import { closeBackstage, fulfil } from './backstage.ts'
import { ENGINE_PORT } from './bridge.ts'

/** An engine that keeps dying is restarted no more often than this. */
const RESTART_GAP_MS = 1000
const QUIT_WAIT_MS = 2000

export class Supervisor {
  private engine: UtilityProcess | undefined
  private readonly pages = new Set<WebContents>()
  private quitting = false
  private readonly library: string | undefined
  private readonly onlog: ((line: string) => void) | undefined

  constructor(library?: string, onlog?: (line: string) => void) {
    this.library = library
    this.onlog = onlog
    this.start()
  }

  private start(): void {
    const started = performance.now()
    const args = this.library ? [this.library] : []
    this.engine = utilityProcess.fork(join(import.meta.dirname, 'engine.cjs'), args, {
      serviceName: 'Cultivar engine',
      env: { ...process.env, NODE_COMPILE_CACHE: join(app.getPath('userData'), 'compiled') },
      stdio: this.onlog ? 'pipe' : 'inherit',
    })
    const { engine } = this
    for (const output of [engine.stdout, engine.stderr])
      output?.on('data', (text) => this.onlog!(`${text}`.trim()))
    engine.on('message', async (message) => {
      if (message === 'finishing') return
      const delivery = await fulfil(message)
      if (this.engine === engine) engine.postMessage(delivery)
    })
    engine.once('exit', async () => {
      this.engine = undefined
      // What it was recording belongs to no one now.
      if (!this.quitting) closeBackstage()
      await delay(Math.max(0, started + RESTART_GAP_MS - performance.now()))
      if (!this.quitting) this.start()
    })
    for (const page of this.pages) this.connect(page)
  }

  connect(page: WebContents): void {
    if (page.isDestroyed()) return void this.pages.delete(page)
    this.pages.add(page)
    if (this.engine && !page.isCrashed()) page.postMessage(ENGINE_PORT, null, [this.newPort()])
  }

  private newPort(): MessagePortMain {
    const { port1, port2 } = new MessageChannelMain()
    this.engine?.postMessage('serve', [port1])
    return port2
  }

  /** A question of the main process's own. */
  ask: Ask = (name, request) =>
    new Promise((resolve, reject) => {
      if (!this.engine) throw new Error('the engine is restarting')
      const port = this.newPort()
      port.once('close', () => reject(new Error('the engine stopped')))
      port.once('message', ({ data }: { data: Reply }) => {
        if ('error' in data) reject(new Error(data.error))
        else resolve(data.answer as never)
        port.close()
      })
      port.start()
      port.postMessage({ id: 0, name, request } satisfies Question)
    })

  /** For an engine that has hung. */
  restart(): void {
    if (this.engine?.pid) process.kill(this.engine.pid, 'SIGKILL')
  }

  /** Lets the engine close the library, which folds its log into the one file. */
  async quit(): Promise<void> {
    this.quitting = true
    if (!this.engine) return
    const exited = once(this.engine, 'exit')
    const answered = once(this.engine, 'message')
    this.engine.postMessage('quit')
    // An engine that answers gets as long as it needs; one that is stuck does not.
    if (await Promise.race([answered, delay(QUIT_WAIT_MS)])) await exited
  }
}
