// Keeps the engine's process running, and connected to the window.
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { MessageChannelMain, utilityProcess, type UtilityProcess, type WebContents } from 'electron'
import { fulfil } from './backstage.ts'
import { ENGINE_PORT } from './bridge.ts'

/** An engine that keeps dying is restarted no more often than this. */
const RESTART_GAP_MS = 1000
const QUIT_WAIT_MS = 2000

export class Supervisor {
  private engine: UtilityProcess | undefined
  private page: WebContents | undefined
  private quitting = false
  private readonly library: string | undefined

  constructor(library?: string) {
    this.library = library
    this.start()
  }

  private start(): void {
    const started = performance.now()
    const args = this.library ? [this.library] : []
    this.engine = utilityProcess.fork(join(import.meta.dirname, 'engine.cjs'), args, {
      serviceName: 'Cultivar engine',
    })
    const { engine } = this
    engine.on(
      'message',
      async (message) => message !== 'finishing' && engine.postMessage(await fulfil(message)),
    )
    engine.once('exit', async () => {
      this.engine = undefined
      await delay(Math.max(0, started + RESTART_GAP_MS - performance.now()))
      if (!this.quitting) this.start()
    })
    if (this.page && !this.page.isDestroyed()) this.connect(this.page)
  }

  connect(page: WebContents): void {
    this.page = page
    if (!this.engine) return
    const { port1, port2 } = new MessageChannelMain()
    this.engine.postMessage('serve', [port1])
    page.postMessage(ENGINE_PORT, null, [port2])
  }

  /** Lets the engine close the library, which folds its log into the one file. */
  async quit(): Promise<void> {
    this.quitting = true
    if (!this.engine) return
    const exited = once(this.engine, 'exit')
    const answered = once(this.engine, 'message')
    this.engine.postMessage('quit')
    // An engine that answers gets as long as its exports need; one that is stuck does not.
    if (await Promise.race([answered, delay(QUIT_WAIT_MS)])) await exited
  }
}
