// Sculpture grown from a recursive recipe of horns.
import type { Random } from '../../evolution/random.ts'
import { nudge, tidy, within } from '../../evolution/variation.ts'
import { coatOf, coatVariations } from '../common/coat.ts'
import { palettePart } from '../common/palette.ts'
import { crossover, mutation, type Species, type Variation } from '../contract.ts'
import { createForm } from './founders.ts'
import { align, genes } from './genes.ts'
import {
  HORN_GENES,
  MOST_COUNT,
  MOST_DEPTH,
  MOST_HORNS,
  MOST_RIBS,
  MOST_SPROUTS,
  MOST_WHORL,
  RATIOS,
  schema,
  SPROUT_GENES,
} from './genome.ts'
import type { Genome, Horn, Sprout } from './genome.ts'
import { grow } from './grow.ts'
import { GOLDEN, ornament, sprout } from './parts.ts'
import { skin } from './tubes.ts'

type Apply = Variation<Genome>['apply']

function nudged<Part>(
  random: Random,
  strength: number,
  part: Part,
  genes: Record<string, readonly number[]>,
): Part {
  const changed = { ...part } as Record<string, number>
  for (const name of random.shuffled(Object.keys(genes)).slice(0, random.whole(3, 5))) {
    const [low, high, step] = genes[name]
    const spread = step * (0.15 + 2 * strength)
    changed[name] = RATIOS.includes(name)
      ? within(tidy(changed[name] * Math.exp(random.normal(spread))), low, high)
      : nudge(random, changed[name], spread, low, high)
  }
  return changed as Part
}

/** Drops the horns that nothing sprouts, and numbers the rest afresh. */
function pruned(genome: Genome): Genome | undefined {
  const reached = new Set([0])
  for (const at of reached) for (const { horn } of genome.horns[at].sprouts) reached.add(horn)
  const kept = [...reached]
  const horns = kept.map((at) => ({
    ...genome.horns[at],
    sprouts: genome.horns[at].sprouts.map((each) => ({ ...each, horn: kept.indexOf(each.horn) })),
  }))
  return horns.length <= MOST_HORNS && horns.every(({ sprouts }) => sprouts.length <= MOST_SPROUTS)
    ? { ...genome, horns }
    : undefined
}

function onHorn(change: (random: Random, strength: number, horn: Horn, genome: Genome) => Horn): Apply {
  return (random, strength, genome) => {
    const at = random.whole(0, genome.horns.length - 1)
    return pruned({
      ...genome,
      horns: genome.horns.with(at, change(random, strength, genome.horns[at], genome)),
    })
  }
}

/** Replaces one sprout with any number. `extra` horns are numbered on from the genome's own. */
function withSprout(
  random: Random,
  genome: Genome,
  change: (sprout: Sprout) => Sprout[],
  extra: readonly Horn[] = [],
): Genome | undefined {
  const all = genome.horns.flatMap(({ sprouts }) => sprouts)
  if (all.length === 0) return undefined
  const chosen = random.pick(all)
  const horns = genome.horns.map((horn) => ({
    ...horn,
    sprouts: horn.sprouts.flatMap((each) => (each === chosen ? change(each) : [each])),
  }))
  return pruned({ ...genome, horns: [...horns, ...extra] })
}

const stepped = (random: Random, value: number, low: number, high: number): number =>
  within(value + random.sign() * Math.ceil(value * random.between(0.1, 0.4) + 0.01), low, high)

const recount: Apply = (random, _, genome) =>
  withSprout(random, genome, (old) => [
    random.either(
      [3, () => ({ ...old, count: stepped(random, old.count, 1, MOST_COUNT) })],
      [3, () => ({ ...old, whorl: stepped(random, old.whorl, 1, MOST_WHORL) })],
      [1, () => ({ ...old, paired: !old.paired })],
    ),
  ])

