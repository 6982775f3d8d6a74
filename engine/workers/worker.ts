// The entry of a worker thread.
import { parentPort } from 'node:worker_threads'
import { machine } from '../field/wasm/machine.ts'
import { jobs, type Jobs } from './jobs.ts'

export type Reply = { result: unknown; swollen?: boolean } | { error: Error; code?: string }

// No job sets text, and listing the system's fonts is nine tenths of the time that Skia takes to load.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1'

/** WebAssembly memory never shrinks, so a thread that has held a large photograph asks to be replaced. */
const SWOLLEN_BYTES = 20 * 2 ** 20

parentPort!.on('message', ({ name, request }: { name: keyof Jobs; request: never }) => {
  try {
    const result = jobs[name](request)
    parentPort!.postMessage({ result, swollen: machine().ints.byteLength > SWOLLEN_BYTES } satisfies Reply)
  } catch (error) {
    // An error loses its code between threads, and one of SQLite's loses its message too.
    const { message, code } = error as NodeJS.ErrnoException
    parentPort!.postMessage(
      (code ? { error: new Error(message), code } : { error: error as Error }) satisfies Reply,
    )
  }
})
