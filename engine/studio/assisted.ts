// Assist: the nursery breeds many more than usual, and a critic fills most of the grid. All are the parents' own
// children. Breeding on from the critic's favourites would compound its errors.
import type { Taste } from '../judges/critic/critic.ts'
import { assist } from '../judges/critic/index.ts'
import type { Phenotype } from '../phenotype/types.ts'
import { speciesById } from '../species/index.ts'
import type { Hatchling, Look } from '../workers/nursery-jobs.ts'
import type { Brood } from './nursery.ts'
import { choose, senseFor } from './screening.ts'

/** As many as two cores grow and describe in half a second or so; forms take twice that. */
const CANDIDATES: Record<Phenotype['kind'], number> = { field: 240, drawing: 240, score: 120, mesh: 72 }
/** Among so many pictures the safest bets are all but twins of the parent, so variety needs more say. */
const LENIENCY: typeof CANDIDATES = { field: 0.3, drawing: 0.3, score: 0.06, mesh: 0.06 }
/** Founders have no parent to be twins of. */
const FOUNDERS_LENIENCY = 0.06
const FEWEST_EACH = 4
/** In the nursery's `enough`. Looking for a copy is slow, so only candidates this near are examined. */
const SUSPECT = 0.25

export type Hatch = (count: number, taste?: Taste) => Promise<Hatchling[]>

export async function assisted(hatch: Hatch, brood: Brood, looks: Promise<Look[]>): Promise<Hatchling[]> {
  const sense = senseFor(brood.species)
  const { kind } = speciesById(brood.species)
  const total = Math.max(FEWEST_EACH * brood.count, CANDIDATES[kind])
  const [parents, born] = await Promise.all([looks, hatch(total, brood.taste)])
  const judged = born.map((hatchling) => sense.judge(hatchling, parents, brood))
  const sound = judged.flatMap(({ sound, hatchling }) => (sound ? hatchling : []))
  const merits = new Map<Look, number>(judged.map(({ hatchling, merit }) => [hatchling, merit]))
  const enough = sense.enough(parents, brood)
  const places = assist<Look>(sound, brood.count, {
    opinion: (look) => (look as Hatchling).opinion!,
    leniency: parents.length ? LENIENCY[kind] : FOUNDERS_LENIENCY,
    merit: (look) => merits.get(look)!,
    distance(a, b) {
      const apart = sense.unlikeness(a, b, brood)
      return apart < SUSPECT * enough && sense.isCopy(a, b, brood) ? 0 : apart
    },
    present: parents,
    enough,
  })
  const chosen = places.map(({ candidate }) => candidate as Hatchling)
  const rest = judged.filter(({ hatchling }) => !chosen.includes(hatchling))
  const all = [...chosen, ...choose(sense, rest, brood.count - chosen.length, [...parents, ...chosen], brood)]
  // In the critic's order they would tell the person which to pick.
  return all.sort((a, b) => a.seed - b.seed)
}