/** New sprouts bear a new ornament, or a horn that the form already has. */
const addSprout: Apply = (random, _, genome) => {
  const { horns, depth } = genome
  const at = random.whole(0, horns.length - 1)
  const horn = random.chance(0.65) ? horns.length : random.whole(0, horns.length - 1)
  const [angle, size] = [tidy(random.between(0.08, 0.27)), tidy(random.between(0.25, 0.65))]
  const added = random.either(
    [1, () => sprout(horn, angle, { size: size * 2, whorl: random.whole(2, 6) })],
    [
      1,
      () =>
        sprout(horn, angle, {
          size,
          from: 0.2,
          to: 0.9,
          count: random.whole(3, 8),
          paired: true,
          around: 0.25,
        }),
    ],
    [1, () => sprout(horn, angle, { size, from: 0.1, count: random.whole(6, 24), spiral: GOLDEN })],
  )
  const grown = horns.with(at, { ...horns[at], sprouts: [...horns[at].sprouts, added] })
  return pruned({
    ...genome,
    depth: Math.min(MOST_DEPTH, depth + 1),
    horns: [...grown, ornament(random)],
  })
}

/** Puts one of the mate's limbs, with all that it bears, in place of one of this form's or beside it. */
const graft: Apply = (random, _, genome, mate) => {
  const shift = genome.horns.length
  const theirs = mate.horns.map((horn) => ({
    ...horn,
    sprouts: horn.sprouts.map((each) => ({ ...each, horn: each.horn + shift })),
  }))
  const limb = random.pick(theirs.flatMap(({ sprouts }) => sprouts))
  if (!limb) return undefined
  const reach = ({ length, taper }: Horn): number => 0.3 + length * Math.sqrt(taper)
  const fitted = (old: Sprout): Sprout => {
    const size = (old.size * reach(genome.horns[old.horn])) / reach(mate.horns[limb.horn - shift])
    return { ...old, horn: limb.horn, size: within(tidy(size), SPROUT_GENES.size[0], SPROUT_GENES.size[1]) }
  }
  const deep = { ...genome, depth: Math.max(genome.depth, mate.depth) }
  return withSprout(random, deep, (old) => (random.chance(0.7) ? [fitted(old)] : [old, limb]), theirs)
}

const variations: Variation<Genome>[] = [
  mutation(
    'horn genes',
    'shape',
    6,
    onHorn((random, strength, horn) => nudged(random, strength, horn, HORN_GENES)),
  ),
  mutation('sprout genes', 'shape', 4, (random, strength, genome) =>
    withSprout(random, genome, (old) => [nudged(random, strength, old, SPROUT_GENES)]),
  ),
  mutation('count', 'shape', 2, recount),
  mutation(
    'ribs',
    'shape',
    0.6,
    onHorn((random, _, horn) => ({ ...horn, ribs: horn.ribs ? 0 : random.whole(4, MOST_RIBS / 2) })),
  ),
  mutation('new horn', 'shape', 1, (random, _, genome) =>
    withSprout(random, genome, (old) => [{ ...old, horn: genome.horns.length }], [ornament(random)]),
  ),
  mutation('add sprout', 'shape', 2, addSprout),
  mutation('drop sprout', 'shape', 0.8, (random, _, genome) => withSprout(random, genome, () => [])),
  mutation('lean', 'shape', 0.3, (random, strength, genome) => ({
    ...genome,
    lean: nudge(random, genome.lean, 0.02 + 0.1 * strength, -0.5, 0.5),
  })),
  crossover('graft', 'shape', 5, graft),
  ...coatVariations<Genome>(),
]

export const form: Species<Genome> = {
  id: 'form',
  kind: 'mesh',
  group: 'Sculpture',
  style: 'Grown forms',
  about: 'Corals, shells, skulls and seed pods, horn upon horn.',
  schema,
  migrations: [],
  create: createForm,
  develop: (genome) => skin(grow(genome), coatOf(genome)),
  variations,
  plainly: {
    'horn genes': 'a limb reshaped',
    'sprout genes': 'limbs moved',
    count: 'number of limbs',
    'new horn': 'a limb replaced',
    'add sprout': 'limbs added',
    'drop sprout': 'limbs removed',
    graft: 'a limb from its mate',
  },
  genes,
  align,
  takesPhotos: false,
  palette: palettePart(),
}
