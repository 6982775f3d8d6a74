// Forms to start from: a body plan, with every number drawn by chance, in a coat.
import type { Random } from '../../evolution/random.ts'
import { createCoat } from '../common/coat.ts'
import type { Genome } from './genome.ts'
import { anemone, coral, pod } from './rooted-plans.ts'
import { column, radiolarian, shell, skull } from './skeleton-plans.ts'

/** A plan that is listed twice is twice as common. */
const PLANS = [coral, coral, radiolarian, shell, shell, pod, skull, skull, anemone, column, column]

export function createForm(random: Random): Genome {
  const plan = random.pick(PLANS)(random)
  return { depth: 2, lean: 0, facing: 0, ...plan, ...createCoat(random) }
}
