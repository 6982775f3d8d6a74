import { afterAll, expect, test } from 'vitest'
import { SELECTIONS, WAYS } from '../api/autopilot.ts'
import { likeness } from '../judges/likeness.ts'
import { plainView } from '../phenotype/view.ts'
import { biomorph } from '../species/biomorph/index.ts'
import { allSpecies } from '../species/index.ts'
import { testEngine } from '../testing/library.ts'
import { swatches } from '../testing/swatches.ts'

const engine = testEngine()
const { ask, rows } = engine
afterAll(engine.close)

const COMPLEXITY = [{ kind: 'measure', id: 'complexity' }]
const USUAL = { species: 'cppn', judges: COMPLEXITY, population: 16, generations: 6, seed: 1 }
const draw = (work) => ask('draw', { work, view: plainView({ width: 64, height: 64 }) })
const watch = (run, more = {}, { ask } = engine) => ask('watchRun', { run, after: 0, ...more })
const works = (grid) => grid.tiles.map(({ work }) => work)
const figures = ({ steps }) => steps.map(({ best, mean, diversity }) => [best, mean, diversity])

async function evolve(changes = {}, on = engine) {
  const run = await on.ask('evolve', { ...USUAL, ...changes })
  while ((await on.ask('stepRun', { run })).status === 'running');
  return { run, ...(await watch(run, { withMap: true }, on)) }
}

async function until(run, isDone, on = engine) {
  await expect.poll(async () => isDone(await watch(run, {}, on)), { timeout: 60_000 }).toBe(true)
  return watch(run, {}, on)
}

test.each(allSpecies.map(({ id }) => id))(
  'a run of %s climbs its usual judges and ends in a full grid',
  async (species) => {
    const { usual, measures } = await ask('judges', { species })
    expect(measures.every(({ source }) => /\d{4}$/.test(source))).toBe(true)
    const judges = usual.filter((id) => id !== 'novelty').map((id) => ({ kind: 'measure', id }))
    const { steps, grid, status } = await evolve({ species, judges, generations: 4, population: 24 })
    expect(status).toBe('finished')
    expect(steps.map(({ evaluated }) => evaluated)).toEqual([24, 24, 24, 24])
    expect(steps[3].mean).toBeGreaterThan(steps[0].mean)
    expect(new Set(works(grid)).size).toBe(12)
  },
)

test.each([...WAYS.map((way) => ({ way })), ...SELECTIONS.map((selection) => ({ selection }))])(
  '%j improves, and never loses its best',
  async (search) => {
    const { steps } = await evolve(search)
    const bests = steps.map(({ best }) => best)
    expect(bests).toEqual(bests.toSorted((a, b) => a - b))
    expect(steps.at(-1).mean).toBeGreaterThan(steps[0].mean)
  },
)

test('a run stores what was shown and all its ancestors, names its judge, and drops the other losers', async () => {
  const { grid } = await evolve({ population: 40, generations: 15 })
  const count = (sql) => rows(sql, grid.project.id)[0][0]
  expect(count('SELECT count(*) FROM works WHERE project = ?')).toBeLessThan((40 * 15) / 3)
  expect(count('SELECT count(*) FROM generations WHERE project = ?')).toBe(15)
  expect(
    count(
      "SELECT count(*) FROM works WHERE project = ? AND variation <> 'founder' AND id NOT IN (SELECT work FROM parents)",
    ),
  ).toBe(0)
  expect(rows('PRAGMA foreign_key_check')).toEqual([])
  expect((await ask('describe', { work: works(grid)[0] })).judge).toBe('autopilot: Complexity')
  expect(new Set(grid.ancestors.map(({ judge }) => judge))).toEqual(new Set(['autopilot: Complexity']))

  const pictures = await Promise.all(works(grid).map(draw))
  const nearest = Math.max(...pictures.flatMap((a, at) => pictures.slice(0, at).map((b) => likeness(a, b))))
  expect(nearest).toBeLessThan(0.92)
})

test('a picture, a critic and weights each pull the run their way', async () => {
  const { table, all } = swatches(30, 1)
  const bluest = all.reduce((a, b) => (b.redness < a.redness ? b : a))
  const { critic } = await ask('addCritic', { path: table })
  async function redness(forCritic, forPicture) {
    const judges = [
      { kind: 'critic', source: critic, weight: forCritic },
      { kind: 'likeness', path: bluest.path, weight: forPicture },
    ]
    const { data } = await draw(works((await evolve({ judges, population: 24, generations: 8 })).grid)[0])
    return data.reduce((sum, value, at) => sum + [value, 0, -value, 0][at % 4], 0) / 64 ** 2
  }
  expect(await redness(20, 1)).toBeGreaterThan(30)
  expect(await redness(1, 20)).toBeLessThan(-30)
})

