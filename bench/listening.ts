// Music in the real window.
import { App } from '../e2e/app.ts'
import { liveNodes, openEars } from '../e2e/ears.ts'
import { Random } from '../engine/evolution/random.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { percent, print, spread } from './report.ts'
import { megabytes, timeBreeding } from './window.ts'

const AUDITIONS = 500

async function launch(): Promise<App> {
  const app = await App.launch(scratchFolder())
  await app.settled()
  await app.resize(1200, 916)
  await openEars(app.page)
  await app.newProject('Loops')
  return app
}

/** Moves the real pointer to each of some tiles, and rests there. */
async function visit(app: App, places: number[], rest: () => Promise<unknown>): Promise<void> {
  const boxes = await Promise.all((await app.tiles.all()).map((tile) => tile.boundingBox()))
  for (const place of places) {
    const { x, y, width, height } = boxes[place]!
    await app.page.mouse.move(x + width / 2, y + height / 2)
    await rest()
  }
}

const rounds = (count: number): number[] => Array.from({ length: count }, (_, at) => (at + 1) % 12)

export async function hover(): Promise<void> {
  const app = await launch()
  await app.button('Play').click()
  await app.page.locator('.head').waitFor()
  await app.page.evaluate(() => {
    const note = ({ target, timeStamp }: Event): unknown =>
      target.matches?.('.tile') && Object.assign(ears, { entered: timeStamp, starts: [] })
    // Capturing it comes before the tile's own handler, which starts the sound.
    addEventListener('pointerenter', note, { capture: true })
  })
  const firsts: { scheduled: number; due: number }[] = []
  await visit(app, rounds(60), async () => {
    await app.page.waitForTimeout(250)
    await app.page.waitForFunction(() => ears.starts.length > 0)
    firsts.push(
      await app.page.evaluate(() => ({
        scheduled: ears.starts[0].asked - ears.entered,
        due: Math.min(...ears.starts.map(({ asked, wait }) => asked + Math.max(0, wait))) - ears.entered,
      })),
    )
  })
  await app.electron.close()
  print('scheduled within 50 ms', percent(firsts.map(({ scheduled }) => scheduled <= 50)))
  print(
    'ms from pointer to first note scheduled',
    spread(
      firsts.map(({ scheduled }) => scheduled),
      0,
    ),
  )
  print(
    'ms from pointer to when that note is due',
    spread(
      firsts.map(({ due }) => due),
      0,
    ),
  )
}

export async function auditions(): Promise<void> {
  if (process.platform !== 'linux') return print('', 'skipped: it needs Linux')
  const app = await launch()
  await app.button('Play').click()
  await app.page.evaluate(() => (ears.blocks = undefined))
  const readings: string[] = []
  for (let done = 0; done <= AUDITIONS; done += 100) {
    await visit(app, rounds(done ? 100 : 12), () => app.page.waitForTimeout(60))
    // Paused, so that what is counted is what was left behind.
    await app.button('Pause').click()
    await app.page.waitForTimeout(500)
    readings.push(`${await liveNodes(app.page)} nodes ${await megabytes(app)}`)
    await app.breed(3)
    await app.button('Play').click()
  }
  await app.electron.close()
  print('every 100 auditions from 0', readings.join(', '))
}

export async function musicGrid(): Promise<void> {
  const app = await launch()
  const random = new Random(5)
  await app.button('Play').click()
  for (const [label, pause] of [
    ['300 ms after the pick', 300],
    ['at the same instant', 0],
  ] as const) {
    const times: number[] = []
    while (times.length < 11) times.push(await timeBreeding(app, random.whole(0, 11), pause))
    print(`ms from Space, ${label}`, spread(times, 0))
  }
  await app.electron.close()
}
