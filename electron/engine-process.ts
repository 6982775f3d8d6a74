// The entry of the utility process: serves the engine over whichever ports the main process sends.
import type { MessagePortMain } from 'electron'
import type { Question, Reply } from '../engine/api.ts'
import { BackstageLine } from '../engine/backstage.ts'
import { startEngine } from '../engine/engine.ts'
import { causeOf } from '../engine/failure.ts'
import { Pool } from '../engine/workers/pool.ts'
import { checkDestination } from './destinations.ts'

const backstage = new BackstageLine((order) => process.parentPort.postMessage(order))
const pool = new Pool(new URL('worker.cjs', import.meta.url))
const engine = startEngine(pool, backstage.record, process.argv[2])

function serve(port: MessagePortMain): void {
  const running = new Map<number, AbortController>()
  const reply = (message: Reply): void => {
    if (running.delete(message.id)) port.postMessage(message)
  }
  function cancel(id: number): void {
    running.get(id)?.abort()
    running.delete(id)
  }
  port.on('message', ({ data }: { data: Question }) => {
    const { id } = data
    if ('cancel' in data) return cancel(id)
    const stop = new AbortController()
    running.set(id, stop)
    checkDestination(data.name, data.request)
      .then(() => engine.ask(data.name, data.request as never, stop.signal))
      .then(
        (answer) => reply({ id, answer }),
        (error) => reply({ id, error: causeOf(error) }),
      )
  })
  port.on('close', () => [...running.keys()].forEach(cancel))
  port.start()
}

process.parentPort.on('message', async ({ data, ports }) => {
  if (data === 'serve') return serve(ports[0])
  if (data !== 'quit') return backstage.receive(data)
  process.parentPort.postMessage('finishing')
  await engine.close()
  process.exit()
})
