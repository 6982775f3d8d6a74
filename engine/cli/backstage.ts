// Starts the app with no window, the first time that a command needs sound.
import type { ChildProcess } from 'node:child_process'
import { BackstageLine, type Delivery } from '../backstage.ts'
import { checkDisplay, spawnApp } from './electron.ts'

export class SpawnedBackstage {
  private started: Promise<ChildProcess> | undefined
  private readonly line = new BackstageLine(async (order) =>
    (await (this.started ??= this.start())).send(order),
  )
  readonly record = this.line.record

  private start(): Promise<ChildProcess> {
    checkDisplay('making sound')
    const child = spawnApp(['--backstage'], {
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
