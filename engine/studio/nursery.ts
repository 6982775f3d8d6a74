// Breeds more than will be shown, drops the blank, the noisy and the near-duplicate, and chooses a varied set.
import type { Taste } from '../judges/critic/critic.ts'
import type { Mating } from '../species/conceive.ts'
import { speciesById } from '../species/index.ts'
import type { Hatchling } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import { assisted, type PastGrid } from './assisted.ts'
import { hatcheryFor } from './hatchery.ts'
import { CHILDREN_EACH, choose, senseFor, type Judged } from './screening.ts'

export interface Brood extends Mating {
  species: string
  count: number
  aspect: number
  seed: number
  /** For the window, which will show them. */
  withMeshes?: boolean
  /** Of the critic that assists. */
  taste?: Taste
  /** Of a critic that follows the person, oldest first. Given with no taste, it asks only for a widely spread grid. */
  history?: PastGrid[]
}

export const DEFAULT_STRENGTH = 0.5

/** Founders are met only once, so they are worth a wider search. */
const FOUNDERS_EACH = 2.5
/** Forms are slow to grow, and seldom blank. */
const FORMS_EACH = 1.4
const MOST_ROUNDS = 8
/** A large brood is chosen a grid at a time, since comparing all with all grows with the square. */
const LITTER = 48

/** How many candidates are bred for each place. */
export const candidatesEach = ({ species, parents }: Brood): number =>
  speciesById(species).kind === 'mesh' ? FORMS_EACH : parents.length ? CHILDREN_EACH : FOUNDERS_EACH

export async function raise(painter: Painter, brood: Brood, ticket: Ticket): Promise<Hatchling[]> {
  const { hatch, lookAtParents } = await hatcheryFor(painter, brood, ticket)
  const looks = lookAtParents()
  const sense = senseFor(brood.species)

  async function litter(count: number): Promise<Hatchling[]> {
    const judged: Judged[] = []
    const sound: Hatchling[] = []
    let wanted = count * candidatesEach(brood)
    for (let round = 0; round < MOST_ROUNDS && sound.length < count; round++) {
      const [parents, hatchlings] = await Promise.all([looks, hatch(wanted)])
      for (const each of hatchlings.map((hatchling) => sense.judge(hatchling, parents, brood))) {
        each.sound &&= sound.every((sibling) => !sense.isCopy(sibling, each.hatchling, brood))
        if (each.sound) sound.push(each.hatchling)
        judged.push(each)
      }
      wanted = 3 + 2 * (count - sound.length)
    }
    return choose(sense, judged, count, await looks, brood)
  }

  if ((brood.taste || brood.history) && brood.count > 0) return assisted(painter, hatch, brood, looks, ticket)
  const raised: Hatchling[] = []
  while (raised.length < brood.count)
    raised.push(...(await litter(Math.min(LITTER, brood.count - raised.length))))
  await looks
  return raised
}
