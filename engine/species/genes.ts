// The genes of any work: its species' own, and those of its palette.
import { tidy, within } from '../evolution/variation.ts'
import { TINTS } from './common/palette.ts'
import type { Gene } from './contract.ts'
import { speciesById } from './index.ts'
import type { Specimen } from './specimen.ts'

export function genesOf({ species: id, genome }: Specimen): Gene[] {
  const { genes, palette, variations } = speciesById(id)
  const isTinted = palette.of(genome) && variations.some(({ aspect }) => aspect === 'colour')
  const tints = Object.entries(isTinted ? TINTS : {}).map(([name, tint]): Gene => ({
    id: name,
    name,
    aspect: 'colour',
    value: 0,
    low: -1,
    high: 1,
    set: (whole, by) => palette.with(whole, tint(palette.of(whole)!, by)),
  }))
  return [...genes(genome), ...tints]
}

/** The nearest value that a gene can take. */
export const fitted = ({ low, high, whole }: Pick<Gene, 'low' | 'high' | 'whole'>, value: number): number =>
  within(whole ? Math.round(value) + 0 : tidy(value), low, high)

export function withGenes(specimen: Specimen, values: Readonly<Record<string, number>>): Specimen {
  const genome = genesOf(specimen)
    .filter(({ id, value }) => Object.hasOwn(values, id) && values[id] !== value)
    .reduce((whole, gene) => gene.set(whole, fitted(gene, values[gene.id])), specimen.genome)
  return { species: specimen.species, genome }
}
