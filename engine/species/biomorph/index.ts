// Dawkins' biomorphs: branching, segmented line creatures.
import type { Random } from '../../evolution/random.ts'
import { nudge, tidy, uniform, within } from '../../evolution/variation.ts'
import { createPalette, palettePart, paletteVariations } from '../common/palette.ts'
import { crossover, mutation, type Species, type Variation } from '../contract.ts'
import { growLines } from './embryology.ts'
import { genes } from './genes.ts'
import { GRADIENTS, MAX_BRANCHES, MAX_DEPTH, MAX_GENE, schema, SPOKES, type Genome } from './genome.ts'
import { inkBiomorph } from './ink.ts'

const gene = (value: number): number => within(Math.round(value), -MAX_GENE, MAX_GENE) + 0

function createFounder(random: Random): Genome {
  const segments = random.chance(0.5) ? 1 : random.whole(2, 7)
  const spokes = random.pickBy(SPOKES, (each) => ({ north: 6, 'north-south': 1.3, radial: 2.2 })[each])
  const deepest = 8 - Math.ceil(Math.log2(segments) / 1.5) - (spokes === 'radial' ? 1 : 0)
  const shape = Array.from({ length: 8 }, () => gene(random.sign() * random.between(15, 100)))
  const tapers = random.chance(0.75)
  const body: Genome = {
    shape,
    depth: random.whole(Math.max(4, deepest - 2), deepest),
    gradients: [
      ...shape.map(() => (random.chance(0.5) ? 'same' : random.pick(GRADIENTS))),
      tapers ? 'shrink' : 'same',
      random.pick(GRADIENTS),
    ],
    segments,
    spacing: random.whole(120, 420),
    mirrored: spokes === 'radial' || random.chance(0.97),
    spokes,
    trickle: random.whole(6, 11),
    mutationSize: 5,
    mutationChance: 25,
    pen: {
      weight: 1,
      curl: random.chance(0.3) ? 0 : tidy(random.sign() * random.between(0.12, 0.5)),
      buds: random.chance(0.45) ? tidy(random.between(2.5, 5)) : 0,
    },
    palette: createPalette(random, random.chance(0.55)),
    colourBy: random.chance(0.3) ? 'segment' : 'branch',
  }
  const reach = Math.max(...growLines(body).flatMap(({ to }) => to.map(Math.abs)))
  const weight = reach * random.scale(0.8, 1.3) * (tapers ? 0.0048 : 0.009)
  return { ...body, pen: { ...body.pen, weight: within(tidy(weight), 0.05, 40) } }
}

type Change = (random: Random, strength: number, genome: Genome, mate: Genome) => Partial<Genome>

/** Four arms with no mirror make swastikas, so breeding never arrives there by itself. */
const pinwheels = ({ spokes, mirrored }: Genome): boolean => spokes === 'radial' && !mirrored

function changing(change: Change): Variation<Genome>['apply'] {
  return (random, strength, genome, mate) => {
    const child = { ...genome, ...change(random, strength, genome, mate) }
    const fits =
      child.depth >= 1 &&
      child.depth <= MAX_DEPTH &&
      child.segments >= 1 &&
      child.segments * 2 ** child.depth < MAX_BRANCHES
    return fits && (!pinwheels(child) || pinwheels(genome)) ? child : undefined
  }
}

const nudgeShape: Change = (random, strength, { shape, spacing, mutationSize, mutationChance }) => {
  // Dawkins' own step is the least; a creature with large genes takes larger ones, or nothing would show.
  const step = Math.max(mutationSize, (Math.hypot(...shape) / Math.sqrt(8)) * (0.06 + 0.6 * strength), 1)
  const surely = random.whole(0, 7)
  const moved = (value: number, always = false): number =>
    always || random.chance(mutationChance / 100)
      ? gene(value + random.sign() * random.between(0.5, 1.3) * step)
      : value
  return { shape: shape.map((value, at) => moved(value, at === surely)), spacing: moved(spacing) }
}

const variations: Variation<Genome>[] = [
  mutation('shape genes', 'shape', 8, changing(nudgeShape)),
  mutation(
    'depth',
    'shape',
    1,
    changing((random, _, { depth }) => ({ depth: depth + random.sign() })),
  ),
  mutation(
    'segments',
    'shape',
    1,
    changing((random, _, { segments }) => ({ segments: segments + random.sign() })),
  ),
  mutation(
    'gradient',
    'shape',
    1.2,
    changing((random, _, { gradients }) => ({
      gradients: gradients.with(random.whole(0, 9), random.pick(GRADIENTS)),
    })),
  ),
  mutation(
    'symmetry',
    'shape',
    0.5,
    changing((random, _, { mirrored }) =>
      random.chance(mirrored ? 0.15 : 0.6) ? { mirrored: !mirrored } : { spokes: random.pick(SPOKES) },
    ),
  ),
  mutation(
    'trickle',
    'shape',
    0.4,
    changing((random, _, { trickle }) => ({ trickle: within(trickle + random.sign(), 1, MAX_GENE) })),
  ),
  mutation(
    'stroke',
    'shape',
    2,
    changing((random, strength, { pen }) => ({
      pen: random.either(
        [
          1,
          () => ({
            ...pen,
            weight: nudge(random, pen.weight, pen.weight * (0.1 + 0.4 * strength), 0.05, 40),
          }),
        ],
        [2, () => ({ ...pen, curl: nudge(random, pen.curl, 0.05 + 0.35 * strength, -1, 1) })],
        [1, () => ({ ...pen, buds: nudge(random, pen.buds, 1 + 3 * strength, 0, 12) })],
      ),
    })),
  ),
  crossover(
    'gene shuffle',
    'shape',
    4,
    changing((random, _, genome, mate) => {
      const { depth, segments, spacing, mirrored, spokes } = random.pick([genome, genome, mate])
      // Genes only mean anything against their own trickle.
      const theirs = mate.shape.map((value) => gene((value * genome.trickle) / mate.trickle))
      const pen = { ...random.pick([genome, mate]).pen, weight: genome.pen.weight }
      const gradients = uniform(random, genome.gradients, mate.gradients)
      return {
        shape: uniform(random, genome.shape, theirs),
        gradients,
        depth,
        segments,
        spacing,
        mirrored,
        spokes,
        pen,
      }
    }),
  ),
  ...paletteVariations<Genome>(2),
  mutation(
    'colouring',
    'colour',
    0.6,
    changing((random, _, { palette, colourBy }) =>
      palette
        ? { colourBy: colourBy === 'branch' ? 'segment' : 'branch' }
        : { palette: createPalette(random, true) },
    ),
  ),
]

export const biomorph: Species<Genome> = {
  id: 'biomorph',
  kind: 'drawing',
  group: 'Biomorphs',
  style: 'Biomorphs',
  about: 'Branching line creatures: insects, trees and snowflakes. Opens Blind Watchmaker albums.',
  schema,
  migrations: [],
  create: createFounder,
  develop: inkBiomorph,
  variations,
  plainly: {
    'shape genes': 'adjusted',
    depth: 'branchings',
    gradient: 'taper',
    trickle: 'scale',
    'gene shuffle': 'mingled with its mate',
  },
  genes,
  takesPhotos: false,
  palette: palettePart(),
}
