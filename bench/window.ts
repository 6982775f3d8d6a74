// The real window.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { App } from '../e2e/app.ts'
import { Random } from '../engine/evolution/random.ts'
import { hasOutsideData, NO_OUTSIDE_DATA, picbreederSamples } from '../engine/testing/outside.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { median, plainTimes, print, sum } from './report.ts'

async function launch(): Promise<App> {
  const app = await App.launch(scratchFolder())
  await app.settled()
  await app.resize(1200, 916)
  const side = await app.tiles
    .first()
    .locator('canvas')
    .evaluate((canvas) => canvas.width)
  if (side !== 256) throw new Error(`the tiles are ${side} pixels wide, not 256`)
  return app
}

/** From Space until the frame after the last tile is finished, with a pause between the pick and Space. */
export async function timeBreeding(app: App, place: number, pause: number): Promise<number> {
  await app.settled()
  return app.page.evaluate(
    async ([place, pause]) => {
      const canvases = () => [...document.querySelectorAll<HTMLElement>('.tile canvas[data-work]')]
      const before = new Set(canvases().map(({ dataset }) => dataset.work))
      document.querySelectorAll<HTMLElement>('.tile .pick')[place].click()
      if (pause) await new Promise((done) => setTimeout(done, pause))
      const start = performance.now()
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }))
      await new Promise<void>((done) => {
        const watcher = new MutationObserver(() => {
          const fresh = canvases().filter(
            ({ dataset }) => !before.has(dataset.work) && dataset.finished === 'true',
          )
          if (fresh.length < 11) return
          watcher.disconnect()
          requestAnimationFrame(() => setTimeout(done))
        })
        watcher.observe(document.body, { subtree: true, attributes: true })
      })
      return performance.now() - start
    },
    [place, pause],
  )
}

async function medians(app: App, place: () => number): Promise<number[]> {
  const times: number[][] = [[], []]
  for (let round = 0; round < 7; round++) {
    for (const [at, pause] of [300, 0].entries()) times[at].push(await timeBreeding(app, place(), pause))
  }
  return times.map(median)
}

export async function space(): Promise<void> {
  const app = await launch()
  const both = (times: number[], whole?: number): string =>
    times
      .map((ms) => (whole ? `${(ms / whole).toFixed(2)} (${ms.toFixed(0)} ms)` : `${ms.toFixed(0)} ms`))
      .join(', ')
  print('', 'Space 300 ms after the pick, then at the same instant')
  const random = new Random(5)
  for (const style of ['Compositions', 'Recipes', 'Liquid forms', 'Biomorphs']) {
    await app.newProject(style)
    print(style, both(await medians(app, () => random.whole(0, 11))))
  }
  if (hasOutsideData) {
    const rows: number[][] = []
    for (const sample of picbreederSamples('.xml')) {
      await app.drop(sample)
      await app.page.getByRole('heading', { name: basename(sample, '.xml') }).waitFor()
      const times = await medians(app, () => 0)
      const plain = sum(plainTimes(256, Array(12).fill(sample)))
      print(`${basename(sample)}, of ${plain.toFixed(0)} ms`, both(times, plain))
      rows.push([...times, plain])
    }
    const [paused, instant, plain] = [0, 1, 2].map(
      (column) => sum(rows.map((row) => row[column])) / rows.length,
    )
    print(`the samples’ mean, of ${plain.toFixed(0)} ms`, both([paused, instant], plain))
  } else print('', NO_OUTSIDE_DATA)
  await app.electron.close()
}

function family(pid: string): string[] {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean)
  return [pid, ...children.flatMap(family)]
}

export async function megabytes(app: App): Promise<string> {
  const known = await app.electron.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => `${pid}`))
  const pssOf = (pid: string): number =>
    Number(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8').match(/^Pss:\s*(\d+)/m)![1])
  return `${(sum([...new Set(known.flatMap(family))].map(pssOf)) / 1024).toFixed(0)} MB`
}

async function soak(style: string, generations: number, read: (app: App) => Promise<string>): Promise<void> {
  if (process.platform !== 'linux') return print('', 'skipped: it needs Linux')
  const app = await launch()
  await app.newProject(style)
  const random = new Random(9)
  const readings = [await read(app)]
  for (let generation = 1; generation <= generations; generation++) {
    await timeBreeding(app, random.whole(0, 11), 0)
    if (generation % (generations / 5) === 0) readings.push(await read(app))
  }
  print(`${style}, every ${generations / 5} generations from 0`, readings.join(', '))
  await app.electron.close()
}

export const memory = (): Promise<void> => soak('Compositions', 500, megabytes)

export async function formMemory(): Promise<void> {
  await soak('Grown forms', 300, async (app) => {
    const { geometries, textures } = await app.stageResources()
    return `${await megabytes(app)} (${geometries} geometries, ${textures} textures)`
  })
}

export async function forms(): Promise<void> {
  const app = await launch()
  const random = new Random(5)
  /** Medians over fresh projects: Space at the instant of the pick, and Space once all has been grown. */
  async function times(style: string): Promise<number[]> {
    const [cold, grown]: number[][] = [[], []]
    for (let project = 0; project < 8; project++) {
      await app.newProject(style)
      for (let round = 0; round < 2; round++) {
        cold.push(await timeBreeding(app, random.whole(0, 11), 0))
        grown.push(await timeBreeding(app, random.whole(0, 11), 1000))
      }
    }
    return [median(cold), median(grown)]
  }
  const [picture] = await times('Compositions')
  print('Compositions', `${picture.toFixed(0)} ms`)
  for (const style of ['Grown forms', 'Carved solids']) {
    const [cold, drawing] = await times(style)
    print(
      style,
      `${(cold / picture).toFixed(1)}× (${cold.toFixed(0)} ms: growth ${(cold - drawing).toFixed(0)}, drawing ${drawing.toFixed(0)})`,
    )
  }
  await app.electron.close()
}
