// "Surprise me": a short novelty search (Lehman and Stanley, 2011). For a few unseen generations, the works least
// like anything that the project has shown are the ones that breed.
import { seedFrom } from '../evolution/random.ts'
import { chooseVaried } from '../evolution/selection.ts'
import { speciesById } from '../species/index.ts'
import { raise, type Brood } from '../studio/nursery.ts'
import { senseFor } from '../studio/screening.ts'
import type { Hatchling } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import { NOW } from './looking.ts'
import { unlikenessAmong } from './unlikeness.ts'

/** Forms are slow to grow, and quick to change. */
const [ROUNDS, FORM_ROUNDS] = [3, 2]
const FEWEST_A_ROUND = 14
const BREEDERS = 5
const STRENGTH = 0.85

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
  describe: (genomes: unknown[]) => Promise<Float32Array[]>,
): Promise<Hatchling[]> {
  const found: Found[] = []
  const rounds = speciesById(brood.species).kind === 'mesh' ? FORM_ROUNDS : ROUNDS
  let chosen: Found[] = []
  for (let round = 0; round < rounds; round++) {
    const breeders = chosen.slice(0, BREEDERS).map(({ hatchling }) => hatchling)
    const parents = round ? breeders.map(({ genome }) => genome) : brood.parents
    const count = Math.max(brood.count, FEWEST_A_ROUND)
    const seed = seedFrom(brood.seed, round)
    const born = await raise(
      painter,
      { ...brood, parents, count, seed, strength: STRENGTH, withMeshes: false },
      NOW,
    )
    const rows = await describe(born.map(({ genome }) => genome))
    born.forEach((hatchling, at) => {
      // The generations between are not kept, so each work is recorded as the child of those that began them.
      const roots = round
        ? hatchling.parents.flatMap((parent) => breeders[parent].parents)
        : hatchling.parents
      const recorded = { parents: [...new Set(roots)].slice(0, 2), variation: 'surprise' }
      const { merit, sound } = senseFor(brood.species).judge({ ...hatchling, parents: [] }, [], brood)
      found.push({
        hatchling: { ...hatchling, ...recorded },
        row: rows[at],
        appeal: sound ? merit : merit / 2,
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
