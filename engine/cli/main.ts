// The entry of the command line. It runs in Electron's Node, with no display.
import type { Command } from 'commander'
import { startEngine, type Engine } from '../engine.ts'
import { causeOf } from '../failure.ts'
import { Pool } from '../workers/pool.ts'
import { SpawnedBackstage } from './backstage.ts'
import { commands } from './commands.ts'

// The build puts every entry in one folder.
const workerFile = new URL('worker.cjs', import.meta.url)

// Exiting, as opposed to being killed, removes any half-written file.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130))

// The files are still written when nothing is reading the list of them, as after `| head`.
process.stdout.on('error', () => {})

const backstage = new SpawnedBackstage()
let engine: Engine | undefined

async function close(): Promise<void> {
  await Promise.all([engine?.close(), backstage.close()])
  engine = undefined
}

const program: Command = commands(
  (...question) =>
    (engine ??= startEngine(new Pool(workerFile), backstage.record, program.opts().library)).ask(...question),
  close,
)

program
  .parseAsync(process.argv.slice(2), { from: 'user' })
  .catch((error) => {
    console.error(`cultivar: ${causeOf(error)}`)
    process.exitCode = 1
  })
  .finally(close)
