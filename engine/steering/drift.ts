// "Drift": each tile takes its own walk through changes that barely alter the work. What it looks like stays; what
// it is made of, and so what its children can be, moves on.
import { seedFrom } from '../evolution/random.ts'
import { PREVIEW_SIDE } from '../phenotype/glance.ts'
import { speciesById } from '../species/index.ts'
import type { Brood } from '../studio/nursery.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import type { Hatchling } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import { gaugeFor, lookAt, NOW } from './looking.ts'

/** No step may take a work farther than this from where it began. */
const TETHER = 0.08
const STRENGTH = 0.1
/** Forms are slow to grow. */
const [TRIES, FORM_TRIES] = [16, 6]

export async function drift(painter: Painter, brood: Brood): Promise<Hatchling[]> {
  const { species, wishes, vary } = brood
  const viewing = { aspect: brood.aspect, animated: wishes.animated }
  const used = photoIdsIn(JSON.stringify(brood.parents))
  const photos = await painter.darkroom.rasters([...wishes.photos, ...used], PREVIEW_SIDE)
  const origins = await Promise.all(
    brood.parents.map((genome) => lookAt(painter, { species, genome }, viewing)),
  )
  const mating = { strength: STRENGTH, vary, wishes }

  async function walk(walker: number): Promise<Hatchling> {
    const parent = walker % origins.length
    const gapOf = (look: Hatchling): number => gaugeFor(origins[parent])(origins[parent], look)
    let [genome, steps] = [brood.parents[parent], 0]
    let best: Hatchling | undefined
    for (let turn = speciesById(species).kind === 'mesh' ? FORM_TRIES : TRIES; turn > 0; turn--) {
      const eggs = [{ seed: seedFrom(brood.seed, walker, turn), turn: 0 }]
      const parents = [JSON.stringify({ species, genome })]
      const [next] = await painter.pool.run('hatch', { species, parents, mating, eggs, photos, viewing }, NOW)
      if (gapOf(next) <= TETHER && !next.badMotion) [best, genome, steps] = [next, next.genome, steps + 1]
      // Where every change shows, the least will have to do.
      else if (steps === 0 && (!best || gapOf(next) < gapOf(best))) best = next
    }
    return { ...best!, parents: [parent], variation: 'drift' }
  }
  return Promise.all(Array.from({ length: brood.count }, (_, walker) => walk(walker)))
}
