// Opens any stored file as a person would, and gives an account of everything in it, with its pictures.
import { hash } from 'node:crypto'
import { cpSync } from 'node:fs'
import { extname, join } from 'node:path'
import { skia } from '../../phenotype/canvas.ts'
import { plainView } from '../../phenotype/view.ts'
import { digestOf } from '../../testing/golden.ts'
import { testEngine } from '../../testing/library.ts'
import { scratchFolder } from '../../testing/scratch.ts'

export const [SIDE, ACROSS] = [48, 12]

/** An engine beside a copy of the stored files, on the library among them if it is asked for. */
export function engineBeside(stored: string, library = 'new.db') {
  const folder = scratchFolder()
  cpSync(stored, folder, { recursive: true })
  return { ...testEngine(join(folder, library)), folder }
}

/** Every grid that Back, Forward and the branches can reach. */
async function gridsOf(ask, project: number) {
  const grids = new Map()
  const waiting = [(await ask('openProject', { project })).generation.id]
  for (const id of waiting) {
    if (!id || grids.has(id)) continue
    const { generation, tiles, branches } = await ask('goTo', { generation: id })
    grids.set(id, { number: generation.number, cause: generation.cause, tiles })
    waiting.push(generation.previous, generation.next, ...branches.map((branch) => branch.generation))
  }
  await ask('goTo', { generation: waiting[0] })
  return [...grids.values()]
}

async function contentsOf({ ask, rows }) {
  const { projects: live, binned, shows } = await ask('home', {})
  const projects = []
  for (const { id } of live) {
    const { project, run } = await ask('openProject', { project: id })
    const steps = run && (await ask('watchRun', { run: run.id, after: 0 })).steps
    projects.push({ ...project, run, steps, grids: await gridsOf(ask, id) })
  }
  const kept = await ask('findKept', {})
  const facts = {
    projects: projects.sort((a, b) => a.id - b.id),
    binned: binned.map(({ name }) => name),
    shows: shows.map(({ name, visits, works }) => ({ name, visits, works })),
    kept,
    tags: await ask('tags', {}),
    critics: (await ask('critics', {})).flatMap(({ name, follows, skill }) =>
      follows ? [] : { name, skill },
    ),
    presets: (await ask('exportPresets', {})).filter(({ name }) => name === 'Postcard'),
  }
  return { facts, works: rows('SELECT id FROM works ORDER BY id').flat() }
}

async function open(engine, path: string) {
  const { ask, folder } = engine
  switch (extname(path)) {
    case '.db':
      return contentsOf(engine)
    case '.cultivarproject':
      return ask('importProject', { path }).then(() => contentsOf(engine))
    case '.cultivarshow':
      return ask('mergeShow', { path }).then(() => contentsOf(engine))
    case '.json':
      return { facts: (await ask('openShow', { path })).plan, works: [] }
    case '.critic': {
      const paths = ['expression', 'program', 'cppn'].map((species) => join(folder, `${species}.cultivar`))
      const { scores } = await ask('scoreFiles', { critic: path, paths })
      return { facts: scores.map(({ score }) => score.toFixed(2)), works: [] }
    }
    default: {
      // Its children are bred afresh, and may differ.
      const { grid, failures } = await ask('openFiles', { paths: [path], project: null })
      return { facts: { failures }, works: [grid.tiles.find(({ variation }) => variation === 'opened').work] }
    }
  }
}

/** Skia may smooth lines differently one day, so only what it does not draw is held to the byte. */
async function digestFor(ask, work: number, kind: string, picture: Uint8ClampedArray) {
  if (kind === 'field') return hash('sha1', picture)
  return kind === 'drawing' ? null : digestOf({ kind, ...(await ask(kind, { work })) })
}

export async function accountOf(stored: string, name: string) {
  const engine = engineBeside(stored, name.endsWith('.db') ? name : undefined)
  const { ask } = engine
  const opened = await open(engine, join(engine.folder, name))
  const sheet = skia().createCanvas(SIDE * ACROSS, SIDE * Math.ceil((opened.works.length || 1) / ACROSS))
  const works = []
  for (const [at, work] of opened.works.entries()) {
    const { title, species, kind, aspect, framing, parents, judge, stars, labels } = await ask('describe', {
      work,
    })
    const view = {
      ...plainView({ width: SIDE, height: SIDE }, 2),
      framing,
      phase: kind === 'field' ? 0.3 : 0,
    }
    const { data } = await ask('draw', { work, view })
    const [left, top] = [at % ACROSS, Math.floor(at / ACROSS)].map((place) => place * SIDE)
    sheet.getContext('2d').putImageData(new (skia().ImageData)(data, SIDE, SIDE), left, top)
    const digest = await digestFor(ask, work, kind, data)
    works.push({ title, species, aspect, framing, parents, judge, stars, labels, digest })
  }
  await engine.close()
  return {
    account: JSON.parse(JSON.stringify({ facts: opened.facts, works })),
    sheet: sheet.encodeSync('png'),
  }
}
