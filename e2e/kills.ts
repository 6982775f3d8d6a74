// Kills Cultivar's processes at random moments, and after each kill looks for anything lost.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { Random } from '../engine/evolution/random.ts'
import { checkLibrary } from '../engine/library/check.ts'
import { fillLibrary } from '../engine/testing/deep-library.ts'
import { testEngine } from '../engine/testing/library.ts'
import { Rig } from '../engine/testing/rig.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { App, root } from './app.ts'
import { rowsIn, showFile } from './show.ts'

const PROCESSES = ['Cultivar engine', 'Browser', 'Tab', 'GPU']
const IMPORTED_GRIDS = 150

interface Trial {
  home: string
  random: Random
  victim: string
  /** Files to import, and to export into. */
  parcel: string
  out: string
}

/** Notes every work that the page puts on screen, acts, and kills. Gives what is missing from the library. */
async function inWindow(
  { home, random, victim }: Trial,
  args: string[],
  act: (app: App) => Promise<number>,
): Promise<string[]> {
  const app = await App.launch(home, ...args)
  const shown = new Set<number>()
  app.page.on('console', (message) => shown.add(Number(message.text().match(/^shown (\d+)/)?.[1] ?? 0)))
  await app.page.locator('canvas[data-work]').first().waitFor({ state: 'attached' })
  await app.page.evaluate(() =>
    new MutationObserver((changes) => {
      for (const { target } of changes) console.log(`shown ${(target as HTMLElement).dataset.work}`)
    }).observe(document.body, { subtree: true, attributeFilter: ['data-work'] }),
  )
  await delay(random.between(0, await act(app)))
  await app.kill(victim)
  // What survives carries on for a moment, and then the power goes.
  if (victim !== 'Browser') await delay(random.between(0, 600))
  const { pid, exitCode, signalCode } = app.electron.process()
  const ended = exitCode === null && signalCode === null && once(app.electron.process(), 'exit')
  spawnSync('kill', ['-KILL', '--', `-${pid}`])
  await ended
  const stored = new Set([0, ...rowsIn(home, 'SELECT work FROM members').map(({ work }) => work)])
  return [...shown].filter((work) => !stored.has(work)).map((work) => `work ${work} was shown, and is lost`)
}

const activities: Record<string, (trial: Trial) => Promise<string[]>> = {
  breeding: (trial) =>
    inWindow(trial, [], async ({ page }) => {
      await page.evaluate(() =>
        setInterval(() => {
          if (document.querySelector('[aria-busy=true]')) return
          document.querySelectorAll<HTMLElement>('.tile .pick')[3]?.click()
          document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }))
        }, 120),
      )
      return 1200
    }),

  autopilot: (trial) =>
    inWindow(Object.assign(trial, { home: scratchFolder() }), [], async (app) => {
      await app.page.keyboard.press('Control+Shift+A')
      await app.button('Start').click()
      return 2500
    }),

  async import(trial) {
    const faults = await inWindow(Object.assign(trial, { home: scratchFolder() }), [], async (app) => {
      await app.drop(trial.parcel)
      return 700
    })
    const [{ count }] = rowsIn(
      trial.home,
      'SELECT coalesce(max(number), 0) AS count FROM generations WHERE project > 1',
    )
    return count === 0 || count === IMPORTED_GRIDS
      ? faults
      : [...faults, `${count} grids of an import are there`]
  },

  async export(trial) {
    const faults = await inWindow(trial, [], async (app) => {
      await app.startExport(join(trial.out, `${trial.random.whole(0, 1e9)}.png`), {
        Width: 2000,
        Height: 2000,
      })
      return 1200
    })
    const files = readdirSync(trial.out).filter((name) => name.endsWith('.png'))
    const torn = files.filter((name) => spawnSync('pngcheck', [join(trial.out, name)]).status !== 0)
    return [...faults, ...torn.map((name) => `${name} is not whole`)]
  },

  show: (trial) =>
    inWindow(
      trial,
      [
        'gallery',
        existsSync(join(trial.home, 'show.json'))
          ? join(trial.home, 'show.json')
          : showFile(trial.home, { turn: 10 }),
        '--speed=60',
      ],
      async () => 2000,
    ),

  async 'the command line'({ home, random }) {
    const words =
      'evolve --species cppn --judge contrast --population 20 --generations 500 --json --library'.split(' ')
    const run = spawn(
      process.execPath,
      [join(root, 'out/main/cli.cjs'), ...words, join(home, 'library.db')],
      { stdio: ['ignore', 'pipe', 'inherit'] },
    )
    let output = ''
    run.stdout.on('data', (text) => (output += text))
    await once(run.stdout, 'data')
    await delay(random.between(0, 500))
    run.kill('SIGKILL')
    await once(run, 'close')
    const reported = output.split('\n').length - 1
    const [{ stored }] = rowsIn(
      home,
      'SELECT count(*) AS stored FROM run_steps WHERE run = (SELECT max(id) FROM runs)',
    )
    return stored >= reported ? [] : [`${reported} generations were reported, and ${stored} stored`]
  },
}

async function projectFile(): Promise<string> {
  const [rig, path] = [new Rig(), join(scratchFolder(), 'library.db')]
  fillLibrary(
    path,
    'cppn',
    (await rig.breed('cppn', 1)).map(({ genome }) => genome),
    [IMPORTED_GRIDS],
  )
  const engine = testEngine(path)
  const parcel = await engine.ask('exportProject', { project: 1, path })
  await Promise.all([rig.close(), engine.close()])
  return parcel
}

/** Goes through every activity in turn, and each round kills another process. Gives a line for each fault. */
export async function killAtRandom(count: number, seed: number): Promise<string[]> {
  const [home, out, parcel, random] = [
    scratchFolder(),
    scratchFolder(),
    await projectFile(),
    new Random(seed),
  ]
  const all = Object.entries(activities)
  const faults: string[] = []
  for (let kill = 0; kill < count; kill++) {
    const [name, activity] = all[kill % all.length]
    const victim = PROCESSES[(Math.floor(kill / all.length) + (kill % all.length)) % PROCESSES.length]
    const trial = { home, out, parcel, random, victim }
    const found = [...(await activity(trial)), ...checkLibrary(join(trial.home, 'library.db')).faults]
    faults.push(...found.map((fault) => `kill ${kill}, of ${victim} during ${name}: ${fault}`))
  }
  return faults
}
