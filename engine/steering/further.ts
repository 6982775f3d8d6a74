// "Further this way": the change from a parent to its child, carried on. Genes that changed go on changing, and where
// that is not enough, fresh children are chosen for lying in the same direction.
import { chooseVaried } from '../evolution/selection.ts'
import { granted } from '../species/conceive.ts'
import { isFree, type Aspect } from '../species/contract.ts'
import { speciesById } from '../species/index.ts'
import { morph } from '../species/morph.ts'
import type { Specimen } from '../species/specimen.ts'
import { raise, type Brood } from '../studio/nursery.ts'
import { senseFor } from '../studio/screening.ts'
import type { Hatchling, Look } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import { gaugeFor, lookAt, NOW } from './looking.ts'

/** In lengths of the step from parent to child, counted from the parent. */
const REACHES = [1.35, 1.7, 2.1, 2.6, 3.3, 4.2]
/** Forms are slow to grow. */
const [CANDIDATES_EACH, FORMS_EACH] = [5, 2]

export async function further(painter: Painter, brood: Brood, parent: Specimen): Promise<Hatchling[]> {
  const { species, wishes, vary, count, seed } = brood
  const child = { species, genome: brood.parents[0] }
  const viewing = { aspect: brood.aspect, animated: wishes.animated }
  const mayChange = (aspect: Aspect): boolean => (vary ?? aspect) === aspect && isFree(aspect, wishes)
  const rungs = REACHES.map(async (reach): Promise<Hatchling> => {
    const genome = granted(speciesById(species), morph(parent, child, reach, mayChange).genome, wishes)
    const look = await lookAt(painter, { species, genome }, viewing)
    return { ...look, genome, parents: [0], variation: 'further', seed, badMotion: false }
  })
  const [from, to, reached] = await Promise.all([
    lookAt(painter, parent, viewing),
    lookAt(painter, child, viewing),
    Promise.allSettled(rungs),
  ])

  const { isCopy } = senseFor(species)
  const ladder: Hatchling[] = []
  for (const rung of reached.flatMap((each) => (each.status === 'fulfilled' ? each.value : [])))
    if (rung.glance.structure >= to.glance.structure / 2 && !isCopy(ladder.at(-1) ?? to, rung, brood))
      ladder.push(rung)
  ladder.splice(count)

  const gap = gaugeFor(to)
  // The cosine of the angle between the parent's step to the child, and the child's to a candidate.
  function alignment(look: Look): number {
    const [step, onward, whole] = [gap(from, to), gap(to, look), gap(from, look)]
    return (whole ** 2 - step ** 2 - onward ** 2) / (2 * step * onward + 1e-9)
  }
  const wanted = count - ladder.length
  const starts = ladder.length > 1 ? [ladder[1]] : []
  const parents = starts.length > 0 ? starts.map(({ genome }) => genome) : brood.parents
  const born = await raise(
    painter,
    {
      ...brood,
      parents,
      count: wanted * (speciesById(species).kind === 'mesh' ? FORMS_EACH : CANDIDATES_EACH),
      withMeshes: false,
    },
    NOW,
  )
  const others = chooseVaried<Look>(born, wanted, {
    distance: gap,
    merit: (look) => Math.exp(5 * alignment(look)),
    present: [to, ...ladder],
    enough: 0.1,
  }) as Hatchling[]
  return [
    ...ladder,
    ...others
      .sort((a, b) => gap(from, a) - gap(from, b))
      .map((each) => ({ ...each, variation: `further, ${each.variation}` })),
  ]
}
