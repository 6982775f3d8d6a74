// The engine's line to a hidden page, which records what only Chromium can: sound, lit forms and films.
import type { Delivery, Order, Tasks } from './api/backstage.ts'

export type Recorder = <Task extends keyof Tasks>(
  task: Task,
  request: Parameters<Tasks[Task]>[0],
) => Promise<Awaited<ReturnType<Tasks[Task]>>>

export class BackstageLine {
  private readonly waiting = new Map<number, PromiseWithResolvers<unknown>>()
  private readonly send: (order: Order) => unknown
  private lastId = 0

  constructor(send: (order: Order) => unknown) {
    this.send = send
  }

  record: Recorder = async (task, request) => {
    const [id, promised] = [++this.lastId, Promise.withResolvers()]
    this.waiting.set(id, promised)
    const [result] = await Promise.all([promised.promise, this.send({ id, task, request })]).finally(() =>
      this.waiting.delete(id),
    )
    return result as never
  }

  receive(delivery: Delivery): void {
    const promised = this.waiting.get(delivery.id)
    if ('error' in delivery) promised?.reject(new Error(delivery.error))
    else promised?.resolve(delivery.result)
  }

  abandon(error: string): void {
    for (const id of this.waiting.keys()) this.receive({ id, error })
  }
}
