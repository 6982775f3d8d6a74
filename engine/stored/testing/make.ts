// Stores a small library and a file of each format as this version writes them, with an account of each.
// `node scripts/run.js engine/stored/testing/make.ts format-2` adds a set. An existing set is never remade.
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { allSpecies } from '../../species/index.ts'
import { fileWith, photograph } from '../../testing/files.ts'
import { testEngine } from '../../testing/library.ts'
import { scratchFolder } from '../../testing/scratch.ts'
import { accountOf } from './account.ts'

const set = join(import.meta.dirname, '../golden', process.argv[2])
const [files, accounts] = ['files', 'accounts'].map((name) => join(set, name))
for (const folder of [set, files, accounts]) mkdirSync(folder)
const { ask, close, path: library } = testEngine()
const EXPORTS = { expression: ['png'], program: ['tiff'], biomorph: ['svg'], music: ['mid'] }

async function until(isSo): Promise<void> {
  while (!(await isSo())) await delay(50)
}

async function exportWork(work: number, name: string, format: string): Promise<void> {
  const options = {
    format,
    embedGenome: true,
    ...(/png|tiff/.test(format) && { size: { width: 48, height: 32 } }),
  }
  await ask('queueExport', { works: [work], options, path: join(files, `${name}.${format}`) })
  await until(async () => (await ask('exportQueue', {})).jobs.every(({ state }) => state === 'done'))
}

async function addProject(species: string): Promise<number> {
  const settings = { tiles: 4, aspect: 1.5, animated: species === 'program' }
  let grid = await ask('newProject', { species, settings })
  const project = grid.project.id
  if (species === 'expression')
    ({ grid } = await ask('openFiles', { paths: [fileWith('garden.png', photograph('png'))], project }))
  const picks = [grid.tiles[1].work, grid.tiles[3].work]
  const { tiles } = await ask('deal', { project, picks, how: 'breed' })
  const { work } = tiles.findLast(({ isParent }) => !isParent)
  await ask('keep', { work, kept: true })
  await ask('rate', { work, stars: 4 })
  await ask('label', { work, title: `Étude “${species}”`, tags: ['early', species], notes: 'One\ntwo' })
  await ask('frame', { work, framing: { x: 0.1, y: -0.1, zoom: 1.25 } })
  for (const format of ['cultivar', ...(EXPORTS[species] ?? [])]) await exportWork(work, species, format)
  await ask('goTo', { generation: grid.generation.id })
  await ask('deal', { project, picks: picks.slice(1), how: 'breed' })
  return project
}

async function addRun(project: number): Promise<void> {
  const judges = [{ kind: 'measure', id: 'contrast' }]
  const run = await ask('startRun', { project, starters: [], judges, generations: 2, population: 4 })
  await until(async () => (await ask('watchRun', { run, after: 0 })).status !== 'running')
}

async function addCritic(): Promise<void> {
  const { written } = await ask('newFiles', { species: 'cppn', count: 16, seed: 1, out: scratchFolder() })
  const path = fileWith(
    'Rated.csv',
    ['file,rating', ...written.map((file, at) => `${file},${at % 5}`)].join('\n'),
  )
  await ask('saveCritic', {
    critic: (await ask('addCritic', { path })).critic,
    path: join(files, 'rated.critic'),
  })
}

async function addShow(): Promise<void> {
  const plan = {
    id: 'lobby',
    name: 'Lobby',
    species: 'cppn',
    population: 6,
    pace: 5,
    turn: 10,
    sensors: { keys: { a: 1 } },
  }
  const path = await ask('saveShow', { plan, path: join(scratchFolder(), 'lobby.json'), pin: '2468' })
  await ask('runShow', { path, began: Date.now(), speed: 100, screens: [{ width: 640, height: 480 }] })
  for (let step = 0; step < 160; step++) {
    const { panels } = await ask('wall', { display: 0, showing: [], isTesting: false })
    await ask('wall', { display: 0, showing: [panels[0].work], isTesting: false })
    await ask('sense', { sensor: 'keys', zones: { a: 1 - (step % 2) } })
    await delay(200)
  }
  copyFileSync(await ask('saveBundle', {}), join(files, 'lobby.cultivarshow'))
  copyFileSync(path, join(files, 'lobby.json'))
}

await ask('setArtist', { artist: 'A. Breeder' })
await ask('savePreset', { name: 'Postcard', options: { format: 'jpg', size: { width: 1748, height: 1240 } } })
const projects = []
for (const { id } of allSpecies) projects.push(await addProject(id))
await addRun(projects[2])
await ask('exportProject', { project: projects[0], path: join(files, 'garden.cultivarproject') })
await ask('binProject', { project: await ask('duplicateProject', { project: projects[3] }), isBinned: true })
await addCritic()
await addShow()
await close()
copyFileSync(library, join(files, 'library.db'))

for (const name of readdirSync(files)) {
  const { account, sheet } = await accountOf(files, name)
  writeFileSync(join(accounts, `${name}.json`), `${JSON.stringify(account)}\n`)
  if (account.works.length > 0) writeFileSync(join(accounts, `${name}.png`), sheet)
}
