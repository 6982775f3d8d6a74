// The entry of a worker thread.
import { parentPort } from 'node:worker_threads'
import { jobs, type Jobs } from './jobs.ts'

export type Reply = { result: unknown } | { error: unknown }

parentPort!.on('message', ({ name, request }: { name: keyof Jobs; request: never }) => {
  try {
    parentPort!.postMessage({ result: jobs[name](request) } satisfies Reply)
  } catch (error) {
    parentPort!.postMessage({ error } satisfies Reply)
  }
})
