// From starting the process until the grid is on screen, against an empty Electron window. No test driver is attached.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { root } from '../e2e/app.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { median, print } from './report.ts'

const ROUNDS = 11
const EMPTY = `const { app, BrowserWindow } = require('electron')
  app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 940 }).loadURL('data:text/html,<p>empty'))`

/** The time at which a page has been painted, and holds so many of something. */
const waitFor = (count: number, selector: string): string => `(async () => {
  await new Promise((painted) => new PerformanceObserver(painted).observe({ type: 'paint', buffered: true }))
  while (document.querySelectorAll('${selector}').length < ${count}) await new Promise(requestAnimationFrame)
  return Date.now()
})()`

/** Gives the time until each of the stages. */
async function timeLaunch(app: string, home: string, stages: string[]): Promise<number[]> {
  const watcher = join(home, 'watcher.cjs')
  writeFileSync(
    watcher,
    `const { app } = require('electron')
    process.argv.splice(process.argv.indexOf('-r'), 2)
    app.once('web-contents-created', (_, page) => page.once('did-navigate', async () => {
      for (const stage of ${JSON.stringify(stages)}) console.log(await page.mainFrame.executeJavaScript(stage))
      app.quit()
    }))`,
  )
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home }
  const start = Date.now()
  const child = spawn(process.execPath, ['--no-sandbox', '-r', watcher, app], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [lines] = await Promise.all([Array.fromAsync(createInterface(child.stdout)), once(child, 'exit')])
  return lines.map((line) => Number(line) - start)
}

export async function launch(): Promise<void> {
  const [bare, used] = [scratchFolder(), scratchFolder()]
  writeFileSync(join(bare, 'index.js'), EMPTY)
  const grid = ['[data-work]', '[data-finished=true]'].map((state) => waitFor(12, `.tile canvas${state}`))
  const rounds: number[][] = []
  for (let round = 0; round <= ROUNDS; round++)
    rounds.push([
      ...(await timeLaunch(join(bare, 'index.js'), bare, [waitFor(1, 'p')])),
      ...(await timeLaunch(root, used, grid)),
      ...(await timeLaunch(root, scratchFolder(), grid.slice(0, 1))),
    ])
  // The first round only makes the library.
  const [empty, ...own] = rounds[0].map((_, at) => median(rounds.slice(1).map((times) => times[at])))
  print('an empty window', `${empty} ms`)
  ;['to the grid', 'until the engine has drawn it afresh', 'to the grid of a new library'].forEach(
    (name, at) => print(name, `${(own[at] / empty).toFixed(2)}× (${own[at]} ms)`),
  )
}
