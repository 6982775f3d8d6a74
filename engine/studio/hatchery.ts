// Hatches a brood's candidates on the threads, each from a seed of its own.
import { seedFrom } from '../evolution/random.ts'
import { PREVIEW_SIDE } from '../phenotype/glance.ts'
import { granted } from '../species/conceive.ts'
import { speciesById } from '../species/index.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import type { Hatching, Hatchling, Look } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import type { Brood } from './nursery.ts'

export interface Hatchery {
  /** At least so many more, each described through the lens if there is one. */
  hatch(count: number, lens?: Hatching['lens']): Promise<Hatchling[]>
  lookAtParents(): Promise<Look[]>
}

const EGGS_TO_A_JOB = 3

export async function hatcheryFor(painter: Painter, brood: Brood, ticket: Ticket): Promise<Hatchery> {
  const { species, strength, vary, wishes, withMeshes } = brood
  const viewing = { aspect: brood.aspect, animated: wishes.animated }
  const parents = brood.parents.map((genome) =>
    JSON.stringify({ species, genome: granted(speciesById(species), genome, wishes) }),
  )
  const photos = await painter.darkroom.rasters(
    [...wishes.photos, ...photoIdsIn(parents.join())],
    PREVIEW_SIDE,
  )
  const nest = { species, parents, mating: { strength, vary, wishes }, photos, viewing }
  let laid = 0
  const lay = (): Hatching['eggs'][number] => ({ turn: laid, seed: seedFrom(brood.seed, laid++) })

  return {
    async hatch(count, lens) {
      const jobs = Array.from({ length: Math.ceil(count / EGGS_TO_A_JOB) }, () => {
        const eggs = Array.from({ length: EGGS_TO_A_JOB }, lay)
        return painter.pool.run('hatch', { ...nest, eggs, lens, withMeshes: withMeshes && !lens }, ticket)
      })
      return (await Promise.all(jobs)).flat()
    },
    lookAtParents: () =>
      Promise.all(parents.map((specimen) => painter.pool.run('look', { specimen, photos, viewing }, ticket))),
  }
}
