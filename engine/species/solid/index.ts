// Sculpture that is the surface of an evolved field, as in EndlessForms.
import * as v from 'valibot'
import type { Random } from '../../evolution/random.ts'
import { invert, nudge, onePoint, tidy } from '../../evolution/variation.ts'
import { between, wholeBetween } from '../../phenotype/schemas.ts'
import { coatEntries, coatVariations, createCoat } from '../common/coat.ts'
import { palettePart } from '../common/palette.ts'
import { crossover, mutation, type Species, type Variation } from '../contract.ts'
import { developSolid, type Genome, type Step } from './develop.ts'
import { align, genes } from './genes.ts'
import { bodies, steps, symmetries, type Dials } from './steps.ts'

const MOST_STEPS = 8
const namesOf = <Name extends string>(table: Record<Name, unknown>): Name[] => Object.keys(table) as Name[]

const BENDS: Step['name'][] = ['twist', 'twist', 'bend', 'taper', 'melt']
const SKINS: Step['name'][] = ['lumps', 'folds', 'flutes', 'flutes', 'bands', 'knobs', 'pits']
const RIDGES: Step['name'][] = ['flutes', 'bands']
const POTS: Step['name'][] = ['hollow']
const OPENINGS: Step['name'][] = ['lace', 'lace', 'cage', 'cage', 'gyroid', 'tunnels']

const newDials = (random: Random): Dials => [tidy(random.next()), tidy(random.next()), tidy(random.next())]
const newStep = (random: Random, names: Step['name'][]): Step => ({
  name: random.pick(names),
  dials: newDials(random),
  seed: random.whole(0, 9999),
})

function turnDials(random: Random, strength: number, dials: Dials): Dials {
  const [a, b, c] = dials.map((dial) => nudge(random, dial, 0.05 + 0.45 * strength, 0, 1))
  return [a, b, c]
}

function found(random: Random): Genome {
  const plan = random.pick([
    [SKINS, BENDS],
    [SKINS, SKINS],
    [OPENINGS],
    [OPENINGS, BENDS],
    [OPENINGS, BENDS],
    [RIDGES, OPENINGS],
    [RIDGES, POTS, BENDS],
    [BENDS, OPENINGS],
  ])
  const body = random.pick(['egg', 'egg', 'egg', 'vase', 'vase', 'vase', 'ring', 'star', 'block'] as const)
  const round = body === 'egg' || body === 'vase'
  return {
    body,
    dials: newDials(random),
    steps: plan.map((names) => newStep(random, names)),
    symmetry: random.pick(
      round
        ? (['none', 'none', 'mirror', 'radial', 'radial', 'radial'] as const)
        : (['none', 'none', 'mirror'] as const),
    ),
    order: random.whole(3, 7),
    rise: tidy(random.next() ** 2),
    ...createCoat(random),
  }
}

/** Openings cut into openings, or texture upon texture, are finer than the mesh and come out as rubble. */
function crowding(all: readonly Step[]): number {
  const beyond = (most: number, kind: Step['name'][]): number =>
    Math.max(0, all.filter(({ name }) => kind.includes(name)).length - most)
  return beyond(1, OPENINGS) + beyond(1, POTS) + beyond(2, SKINS) + beyond(1, ['melt'])
}

type Apply = Variation<Genome>['apply']

function onSteps(
  change: (
    random: Random,
    steps: readonly Step[],
    at: number,
    strength: number,
    mate: Genome,
  ) => readonly Step[],
): Apply {
  return (random, strength, genome, mate) => {
    const changed = change(random, genome.steps, random.whole(0, genome.steps.length - 1), strength, mate)
    if (crowding(changed) > crowding(genome.steps)) return undefined
    const grows = changed.length > genome.steps.length
    return changed.length === 0 || (grows && random.chance((changed.length / MOST_STEPS) ** 2))
      ? undefined
      : { ...genome, steps: changed }
  }
}

const anyStep = (random: Random): Step => newStep(random, [...BENDS, ...SKINS, ...OPENINGS, ...POTS])

const variations: Variation<Genome>[] = [
  mutation(
    'step dials',
    'shape',
    4,
    onSteps((random, all, at, strength) =>
      all.with(at, { ...all[at], dials: turnDials(random, strength, all[at].dials) }),
    ),
  ),
  mutation('body dials', 'shape', 2.5, (random, strength, genome) => ({
    ...genome,
    dials: turnDials(random, strength, genome.dials),
  })),
  mutation(
    'reseed',
    'shape',
    0.6,
    onSteps((random, all, at) => all.with(at, { ...all[at], seed: random.whole(0, 9999) })),
  ),
  mutation(
    'add step',
    'shape',
    3,
    onSteps((random, all, at) => all.toSpliced(at + random.whole(0, 1), 0, anyStep(random))),
  ),
  mutation(
    'drop step',
    'shape',
    1.2,
    onSteps((_, all, at) => all.toSpliced(at, 1)),
  ),
  mutation(
    'change step',
    'shape',
    1,
    onSteps((random, all, at) => all.with(at, anyStep(random))),
  ),
  mutation(
    'invert',
    'shape',
    0.4,
    onSteps((random, all) => invert(random, all, 3)),
  ),
  mutation('body', 'shape', 0.4, (random, _, genome) => ({ ...genome, body: random.pick(namesOf(bodies)) })),
  mutation('symmetry', 'shape', 0.8, (random, _, genome) => ({
    ...genome,
    symmetry: random.pick(namesOf(symmetries)),
    order: random.whole(2, 9),
  })),
  crossover(
    'one-point',
    'shape',
    2,
    onSteps((random, all, _, __, mate) => onePoint(random, all, mate.steps)),
  ),
  crossover(
    'borrow step',
    'shape',
    2,
    onSteps((random, all, at, _, mate) => all.toSpliced(at + 1, 0, random.pick(mate.steps))),
  ),
  crossover('borrow body', 'shape', 1, (_, __, genome, { body, dials }) => ({ ...genome, body, dials })),
  ...coatVariations<Genome>(),
  mutation('colour direction', 'colour', 0.4, (random, _, genome) => ({
    ...genome,
    rise: tidy(random.next()),
  })),
]

const dials = v.strictTuple([between(0, 1), between(0, 1), between(0, 1)])
const step = v.object({
  name: v.picklist(namesOf({ ...steps, ...bodies })),
  dials,
  seed: wholeBetween(0, 9999),
  share: v.optional(between(0, 1)),
})

export const solid: Species<Genome> = {
  id: 'solid',
  kind: 'mesh',
  group: 'Sculpture',
  style: 'Carved solids',
  about: 'Vessels, cages and stones, fluted, pierced and twisted.',
  schema: v.object({
    body: v.picklist(namesOf(bodies)),
    dials,
    steps: v.pipe(v.array(step), v.minLength(1), v.maxLength(MOST_STEPS)),
    symmetry: v.picklist(namesOf(symmetries)),
    order: wholeBetween(2, 12),
    rise: between(0, 1),
    ...coatEntries,
  }),
  migrations: [],
  create: found,
  develop: developSolid,
  variations,
  plainly: {
    'step dials': 'adjusted',
    'body dials': 'body reshaped',
    reseed: 'pattern reshuffled',
    'add step': 'a carving added',
    'drop step': 'a carving removed',
    'change step': 'a carving replaced',
    invert: 'carvings reordered',
    'one-point': 'its mate’s later carvings',
    'borrow step': 'a carving from its mate',
    'borrow body': 'its mate’s body',
  },
  genes,
  align,
  takesPhotos: false,
  palette: palettePart(),
}
