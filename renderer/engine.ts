// The window's end of the port to the engine. It carries on across the engine's restarts.
import { ENGINE_PORT, type Bridge } from '../electron/bridge.ts'
import { ONCE_ONLY_EXPORTS } from '../engine/api/exports.ts'
import type { Ask, Question, Reply, RequestName } from '../engine/api.ts'

export const bridge = (window as unknown as { bridge: Bridge }).bridge

interface Waiting {
  question: Question & { name: RequestName }
  resolve: (answer: never) => void
  reject: (reason: unknown) => void
  /** How many engines it has been put to. */
  tries: number
}

/** These may have taken effect before an engine died, so they are never put to the next one. */
const ONCE_ONLY: RequestName[] = [
  'deal',
  'edit',
  'newProject',
  'openFiles',
  'startFrom',
  'reroll',
  'branch',
  'bring',
  'duplicateProject',
  'restore',
  'addCritic',
  'startRun',
  'takeOver',
  'sense',
  'holdWork',
  'pinWork',
  'teachFromShow',
  ...ONCE_ONLY_EXPORTS,
]
/** A request that is in hand at several deaths is probably their cause. */
const MOST_TRIES = 3

const waiting = new Map<number, Waiting>()
let port: MessagePort | undefined
let lastId = 0

const RESTARTED = 'The engine stopped and was restarted. Your work is saved; please try that again.'

function send(entry: Waiting): void {
  if (!port) return
  if (entry.tries++ < (ONCE_ONLY.includes(entry.question.name) ? 1 : MOST_TRIES))
    return port.postMessage(entry.question)
  waiting.delete(entry.question.id)
  entry.reject(new Error(RESTARTED))
}

function receive({ data }: MessageEvent<Reply>): void {
  const entry = waiting.get(data.id)
  waiting.delete(data.id)
  if ('error' in data) entry?.reject(new Error(data.error))
  else entry?.resolve(data.answer as never)
}

window.addEventListener('message', ({ source, data, ports: [fresh] }) => {
  if (source !== window || data !== ENGINE_PORT) return
  port = fresh
  fresh.onmessage = receive
  fresh.addEventListener('close', () => port === fresh && (port = undefined))
  waiting.forEach(send)
})
bridge.connect()

export const ask: Ask = (name, request, signal) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const id = ++lastId
    function cancel(): void {
      if (waiting.delete(id)) port?.postMessage({ id, cancel: true } satisfies Question)
      reject(signal!.reason)
    }
    const settling =
      <Value>(settle: (value: Value) => void) =>
      (value: Value) => {
        signal?.removeEventListener('abort', cancel)
        settle(value)
      }
    signal?.addEventListener('abort', cancel)
    const entry = {
      question: { id, name, request },
      resolve: settling(resolve),
      reject: settling(reject),
      tries: 0,
    }
    waiting.set(id, entry)
    send(entry)
  })
