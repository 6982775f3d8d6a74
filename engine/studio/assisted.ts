// Assist: the nursery breeds hundreds, and a critic fills most of the grid.
import type { Taste } from '../judges/critic/critic.ts'
import { assist } from '../judges/critic/index.ts'
import { speciesById } from '../species/index.ts'
import type { Hatchling, Look } from '../workers/jobs.ts'
import type { Brood } from './nursery.ts'
import { choose, senseFor, type Judged } from './screening.ts'

/** Forms are slow to grow. */
const [CANDIDATES, FORMS] = [240, 108]
/** After the first round, each breeds from the critic's favourites so far. */
const ROUNDS = 3
const STEPPING_STONES = 4

/** Breeds from the brood's own parents, or from the genomes given. */
export type Hatch = (count: number, taste?: Taste, parents?: unknown[]) => Promise<Hatchling[]>

/** The steps in between are never shown or stored, so a grandchild counts as a child with all their variations. */
function adopted(grandchild: Hatchling, stones: Hatchling[]): Hatchling {
  const between = grandchild.parents.map((at) => stones[at])
  return {
    ...grandchild,
    parents: [...new Set(between.flatMap(({ parents }) => parents))],
    variation: `${between[0].variation}, ${grandchild.variation}`,
  }
}

export async function assisted(hatch: Hatch, brood: Brood, looks: Promise<Look[]>): Promise<Hatchling[]> {
  const sense = senseFor(brood.species)
  const total = Math.max(4 * brood.count, speciesById(brood.species).kind === 'mesh' ? FORMS : CANDIDATES)
  const judged: Judged[] = []
  const sound = (): Hatchling[] => judged.flatMap(({ sound, hatchling }) => (sound ? hatchling : []))
  for (let round = 0; round < ROUNDS; round++) {
    // Founders have no parents to stay near, so all of them are simply drawn afresh.
    const best = brood.parents.length ? sound().sort((a, b) => b.opinion!.score - a.opinion!.score) : []
    const stones = best.slice(0, STEPPING_STONES)
    const born = await hatch(
      total / ROUNDS,
      brood.taste,
      stones.length ? stones.map(({ genome }) => genome) : undefined,
    )
    const parents = await looks
    judged.push(
      ...born.map((each) => sense.judge(stones.length ? adopted(each, stones) : each, parents, brood)),
    )
  }
  const parents = await looks
  const merits = new Map<Look, number>(judged.map(({ hatchling, merit }) => [hatchling, merit]))
  const places = assist<Look>(sound(), brood.count, {
    opinion: (look) => (look as Hatchling).opinion!,
    merit: (look) => merits.get(look)!,
    distance: (a, b) => sense.unlikeness(a, b, brood),
    present: parents,
    enough: sense.enough(parents, brood),
  })
  const chosen = places.map(({ candidate }) => candidate as Hatchling)
  const rest = judged.filter(({ hatchling }) => !chosen.includes(hatchling))
  const all = [...chosen, ...choose(sense, rest, brood.count - chosen.length, parents, brood)]
  // In the critic's order they would tell the person which to pick.
  return all.sort((a, b) => a.seed - b.seed)
}
