// The material and colour genes that both kinds of sculpture share.
import * as v from 'valibot'
import type { Random } from '../../evolution/random.ts'
import { nudge, tidy, within } from '../../evolution/variation.ts'
import { hexToLab, labToRgb, ramp, toLinear } from '../../field/math/colour.ts'
import type { Coat } from '../../phenotype/mesh/dress.ts'
import { between } from '../../phenotype/schemas.ts'
import { crossover, mutation, paletteSchema, type Gene, type Palette, type Variation } from '../contract.ts'
import { genesIn, SHARE } from './genes.ts'
import { createPalette, paletteVariations } from './palette.ts'

/** Each keeps the palette above a lightness, and scales its chroma. */
const FINISHES = {
  bone: { roughness: [0.8, 0.35], metalness: 0, darkest: 0.66, chroma: 0.45 },
  glaze: { roughness: [0.4, 0.1], metalness: 0, darkest: 0.42, chroma: 1.1 },
  metal: { roughness: [0.55, 0.18], metalness: 1, darkest: 0.64, chroma: 0.8 },
  clay: { roughness: [0.95, 0.65], metalness: 0, darkest: 0.44, chroma: 1 },
}
type Finish = keyof typeof FINISHES
const NAMES = Object.keys(FINISHES) as Finish[]

export interface Coated {
  finish: Finish
  polish: number
  /** Colour runs along the growth. Without a palette the form is plain ivory. */
  palette: Palette | null
}

export const coatEntries = {
  finish: v.picklist(NAMES),
  polish: between(0, 1),
  palette: v.nullable(paletteSchema),
}

export function createCoat(random: Random): Coated {
  const finish = random.pick<Finish>(['bone', 'bone', 'glaze', 'glaze', 'glaze', 'metal', 'metal', 'clay'])
  return { finish, polish: tidy(random.next()), palette: createPalette(random, random.chance(0.3)) }
}

const SHADES = 24

export function coatOf({ finish, polish, palette }: Coated): Coat {
  const { roughness, metalness, darkest, chroma } = FINISHES[finish]
  const stops = (palette ?? ['#e8dfcc', '#f4eee0']).map(hexToLab)
  const colours = Array.from({ length: SHADES }, (_, shade) => {
    const [light, a, b] = ramp(stops, shade / (SHADES - 1)) as readonly number[]
    const rgb = labToRgb(darkest + (0.95 - darkest) * light, a * chroma, b * chroma) as readonly number[]
    return rgb.map((part) => toLinear(within(part, 0, 1)) as number)
  })
  return {
    ramp: colours,
    material: { metalness, roughness: roughness[0] + (roughness[1] - roughness[0]) * polish },
  }
}

export const coatGenes = <Genome extends Coated>(genome: Genome): Gene<Genome>[] => [
  genesIn(genome)('polish', ['polish'], SHARE, 'material'),
]

export function coatVariations<Genome extends Coated>(): Variation<Genome>[] {
  return [
    ...paletteVariations<Genome>(1.5),
    mutation('finish', 'material', 0.8, (random, strength, genome) => ({
      ...genome,
      finish: random.pick(NAMES.filter((name) => name !== genome.finish)),
      polish: nudge(random, genome.polish, 0.1 + 0.5 * strength, 0, 1),
    })),
    mutation('polish', 'material', 0.4, (random, strength, genome) => ({
      ...genome,
      polish: nudge(random, genome.polish, 0.3 + strength, 0, 1),
    })),
    crossover('finish cross', 'material', 0.4, (_, __, genome, { finish, polish }) => ({
      ...genome,
      finish,
      polish,
    })),
  ]
}
