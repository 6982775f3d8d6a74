// Applies what the artist has typed, turned or blended to a genome.
import type { Edit } from '../api.ts'
import { readHexColours } from '../formats/hex-colours.ts'
import { readLisp } from '../formats/lisp.ts'
import type { Database } from '../library/database.ts'
import { getWork } from '../library/works.ts'
import { withGenes } from '../species/genes.ts'
import { speciesById } from '../species/index.ts'
import { morph } from '../species/morph.ts'
import { parse, type Specimen } from '../species/specimen.ts'

export function edited(db: Database, work: number, edit?: Edit): Specimen {
  let specimen: Specimen = getWork(db, work)
  if (!edit) return specimen
  const { palette, expression, genes, blend } = edit
  const species = speciesById(specimen.species)
  if (blend) specimen = morph(specimen, getWork(db, blend.toward), blend.share)
  if (genes) specimen = withGenes(specimen, genes)
  let { genome } = specimen
  if (palette !== undefined)
    genome = species.palette.with(genome, palette.trim() ? readHexColours(palette) : null)
  if (expression !== undefined) {
    if (!species.expression) throw new Error(`${species.style} are not written as expressions`)
    genome = species.expression.with(genome, readLisp(expression, 1)[0])
  }
  return { species: species.id, genome: parse(species.schema, genome) }
}
