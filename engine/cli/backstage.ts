// Starts the app with no window, the first time that a command needs sound.
import { spawn, type ChildProcess } from 'node:child_process'
import { join } from 'node:path'
import { BackstageLine, type Delivery } from '../backstage.ts'

export class SpawnedBackstage {
  private started: Promise<ChildProcess> | undefined
  private readonly line = new BackstageLine(async (order) =>
    (await (this.started ??= this.start())).send(order),
  )
  readonly record = this.line.record

  private start(): Promise<ChildProcess> {
    if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
      throw new Error('making sound needs a display, and there is none; on a server, use xvfb-run')
    // Chromium's sandbox refuses to start as root.
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
    const child = spawn(process.execPath, [...asRoot, join(import.meta.dirname, '../..'), '--backstage'], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    })
    return new Promise((resolve, reject) => {
      child.on('message', (message) =>
        message === 'ready' ? resolve(child) : this.line.receive(message as Delivery),
      )
      child.on('error', reject)
      child.on('exit', () => {
        this.started = undefined
        reject(new Error('Chromium, which makes the sound, could not start; is the display working?'))
        this.line.abandon('Chromium, which makes the sound, stopped; is the display working?')
      })
    })
  }

  async close(): Promise<void> {
    const child = await this.started?.catch(() => undefined)
    if (child?.connected) child.disconnect()
  }
}
