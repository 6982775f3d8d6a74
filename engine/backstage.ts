// The engine's line to a hidden page, which does what only Chromium can: it turns scores into sound.
import type { Recorder } from './formats/wav.ts'
import type { Score } from './phenotype/score/types.ts'

export interface Order {
  id: number
  score: Score
}

export type Delivery = { id: number; channels: Float32Array[] } | { id: number; error: string }

export class BackstageLine {
  private readonly waiting = new Map<number, PromiseWithResolvers<Float32Array[]>>()
  private readonly send: (order: Order) => unknown
  private lastId = 0

  constructor(send: (order: Order) => unknown) {
    this.send = send
  }

  record: Recorder = async (score) => {
    const [id, promised] = [++this.lastId, Promise.withResolvers<Float32Array[]>()]
    this.waiting.set(id, promised)
    const [channels] = await Promise.all([promised.promise, this.send({ id, score })]).finally(() =>
      this.waiting.delete(id),
    )
    return channels
  }

  receive(delivery: Delivery): void {
    const promised = this.waiting.get(delivery.id)
    if ('error' in delivery) promised?.reject(new Error(delivery.error))
    else promised?.resolve(delivery.channels)
  }

  abandon(error: string): void {
    for (const id of this.waiting.keys()) this.receive({ id, error })
  }
}
