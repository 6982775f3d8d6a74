// Starts the app with no window, the first time that a command needs sound, studio lighting or video.
import type { ChildProcess } from 'node:child_process'
import type { Delivery, Order } from '../api/backstage.ts'
import { BackstageLine } from '../backstage.ts'
import { checkDisplay, spawnApp } from './electron.ts'

export class SpawnedBackstage {
  private started: Promise<ChildProcess> | undefined
  private readonly line = new BackstageLine(async (order) =>
    (await (this.started ??= this.start(order))).send(order),
  )
  readonly record = this.line.record

  private start({ task }: Order): Promise<ChildProcess> {
    checkDisplay(task === 'sound' ? 'making sound' : task === 'light' ? '--lit' : 'making a film')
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
        reject(new Error('Chromium, which records it, could not start; is the display working?'))
        this.line.abandon('Chromium, which records it, stopped; is the display working?')
      })
    })
  }

  async close(): Promise<void> {
    const child = await this.started?.catch(() => undefined)
    if (child?.connected) child.disconnect()
  }
}
