// The window over a library of 100,000 works, against one of 1,000.
import { join } from 'node:path'
import { App } from '../e2e/app.ts'
import { fillLibrary } from '../engine/testing/deep-library.ts'
import { testEngine } from '../engine/testing/library.ts'
import { Rig } from '../engine/testing/rig.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { cultivar, median, milliseconds, print } from './report.ts'
import { timeBreeding } from './window.ts'

const SIZES = [[85], [...Array(50).fill(75), 5000]]

async function libraries(): Promise<string[]> {
  const rig = new Rig()
  const stock = (await rig.breed('expression', 8, { count: 240 })).map(({ genome }) => genome)
  await rig.close()
  return SIZES.map((depths) => {
    const home = scratchFolder()
    fillLibrary(join(home, 'library.db'), 'expression', stock, depths)
    return home
  })
}

/** From a key, or from typing a search, until the frame in which everything on that screen is drawn. */
const untilDrawn = (app: App, screen: string, act: { key: string } | { search: string }): Promise<number> =>
  app.page.evaluate(
    async ([screen, act]) => {
      const start = performance.now()
      if ('key' in act) document.body.dispatchEvent(new KeyboardEvent('keydown', { ...act, bubbles: true }))
      else {
        const input = Object.assign(document.querySelector('[type=search]')!, { value: act.search })
        input.dispatchEvent(new Event('input', { bubbles: true }))
      }
      const within = (selector: string) => document.querySelector(`[aria-label="${screen}"] ${selector}`)
      do await new Promise(requestAnimationFrame)
      while (!within('[data-finished=true]') || within(':is([data-finished=false], [aria-busy=true])'))
      return performance.now() - start
    },
    [screen, act] as const,
  )

/** The longest frames while the map is dragged back through its history, 20 pixels a frame. */
const panning = (app: App): Promise<number> =>
  app.page.evaluate(async () => {
    const frames = []
    for (let last = performance.now(); frames.length < 180; last += frames.at(-1)!) {
      document.querySelector('[role=application]')!.dispatchEvent(new WheelEvent('wheel', { deltaX: -20 }))
      await new Promise(requestAnimationFrame)
      frames.push(performance.now() - last)
    }
    return frames.sort((a, b) => a - b)[170]
  })

async function sitting(home: string, round: number): Promise<Record<string, number>> {
  const start = performance.now()
  const app = await App.launch(home)
  await app.works()
  const times: Record<string, number> = { 'opening the app': performance.now() - start }
  const cache = round ? '' : ', with no thumbnails yet'
  times[`the tree${cache}`] = await untilDrawn(app, 'Family tree', { key: 't' })
  times[`a frame of panning, 95th centile${cache}`] = await panning(app)
  await app.page.keyboard.press('Escape')
  times[`the collection${cache}`] = await untilDrawn(app, 'Collection', { key: 'c' })
  times[`a search${cache}`] = await untilDrawn(app, 'Collection', { search: 'stud' })
  await app.page.keyboard.press('Escape')
  const steps = []
  for (let step = 0; step < 5; step++) {
    steps.push(await timeBreeding(app, 1 + step, 0))
    // Undoing the step and its pick leaves the same grid for the next.
    await app.page.keyboard.press('Control+Z')
    await app.page.keyboard.press('Control+Z')
    await app.settled()
  }
  await app.electron.close()
  return { ...times, 'a breeding step': median(steps) }
}

export async function largeLibrary(): Promise<void> {
  const homes = await libraries()
  const rounds: Record<string, number>[][] = []
  for (let round = 0; round < 6; round++)
    rounds.push([await sitting(homes[0], round), await sitting(homes[1], round)])
  for (const name of new Set(rounds.flatMap(([times]) => Object.keys(times)))) {
    const [small, large] = [0, 1].map((size) => median(rounds.flatMap((both) => both[size][name] ?? [])))
    print(name, `${(large / small).toFixed(2)}× (${large.toFixed(0)} ms against ${small.toFixed(0)})`)
  }

  const engines = homes.map((home) => testEngine(join(home, 'library.db')))
  const steps: number[][] = [[], []]
  for (let round = 0; round < 82; round++) {
    const { ask } = engines[round % 2]
    const { project, generation, tiles } = (await ask('resume', {}))!
    const start = performance.now()
    await ask('deal', { project: project.id, picks: [tiles[1].work], how: 'breed' })
    steps[round % 2].push(performance.now() - start)
    await ask('goTo', { generation: generation.id, picks: [] })
  }
  const [small, large] = steps.map(median)
  print(
    'a breeding step in the engine alone',
    `${(large / small).toFixed(2)}× (${large.toFixed(0)} ms against ${small.toFixed(0)})`,
  )
  await engines[0].close()

  const [here, there] = [engines[1], testEngine()]
  print('works in the large library', `${here.rows('SELECT count(*) FROM works')}`)
  const [project, path] = [SIZES[1].length, join(scratchFolder(), 'deep.cultivarproject')]
  for (const [name, step] of Object.entries({
    'a surprise': () => here.ask('deal', { project, picks: [], how: 'surprise' }),
    duplicating: () => here.ask('duplicateProject', { project }),
    exporting: () => here.ask('exportProject', { project, path }),
    importing: () => there.ask('importProject', { path }),
    erasing: () =>
      there.ask('binProject', { project: 1, isBinned: true }).then(() => there.ask('emptyBin', {})),
  })) {
    const start = performance.now()
    await step()
    print(`${name}, 5,000 generations deep`, `${((performance.now() - start) / 1000).toFixed(1)} s`)
  }
  await Promise.all([here.close(), there.close()])
}

export function longRuns(): void {
  for (const [species, judge] of [
    ['cppn', 'complexity'],
    ['expression', 'novelty'],
    ['biomorph', 'fractal-dimension'],
  ]) {
    const [short, long] = [50, 500].map((generations) => {
      const options = {
        species,
        judge,
        generations,
        population: 40,
        seed: 5,
        library: join(scratchFolder(), 'library.db'),
      }
      return milliseconds(() =>
        cultivar(
          'evolve',
          '--json',
          ...Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]),
        ),
      )
    })
    print(
      `${species} by ${judge}, 500 generations over 50`,
      `${(long / short).toFixed(1)}× (${(long / 1000).toFixed(1)} s)`,
    )
  }
}
