import { biomorph } from './biomorph/index.ts'
import type { Species } from './contract.ts'
import { cppn } from './cppn/index.ts'
import { expression } from './expression/index.ts'
import { form } from './form/index.ts'
import { music } from './music/index.ts'
import { program } from './program/index.ts'
import { solid } from './solid/index.ts'

/** The first is the one that a newcomer meets. */
export const allSpecies: readonly Species[] = [expression, program, cppn, biomorph, form, solid, music]

export const speciesOfKind = (kind: Species['kind']): string[] =>
  allSpecies.filter((species) => species.kind === kind).map(({ id }) => id)

export function speciesById(id: string): Species {
  const species = allSpecies.find((each) => each.id === id)
  if (species) return species
  throw new Error(
    `"${id.slice(0, 40)}" is not a species; choose ${allSpecies.map((each) => each.id).join(', ')}`,
  )
}
