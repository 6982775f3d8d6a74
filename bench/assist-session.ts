// One simulated artist breeds in a library of their own, through the same requests as the window.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Ask, Grid } from '../engine/api.ts'
import { startEngine } from '../engine/engine.ts'
import { Random, seedFrom } from '../engine/evolution/random.ts'
import { Database } from '../engine/library/database.ts'
import { addProject } from '../engine/library/projects.ts'
import { speciesById } from '../engine/species/index.ts'
import { draftProject } from '../engine/studio/settings.ts'
import { apart, favourite, inclined, seeking, traitsOf, type Traits } from '../engine/testing/artists.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { Pool } from '../engine/workers/pool.ts'

/** Outlives the engines that use it, since threads take seconds to warm up. */
export class SharedPool extends Pool {
  constructor() {
    super(join(import.meta.dirname, '../engine/workers/worker.ts'), 1)
  }

  override async close(): Promise<void> {}

  end(): Promise<void> {
    return super.close()
  }
}

export type Taste = 'seeking' | 'inclined' | 'random'

export interface Sitting {
  species: string
  seed: number
  taste: Taste
  isAssisted: boolean
  /** How many picks the artist has already made in another project, which the critic has learned from. */
  earlier?: number
}

export interface Step {
  /** The artist's true liking for the work picked. */
  level: number
  /** Of the grid that the pick bred: the mean distance between two of its tiles, in traits. */
  diversity: number
  /** Whether the critic claimed skill once it had learned from this pick. */
  hasSkill: boolean
  /** The processor time that breeding that grid took. */
  seconds: number
}

function diversityOf(tiles: Traits[]): number {
  const gaps = tiles.flatMap((tile, at) => tiles.slice(0, at).map((other) => apart(tile, other)))
  return gaps.reduce((sum, gap) => sum + gap) / gaps.length
}

/** Projects with seeds of their own, so that a sitting is the same whatever ran before it. */
function prepare(path: string, { species, seed }: Sitting): Record<'hidden' | 'past' | 'project', number> {
  const db = new Database(path)
  const add = (name: string, tiles: number): number =>
    addProject(db, { ...draftProject(name, species, { tiles }), seed: seedFrom(name, seed) })
  const projects = { hidden: add('hidden', 4), past: add('past', 12), project: add('bred', 12) }
  db.close()
  return projects
}

async function breed(
  ask: Ask,
  { species, seed, taste, isAssisted, earlier = 0 }: Sitting,
  { hidden, past, project }: ReturnType<typeof prepare>,
  isOver: (steps: Step[]) => boolean,
): Promise<Step[]> {
  const { kind } = speciesById(species)
  const found = (project: number): Promise<Grid> => ask('deal', { project, picks: [], how: 'fresh' })
  const look = ({ tiles }: Grid): Promise<Traits[]> =>
    Promise.all(tiles.map(({ work }) => traitsOf(ask, kind, work)))
  const liking =
    taste === 'seeking'
      ? seeking((await look(await found(hidden)))[0])
      : taste === 'inclined'
        ? inclined(seed)
        : (): number => 0
  if (isAssisted && earlier) {
    const whim = new Random(seedFrom('earlier whim', seed))
    for (let grid = await found(past), pick = 0; pick < earlier; pick++) {
      const { work } = grid.tiles[favourite(whim, (await look(grid)).map(liking))]
      grid = await ask('deal', { project: past, picks: [work], how: 'breed' })
      await ask('critics', { species })
    }
  }
  const random = new Random(seedFrom('whim', seed))
  let grid = await found(project)
  let tiles = await look(grid)
  if (isAssisted) {
    const [critic] = await ask('critics', { species })
    await ask('configure', { project, settings: { assist: critic.id } })
  }

  const steps: Step[] = []
  while (!isOver(steps)) {
    const likings = tiles.map(liking)
    const at = favourite(random, likings)
    const start = process.cpuUsage()
    grid = await ask('deal', { project, picks: [grid.tiles[at].work], how: 'breed' })
    const { user, system } = process.cpuUsage(start)
    tiles = await look(grid)
    // A person looks at a grid for longer than the critic takes to learn.
    const hasSkill = isAssisted && (await ask('critics', {}))[0].skill.verdict === 'has skill'
    steps.push({
      level: likings[at],
      diversity: diversityOf(tiles),
      hasSkill,
      seconds: (user + system) / 1e6,
    })
  }
  return steps
}

export async function sit(
  pool: SharedPool,
  sitting: Sitting,
  isOver: (steps: Step[]) => boolean,
): Promise<Step[]> {
  const folder = scratchFolder()
  const path = join(folder, 'library.db')
  const projects = prepare(path, sitting)
  const engine = startEngine(pool, () => Promise.reject(new Error('nothing is played')), path)
  try {
    return await breed(engine.ask, sitting, projects, isOver)
  } finally {
    await engine.close()
    rmSync(folder, { recursive: true })
  }
}
