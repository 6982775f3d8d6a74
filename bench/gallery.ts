// A show in the real window.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { App } from '../e2e/app.ts'
import { fakeCamera, footage } from '../e2e/footage.ts'
import { hasPicture, inWall, mark, oscSender, plugIn, rowsIn, showFile } from '../e2e/show.ts'
import { Random } from '../engine/evolution/random.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { print } from './report.ts'
import { megabytes } from './window.ts'

const MOVING = { species: 'expression', animated: true, displays: [{ panels: 2 }] }
const SOAK_MINUTES = Number(process.env.SOAK_MINUTES ?? 30)

async function secondsUntil(isDone: () => Promise<unknown>): Promise<string> {
  const start = performance.now()
  while (!(await isDone())) await delay(100)
  return `${((performance.now() - start) / 1000).toFixed(1)} s`
}

async function launch(home: string, settings: object, width: number, ...args: string[]): Promise<App> {
  const app = await App.launch(home, 'gallery', showFile(home, settings), ...args)
  await plugIn(app, [{ id: 1, label: '', x: 0, y: 0, width, height: (width * 9) / 16 }])
  await secondsUntil(() => hasPicture(app))
  return app
}

export async function recovery(): Promise<void> {
  const app = await launch(scratchFolder(), { ...MOVING, turn: 3600 }, 1920)
  const showing = () =>
    inWall(
      app,
      '[...document.querySelectorAll("[data-showing]")].map(({ dataset }) => dataset.showing).join()',
    )
  const faults = {
    'window killed': () => app.kill('Tab'),
    'graphics killed': () => app.kill('GPU'),
    'window hung': () => inWall(app, 'for (;;);'),
  }
  for (const [name, fault] of Object.entries(faults)) {
    const times = []
    for (let trial = 0; trial < 3; trial++) {
      await delay(3000)
      await mark(app)
      await fault()
      times.push(await secondsUntil(() => hasPicture(app)))
    }
    print(`${name}, to a picture`, times.join(', '))
  }
  // The picture stays, and a new engine hangs other works.
  const before = await showing()
  await app.kill('Cultivar engine')
  print(
    'engine killed, to the next work',
    await secondsUntil(async () => ![undefined, before].includes(await showing())),
  )
  await app.electron.close()
}

export async function soak(): Promise<void> {
  if (process.platform !== 'linux') return print('', 'skipped: it needs Linux')
  const [home, osc, random] = [scratchFolder(), await oscSender(), new Random(1)]
  const film = footage({ seconds: 12, faces: [{ x: 0.5, from: 0, to: 3 }] })
  const sensors = { osc: { port: osc.port }, camera: {} }
  const app = await launch(home, { ...MOVING, music: true, sensors }, 960, '--speed=30', ...fakeCamera(film))
  const readings: string[] = []
  const start = performance.now()
  while (readings.length < 10) {
    const address = `/panel/${random.whole(1, 2)}`
    osc.send(address, 1)
    await delay(random.scale(200, 2000))
    osc.send(address, 0)
    await delay(200)
    if (performance.now() - start > (readings.length + 1) * SOAK_MINUTES * 6000)
      readings.push(await megabytes(app))
  }
  print(`every ${SOAK_MINUTES / 10} minutes, at 30 times the speed`, readings.join(', '))
  const { restarts } = (await inWall(app, 'bridge.upkeep()')) ?? {}
  await app.electron.close()
  const [visits, works] = ['visits', 'works'].map((table) => rowsIn(home, `SELECT 1 FROM ${table}`).length)
  print(
    '',
    `${visits} visits, ${works} works, ${restarts} restarts, ${(statSync(join(home, 'library.db')).size / 2 ** 20).toFixed(1)} MB`,
  )
}
