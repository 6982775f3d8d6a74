// "Surprise me": a short novelty search (Lehman and Stanley, 2011). For a few unseen generations, the works least
// like anything that the project has shown are the ones that breed.
import { seedFrom } from '../evolution/random.ts'
import { chooseVaried } from '../evolution/selection.ts'
import type { Lens } from '../phenotype/descriptor/lens.ts'
import { speciesById } from '../species/index.ts'
import { hatcheryFor } from '../studio/hatchery.ts'
import { candidatesEach, type Brood } from '../studio/nursery.ts'
import { senseFor } from '../studio/screening.ts'
import type { Hatchling } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import { NOW } from './looking.ts'
import { unlikenessAmong } from './unlikeness.ts'

/** Forms are slow to grow, and quick to change. */
const [ROUNDS, FORM_ROUNDS] = [3, 2]
const FEWEST_A_ROUND = 12
const BREEDERS = 5
const STRENGTH = 0.85
/** What the nursery would drop is chosen only when there is little else. */
const UNSOUND = 0.1

interface Found {
  hatchling: Hatchling
  row: Float32Array
  /** Mud and static are new too, so novelty counts only as far as the nursery likes the look of it. */
  appeal: number
}

export async function surprise(
  painter: Painter,
  brood: Brood,
  known: Float32Array[],
  lens: Lens,
): Promise<Hatchling[]> {
  const found: Found[] = []
  const rounds = speciesById(brood.species).kind === 'mesh' ? FORM_ROUNDS : ROUNDS
  let chosen: Found[] = []
  for (let round = 0; round < rounds; round++) {
    const breeders = chosen.slice(0, BREEDERS).map(({ hatchling }) => hatchling)
    const parents = round ? breeders.map(({ genome }) => genome) : brood.parents
    const next = { ...brood, parents, seed: seedFrom(brood.seed, round), strength: STRENGTH }
    // The nursery would hold out for a family likeness, which is not wanted here.
    const { hatch } = await hatcheryFor(painter, next, NOW)
    const born = await hatch(Math.max(brood.count, FEWEST_A_ROUND) * candidatesEach(next), lens)
    born.forEach((hatchling) => {
      // The generations between are not kept, so each work is recorded as the child of those that began them.
      const roots = round
        ? hatchling.parents.flatMap((parent) => breeders[parent].parents)
        : hatchling.parents
      const recorded = { parents: [...new Set(roots)].slice(0, 2), variation: 'surprise' }
      const { merit, sound } = senseFor(brood.species).judge({ ...hatchling, parents: [] }, [], brood)
      found.push({
        hatchling: { ...hatchling, ...recorded },
        row: hatchling.row!,
        appeal: sound ? merit : merit * UNSOUND,
      })
    })

    const apart = unlikenessAmong([...known, ...found.map(({ row }) => row)])
    chosen = chooseVaried(found, Math.max(brood.count, BREEDERS), {
      distance: (a, b) => apart(a.row, b.row),
      merit: ({ row, appeal }) => appeal * Math.min(...known.map((other) => apart(row, other))),
      present: [],
      enough: 1,
    })
  }
  return chosen.slice(0, brood.count).map(({ hatchling }) => hatchling)
}
