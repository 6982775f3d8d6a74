// The hidden page. It carries out the engine's orders, which come by a port.
import { BACKSTAGE_PORT, type Delivery, type Order, type Tasks } from '../engine/api/backstage.ts'
import { record } from './presenters/sound/record.ts'

// Sound is the commonest need, so three and the muxer load only when they are wanted.
let reels: typeof import('./exporting/reels.ts') | undefined

const tasks: Tasks = {
  sound: record,
  light: async (order) => (await import('./exporting/lit-patch.ts')).litPatch(order),
  beginFilm: async (reel) => (reels = await import('./exporting/reels.ts')).beginFilm(reel),
  addFrame: async (order) => (await import('./exporting/reels.ts')).addFrame(order),
  endFilm: async (order) => (await import('./exporting/reels.ts')).endFilm(order),
}

window.addEventListener('message', ({ source, data, ports: [port] }) => {
  if (source !== window || data !== BACKSTAGE_PORT) return
  port.onmessage = async ({ data: { id, task, request } }: MessageEvent<Order>) => {
    const outcome = await tasks[task](request as never).then(
      (result) => ({ result }),
      (error: Error) => ({ error: error.message }),
    )
    port.postMessage({ id, isFilming: reels?.isFilming(), ...outcome } satisfies Delivery)
  }
})

// For the benchmark, which times it alone.
Object.assign(window, { record })
