import { expect, onTestFinished, test } from 'vitest'
import { plainView } from '../phenotype/view.ts'
import { fileWith, network } from '../testing/files.ts'
import { startPool } from '../testing/rig.ts'
import { Pool } from './pool.ts'

const band = {
  specimen: JSON.stringify({ species: 'cppn', genome: network }),
  photos: {},
  view: plainView({ width: 8, height: 8 }),
  band: { first: 0, count: 8 },
}

test('urgent jobs overtake, and cancelled ones never run', async () => {
  const pool = startPool(1)
  onTestFinished(() => pool.close())
  const finished = []
  const stop = new AbortController()
  const run = (name, ticket) =>
    pool.run('drawBand', band, ticket).then(
      () => finished.push(name),
      () => {},
    )
  const jobs = [
    ...['export 1', 'export 2', 'export 3'].map((name) => run(name, { urgency: 'background' })),
    run('stale', { urgency: 'now', signal: stop.signal }),
    run('tile', { urgency: 'now' }),
  ]
  stop.abort()
  await Promise.all(jobs)
  expect(finished).toEqual(['export 1', 'export 2', 'tile', 'export 3'])
})

test('a thread that dies fails only the job in hand', async () => {
  const source = `const { parentPort } = require('node:worker_threads')
    parentPort.on('message', ({ request }) => (request === 'die' ? process.exit(1) : parentPort.postMessage({ result: request })))`
  const pool = new Pool(fileWith('worker.cjs', source), 1)
  onTestFinished(() => pool.close())
  const results = await Promise.allSettled(
    ['die', 'a', 'b'].map((request) => pool.run('echo', request, { urgency: 'now' })),
  )
  expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual([
    'a drawing thread stopped',
    'a',
    'b',
  ])
})