test('coevolution needs kept works, and brings the population toward them', async () => {
  const judges = [{ kind: 'rivals' }]
  await expect(evolve({ judges })).rejects.toThrow('at least 3 kept works, and there are 0')
  const palette = ['#000000', '#004000', '#00c000']
  const greens = await ask('newProject', { species: 'cppn', settings: { palette } })
  for (const work of works(greens)) await ask('keep', { work, kept: true })
  const { run, grid } = await evolve({ judges, population: 30, generations: 16 })
  async function greenness(grid) {
    const pictures = await Promise.all(works(grid).map(draw))
    return (
      pictures
        .flatMap(({ data }) => [...data])
        .reduce((sum, value, at) => sum + [-value, 2 * value, -value, 0][at % 4], 0) /
      64 ** 2 /
      12
    )
  }
  expect(await greenness(grid)).toBeGreaterThan((await greenness((await watch(run, { step: 1 })).grid)) + 20)
  const { contest } = JSON.parse(rows('SELECT state FROM run_states WHERE run = ?', run)[0][0])
  expect(contest.archive.length).toBeGreaterThan(1)
})

test('a run that is paused, or cut off by a restart, goes on just as if it had not been, on any number of threads', async () => {
  const course = { judges: [...COMPLEXITY, { kind: 'novelty' }], population: 12, generations: 40, seed: 5 }
  const whole = await evolve(course)
  const first = testEngine(undefined, 1)
  const { project } = await first.ask('newProject', { species: 'cppn', settings: {} })
  const run = await first.ask('startRun', { project: project.id, starters: [], ...course })
  await until(run, ({ steps }) => steps.length > 0, first)
  await first.ask('pauseRun', { run })
  expect((await watch(run, {}, first)).status).toBe('paused')
  await first.ask('resumeRun', { run })
  await first.close()

  const second = testEngine(first.path)
  expect((await second.ask('resume', {})).run).toEqual({ id: run, status: 'running' })
  const pieced = await until(run, ({ status }) => status === 'finished', second)
  await second.close()
  expect(figures(pieced)).toEqual(figures(whole))
})

test('a run is a branch that leaves the person’s grid alone until they take over, at any generation', async () => {
  const own = await ask('newProject', { species: 'cppn', settings: {} })
  const project = own.project.id
  const run = await ask('startRun', {
    ...USUAL,
    project,
    starters: works(own).slice(0, 2),
    generations: 5000,
  })
  await until(run, ({ steps }) => steps.length > 3)
  expect(works(await ask('openProject', { project }))).toEqual(works(own))
  const { grid } = await watch(run, { step: 2 })
  const taken = await ask('takeOver', { run, generation: grid.generation.id })
  expect(taken).toMatchObject({ generation: { number: 3 }, run: { status: 'paused' } })
  const bred = await ask('deal', { project, picks: [works(taken)[1]], how: 'breed' })
  expect(bred.ancestors.map(({ judge }) => judge).slice(-2)).toEqual(['autopilot: Complexity', 'artist'])
  await expect(ask('takeOver', { run, generation: own.generation.id })).rejects.toThrow('not from this run')
})

test.each([
  ['colour', 'shape'],
  ['shape', 'colour'],
])('a run in a project whose %s is locked varies only %s', async (locked, free) => {
  const own = await ask('newProject', { species: 'biomorph', settings: { locked: [locked] } })
  const project = own.project.id
  const run = await ask('startRun', { ...USUAL, project, starters: works(own) })
  await until(run, ({ status }) => status === 'finished')
  const used = rows("SELECT variation FROM works WHERE project = ? AND judge LIKE 'autopilot%'", project)
  const names = used.flat().flatMap((variation) => variation.split(', '))
  const aspects = biomorph.variations.filter(({ name }) => names.includes(name)).map(({ aspect }) => aspect)
  expect(new Set(aspects)).toEqual(new Set([free]))
})

test('without a number of generations a run stops at a plateau, and can be asked to go on', async () => {
  const { run, status, steps } = await evolve({
    generations: undefined,
    limit: 5000,
    population: 4,
    judges: [{ kind: 'measure', id: 'symmetry' }],
  })
  expect(status).toBe('plateau')
  await ask('resumeRun', { run })
  expect((await until(run, ({ status }) => status === 'finished')).steps).toHaveLength(2 * steps.length)
})

test('any work on a map can be bred from', async () => {
  const { run, map, grid, axes } = await evolve({ way: 'map-elites', population: 40 })
  expect(axes.map(({ id }) => id)).toHaveLength(2)
  const { work } = map.flat().find((cell) => cell && !works(grid).includes(cell.work))
  const bred = await ask('takeOver', { run, generation: grid.generation.id, work })
  expect(bred.tiles.filter(({ isParent }) => isParent).map((tile) => tile.work)).toEqual([work])
  expect(bred.tiles).toHaveLength(12)
})

test.each([
  [{ judges: [] }, 'a run needs a judge'],
  [{ judges: [{ kind: 'measure', id: 'consonance' }] }, 'choose complexity,'],
  [{ species: 'music', judges: [{ kind: 'likeness', path: 'a.png' }] }, 'music cannot resemble a picture'],
  [{ judges: [{ kind: 'likeness', path: 'missing.png' }] }, 'missing.png: no such file'],
  [{ population: 1001 }, 'from 4 to 1000'],
  [{ way: 'map-elites', axes: ['detail', 'detail'] }, 'axes are two of'],
])('%j is refused, and starts no project', async (changes, cause) => {
  const before = rows('SELECT count(*) FROM projects')
  await expect(evolve(changes)).rejects.toThrow(cause)
  expect(rows('SELECT count(*) FROM projects')).toEqual(before)
})
