// Breeds more than will be shown, drops the blank, the noisy and the near-duplicate, and chooses a varied set.
import { seedFrom } from '../evolution/random.ts'
import type { Taste } from '../judges/critic/critic.ts'
import { PREVIEW_SIDE } from '../phenotype/glance.ts'
import { granted, type Mating } from '../species/conceive.ts'
import { speciesById } from '../species/index.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import type { Hatchling } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import { assisted, type Hatch, type PastGrid } from './assisted.ts'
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

/** Candidates for each place. Founders are met only once, so they are worth a wider search. */
const FOUNDERS_EACH = 2.5
/** Forms are slow to grow, and seldom blank. */
const FORMS_EACH = 1.4
const MOST_ROUNDS = 8
const EGGS_TO_A_JOB = 3
/** A large brood is chosen a grid at a time, since comparing all with all grows with the square. */
const LITTER = 48

export async function raise(painter: Painter, brood: Brood, ticket: Ticket): Promise<Hatchling[]> {
  const { species, strength, vary, wishes, withMeshes } = brood
  const viewing = { aspect: brood.aspect, animated: wishes.animated }
  const texts = brood.parents.map((genome) =>
    JSON.stringify({ species, genome: granted(speciesById(species), genome, wishes) }),
  )
  const photos = await painter.darkroom.rasters([...wishes.photos, ...photoIdsIn(texts.join())], PREVIEW_SIDE)
  const sense = senseFor(species)
  let laid = 0

  const hatch: Hatch = async (count, lens) => {
    const jobs = Array.from({ length: Math.ceil(count / EGGS_TO_A_JOB) }, () => {
      const eggs = Array.from({ length: EGGS_TO_A_JOB }, () => ({
        turn: laid,
        seed: seedFrom(brood.seed, laid++),
      }))
      return painter.pool.run(
        'hatch',
        {
          species,
          parents: texts,
          mating: { strength, vary, wishes },
          eggs,
          photos,
          viewing,
          lens,
          withMeshes: withMeshes && !lens,
        },
        ticket,
      )
    })
    return (await Promise.all(jobs)).flat()
  }

  const looks = Promise.all(
    texts.map((specimen) => painter.pool.run('look', { specimen, photos, viewing }, ticket)),
  )

  async function litter(count: number): Promise<Hatchling[]> {
    const judged: Judged[] = []
    const sound: Hatchling[] = []
    let wanted =
      count *
      (speciesById(species).kind === 'mesh' ? FORMS_EACH : texts.length ? CHILDREN_EACH : FOUNDERS_EACH)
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
