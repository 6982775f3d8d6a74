// A genome with its species: the form in which works are stored, checked and passed around.
import * as v from 'valibot'
import { TooCostly } from '../field/graph.ts'
import { COST_LIMIT, costOf } from '../phenotype/draw.ts'
import type { Phenotype } from '../phenotype/types.ts'
import type { Species } from './contract.ts'
import { speciesById } from './index.ts'

export interface Specimen {
  species: string
  genome: unknown
}

export const versionOf = (species: Species): number => species.migrations.length + 1

export function migrate(species: Species, genome: unknown, version: number): unknown {
  if (version > versionOf(species)) throw new Error('it was made by a newer version of Cultivar')
  return species.migrations.slice(version - 1).reduce((older, migration) => migration(older), genome)
}

/** Parses with a schema, and throws one plain line about the first fault. */
export function parse<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const path = v.getDotPath(issue)
  const ownWords = issue.type === 'raw_check' || issue.type === 'check'
  const cause = issue.received === 'undefined' && !ownWords ? 'it is missing' : issue.message.slice(0, 300)
  throw new Error(path && !ownWords ? `${path}: ${cause}` : cause)
}

export function develop({ species, genome }: Specimen): Phenotype {
  const phenotype = speciesById(species).develop(genome)
  if (costOf(phenotype) > COST_LIMIT) throw new TooCostly()
  return phenotype
}

/** The gate for genomes from outside: what passes is well formed, within bounds and can be drawn. */
export function admit(species: string, genome: unknown): Specimen {
  const specimen = { species, genome: parse(speciesById(species).schema, genome) }
  develop(specimen)
  return specimen
}
