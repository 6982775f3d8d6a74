// How long each action takes in the window, for every species, and what the window costs at rest.
import { setTimeout as delay } from 'node:timers/promises'
import { App } from '../e2e/app.ts'
import { allSpecies } from '../engine/species/index.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { median, print } from './report.ts'

/** From a key until the frame in which nothing is busy and every picture is finished. */
const timeKey = (app: App, key: string): Promise<number> =>
  app.page.evaluate(async (key) => {
    const start = performance.now()
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
    do await new Promise(requestAnimationFrame)
    while (document.querySelector('[aria-busy=true], [data-finished=false]'))
    return performance.now() - start
  }, key)

const ACTIONS = {
  breed: ' ',
  further: 'w',
  drift: 'd',
  surprise: 's',
  're-roll': 'r',
  back: 'Backspace',
  'large view': 'l',
  genes: 'g',
  tree: 't',
}

export async function actions(): Promise<void> {
  const app = await App.launch(scratchFolder())
  await app.settled()
  await app.page.evaluate(() => {
    globalThis.stalls = []
    new PerformanceObserver((list) =>
      globalThis.stalls.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' })
  })
  print('in ms', Object.keys(ACTIONS).join(', '))
  for (const { style } of allSpecies) {
    const rounds = []
    for (let round = 0; round < 3; round++) {
      await app.newProject(style)
      await app.page.mouse.move(0, 0)
      const times = []
      for (const key of Object.values(ACTIONS)) {
        await app.page.evaluate(() =>
          document.querySelector<HTMLElement>('.pick[aria-label^=Work][aria-pressed=false]')!.click(),
        )
        times.push(await timeKey(app, key))
        if ('lgt'.includes(key)) await app.page.keyboard.press('Escape')
        await app.settled()
      }
      rounds.push(times)
    }
    print(style, rounds[0].map((_, at) => median(rounds.map((times) => times[at])).toFixed(0)).join(', '))
  }
  const stalls: number[] = await app.page.evaluate(() => globalThis.stalls)
  print('stalls of the page over 50 ms', `${stalls.length}, the longest ${Math.max(0, ...stalls)} ms`)

  await delay(25_000)
  const seconds = () =>
    app.electron.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage!, 0),
    )
  const before = await seconds()
  await delay(10_000)
  print('an idle window, as a share of one core', `${(10 * ((await seconds()) - before)).toFixed(1)}%`)
  await app.electron.close()
}
