// "Surprise me": a short novelty search (Lehman and Stanley, 2011). For a few unseen generations, the works least
// like anything that the project has shown are the ones that breed.
import { seedFrom } from '../evolution/random.ts'
import { chooseVaried } from '../evolution/selection.ts'
import { raise, type Brood } from '../studio/nursery.ts'
import type { Hatchling } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import { NOW } from './looking.ts'
import { unlikenessAmong } from './unlikeness.ts'

const ROUNDS = 3
const FEWEST_A_ROUND = 14
const BREEDERS = 4

interface Found {
  hatchling: Hatchling
  row: Float32Array
}

export async function surprise(
  painter: Painter,
  brood: Brood,
  known: Float32Array[],
  describe: (genomes: unknown[]) => Promise<Float32Array[]>,
): Promise<Hatchling[]> {
  const found: Found[] = []
  let chosen: Found[] = []
  for (let round = 0; round < ROUNDS; round++) {
    const breeders = chosen.slice(0, BREEDERS).map(({ hatchling }) => hatchling)
    const parents = round ? breeders.map(({ genome }) => genome) : brood.parents
    const count = Math.max(brood.count, FEWEST_A_ROUND)
    const seed = seedFrom(brood.seed, round)
    const born = await raise(painter, { ...brood, parents, count, seed, strength: 1, withMeshes: false }, NOW)
    const rows = await describe(born.map(({ genome }) => genome))
    born.forEach((hatchling, at) => {
      // The generations between are not kept, so each work is recorded as the child of those that began them.
      const roots = round
        ? hatchling.parents.flatMap((parent) => breeders[parent].parents)
        : hatchling.parents
      const recorded = { parents: [...new Set(roots)].slice(0, 2), variation: 'surprise' }
      found.push({ hatchling: { ...hatchling, ...recorded }, row: rows[at] })
    })

    const apart = unlikenessAmong([...known, ...found.map(({ row }) => row)])
    chosen = chooseVaried(found, Math.max(brood.count, BREEDERS), {
      distance: (a, b) => apart(a.row, b.row),
      merit: ({ row }) => Math.min(...known.map((other) => apart(row, other))),
      present: [],
      enough: 1,
    })
  }
  return chosen.slice(0, brood.count).map(({ hatchling }) => hatchling)
}
