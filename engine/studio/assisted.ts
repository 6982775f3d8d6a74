// Assist: the nursery breeds many more than usual, and a critic fills the grid. All are the parents' own children.
// Until the critic has shown skill it has no say, and the grid is merely spread widely, which teaches it sooner.
import { Random, seedFrom } from '../evolution/random.ts'
import { opinionOf } from '../judges/critic/critic.ts'
import { assist, verdictsOn, type Sighting } from '../judges/critic/index.ts'
import { lensFor } from '../phenotype/descriptor/lens.ts'
import type { Phenotype } from '../phenotype/types.ts'
import { speciesById } from '../species/index.ts'
import { describe, type Portrait } from '../workers/describing.ts'
import type { Hatchling, Look } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import type { Hatchery } from './hatchery.ts'
import type { Brood } from './nursery.ts'
import { CHILDREN_EACH, choose, senseFor } from './screening.ts'

/** A grid that the person chose from. Each work is given by its row, if it has been described already. */
export interface PastGrid {
  works: (Float32Array | Portrait)[]
  picked: number[]
}

/** As many as two cores grow and describe in a third of a second or so; forms take three times that. */
const CANDIDATES: Record<Phenotype['kind'], number> = { field: 160, drawing: 160, score: 100, mesh: 48 }
/** Spreading a grid takes a smaller share of them. */
const SPREADING = 0.5
const FEWEST_EACH = 4

export async function assisted(
  painter: Painter,
  hatch: Hatchery['hatch'],
  brood: Brood,
  looks: Promise<Look[]>,
  ticket: Ticket,
): Promise<Hatchling[]> {
  const { species, aspect, taste, history = [], count, seed } = brood
  const sense = senseFor(species)
  const { kind } = speciesById(species)
  const lens = taste?.lens ?? lensFor(kind, 'quick')
  const rowsOf = (works: PastGrid['works']): Promise<Float32Array[]> =>
    Promise.all(
      works.map((work) => (work instanceof Float32Array ? work : describe(painter, work, lens, ticket))),
    )
  const total = Math.max(CANDIDATES[kind], FEWEST_EACH * count) * (taste ? 1 : SPREADING)
  const [parents, parentRows, past, born] = await Promise.all([
    looks,
    rowsOf(brood.parents.map((genome) => ({ species, genome, aspect }))),
    Promise.all(
      history.map(async ({ works, picked }): Promise<Sighting> => ({ rows: await rowsOf(works), picked })),
    ),
    hatch(total, lens),
  ])
  const judged = born.map((hatchling) => sense.judge(hatchling, parents, brood))
  const sound = judged.flatMap(({ sound, hatchling }) => (sound ? hatchling : []))
  const rows = [...sound.map(({ row }) => row!), ...parentRows]
  const grids = past.length ? past : [{ rows: born.map(({ row }) => row!), picked: [] }]
  const ordinary = choose(sense, judged.slice(0, CHILDREN_EACH * count), count, parents, brood)
  const chosen = assist(count, {
    hunch: await painter.pool.run('hunch', { grids, lens, seed }, ticket),
    rows,
    parents: parents.length,
    verdicts: taste && verdictsOn(taste, rows),
    ordinary: [...sound.keys()].filter((at) => ordinary.includes(sound[at])),
    areTwins: (a, b) => sense.isCopy(sound[a], sound[b], brood),
    random: new Random(seedFrom(seed, 'surprise')),
  }).map((at) => sound[at])
  const rest = judged.filter(({ hatchling }) => !chosen.includes(hatchling))
  const all = [...chosen, ...choose(sense, rest, count - chosen.length, [...parents, ...chosen], brood)]
  // In the critic's order they would tell the person which to pick.
  return all
    .sort((a, b) => a.seed - b.seed)
    .map((hatchling) => ({ ...hatchling, opinion: taste && opinionOf(taste.committee, hatchling.row!) }))
}
