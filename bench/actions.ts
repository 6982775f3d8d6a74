// How long each action takes in the window, for every species, and what the window costs at rest.
import { setTimeout as delay } from 'node:timers/promises'
import { App } from '../e2e/app.ts'
import { commands, type Command } from '../electron/commands.ts'
import { LIMITS } from '../engine/api.ts'
import { allSpecies } from '../engine/species/index.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { median, print } from './report.ts'

/** From a click or a key until the frame in which its result is there, nothing is busy and every picture is finished. */
function timeInput(target: HTMLElement, [key, result]: [KeyboardEventInit?, string?]): Promise<number> {
  const start = performance.now()
  globalThis.input = key?.key ?? 'a click'
  if (key) target.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }))
  else target.click()
  const isDone = () =>
    document.querySelector(result ?? '*') &&
    !document.querySelector('[aria-busy=true], [data-finished=false]')
  return new Promise((done) =>
    requestAnimationFrame(function look() {
      if (isDone()) done(performance.now() - start)
      else requestAnimationFrame(look)
    }),
  )
}

function keyFor(command: Command): KeyboardEventInit {
  const keys = commands[command].key.split('+')
  const key = keys.at(-1)!.replace('Space', ' ')
  return { key, ctrlKey: keys.includes('CmdOrCtrl'), shiftKey: keys.includes('Shift') }
}

/** Each is given just after so many new picks, so nothing has been bred ahead. */
const ON_THE_GRID: [Command, number][] = [
  ['breed', 1],
  ['further', 1],
  ['similar', 1],
  ['drift', 1],
  ['surprise', 1],
  ['fresh', 1],
  ['reroll', 1],
  ['lock', 1],
  ['keep', 1],
  ['undo', 0],
  ['back', 0],
  ['forward', 0],
]
/** These open something over the grid, which has come once this is in it. */
const OVER_IT: [Command, number, string][] = [
  ['enlarge', 1, '.covering canvas'],
  ['genes', 1, '.covering [type=range]'],
  ['blend', 2, 'dialog canvas[data-work]'],
  ['export', 1, 'dialog canvas'],
  ['tree', 0, '.covering canvas'],
  ['collection', 0, '.covering canvas'],
  ['critics', 0, '.covering'],
  ['autopilot', 0, 'dialog [type=checkbox]'],
  ['show', 0, '.covering'],
  ['newProject', 0, 'dialog canvas'],
  ['home', 0, 'body:not(:has(.tile))'],
]

const pick = (app: App, count: number): Promise<void> =>
  app.page.evaluate((count) => {
    const chosen = [...document.querySelectorAll('.tile:not(:has(.parent)) .pick')].slice(-count)
    for (const tile of document.querySelectorAll<HTMLElement>('.tile .pick'))
      if (chosen.includes(tile) !== (tile.ariaPressed === 'true')) tile.click()
  }, count)

async function timeRound(app: App, style: string, isLarge: boolean): Promise<Record<string, number>> {
  const { page } = app
  const times: Record<string, number> = {}
  await page.keyboard.press('Control+N')
  let start = page.getByRole('dialog').getByRole('button', { name: style })
  await app.settled()
  if (style === 'Loops') start = await start.click().then(() => app.button('Start'))
  times['A new project'] = await start.evaluate(timeInput, [])
  if (isLarge) {
    await app.button('Options').click()
    await page.getByRole('slider', { name: /tiles/i }).fill(`${LIMITS.mostTiles}`)
    await page.keyboard.press('Escape')
    await app.settled()
  }
  await page.mouse.move(0, 0)
  await page.evaluate(() => (document.activeElement as HTMLElement).blur())
  times['A pick'] = await app.tiles.first().evaluate(timeInput, [])
  for (const [command, picks, result] of [...ON_THE_GRID, ...OVER_IT]) {
    if (picks) await pick(app, picks)
    times[commands[command].label] = await page.locator('body').evaluate(timeInput, [keyFor(command), result])
    const [complaint] = await page.getByRole('alert').allInnerTexts()
    if (complaint) throw new Error(`${command}: ${complaint}`)
    while (await page.locator('.covering, dialog').count()) await page.keyboard.press('Escape')
    await app.settled()
  }
  return times
}

async function timeActions(isLarge: boolean, rounds: number): Promise<App> {
  const app = await App.launch(scratchFolder())
  await app.settled()
  if (isLarge) await app.resize(2400, 1500)
  await app.page.evaluate(() => {
    globalThis.stalls = []
    new PerformanceObserver((list) =>
      globalThis.stalls.push(...list.getEntries().map(({ duration }) => [duration, globalThis.input])),
    ).observe({ type: 'longtask' })
  })
  const columns: Record<string, number>[][] = []
  for (const [at, { style }] of allSpecies.entries()) {
    columns[at] = []
    while (columns[at].length < rounds) columns[at].push(await timeRound(app, style, isLarge))
  }
  print('in ms', allSpecies.map(({ id }) => id).join(', '))
  for (const name of Object.keys(columns[0][0]))
    print(name, columns.map((column) => median(column.map((times) => times[name])).toFixed(0)).join(', '))
  const stalls: [number, string][] = await app.page.evaluate(() => globalThis.stalls)
  const longest = stalls
    .toSorted(([a], [b]) => b - a)
    .slice(0, 3)
    .map(([ms, input]) => `${ms} ms after "${input}"`)
  print('stalls of the page over 50 ms', [stalls.length, ...longest].join('; '))
  return app
}

export async function actions(): Promise<void> {
  const app = await timeActions(false, 3)
  await app.newProject(allSpecies[0].style)
  // The first backup and the critics' lessons are over by then.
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

export async function largeActions(): Promise<void> {
  await (await timeActions(true, 1)).electron.close()
}
