// Applies what the artist typed to a genome.
import type { Edit } from '../api.ts'
import { readHexColours } from '../formats/hex-colours.ts'
import { readLisp } from '../formats/lisp.ts'
import { speciesById } from '../species/index.ts'
import { admit, type Specimen } from '../species/specimen.ts'

export function edited({ species: id, genome }: Specimen, { palette, expression }: Edit): Specimen {
  const species = speciesById(id)
  if (palette !== undefined)
    genome = species.palette.with(genome, palette.trim() ? readHexColours(palette) : null)
  if (expression !== undefined) {
    if (!species.expression) throw new Error(`${species.style} are not written as expressions`)
    genome = species.expression.with(genome, readLisp(expression, 1)[0])
  }
  return admit(id, genome)
}
