// How long each action takes in the window, for every species, and what the window costs at launch and at rest.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { App, root } from '../e2e/app.ts'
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

/** From starting the process until a page passes a test. */
async function timeLaunch(folder: string, home: string, isReady: () => boolean): Promise<number> {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home }
  const start = performance.now()
  const app = spawn(process.execPath, ['--no-sandbox', '--remote-debugging-port=0', folder], { env })
  let said = ''
  while (!/ws:\S+\s/.test(said)) said += await once(app.stderr, 'data')
  const browser = await chromium.connectOverCDP(said.match(/ws:\S+/)![0])
  const [context] = browser.contexts()
  await (context.pages()[0] ?? (await context.waitForEvent('page'))).waitForFunction(isReady)
  const took = performance.now() - start
  app.kill()
  await once(app, 'exit')
  return took
}

export async function launch(): Promise<void> {
  const [empty, home] = [scratchFolder(), scratchFolder()]
  const main = `const { app, BrowserWindow } = require('electron')
    app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 940 }).loadURL('data:text/html,<p>empty'))`
  writeFileSync(join(empty, 'index.js'), main)
  const times: number[][] = [[], []]
  for (let round = 0; round < 7; round++) {
    times[0].push(
      await timeLaunch(
        join(empty, 'index.js'),
        empty,
        () => performance.getEntriesByType('paint').length > 0,
      ),
    )
    times[1].push(
      await timeLaunch(root, home, () => document.querySelectorAll('.tile canvas[data-work]').length === 12),
    )
  }
  const [bare, own] = times.map(median)
  print(
    'to twelve pictures, over an empty window',
    `${(own / bare).toFixed(2)}× (${own.toFixed(0)} ms against ${bare.toFixed(0)})`,
  )
}
