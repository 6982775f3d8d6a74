// The works between two relatives, and beyond them. Genes slide, parts that a species can align fade, and whatever
// else differs changes over one piece at a time.
import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { valueAt, withValueAt, type Path } from './common/genes.ts'
import { paletteBetween } from './common/palette.ts'
import type { Aspect, Gene, Species } from './contract.ts'
import { fitted } from './genes.ts'
import { speciesById } from './index.ts'
import type { Specimen } from './specimen.ts'

type Pair = [unknown, unknown]

/** As they are, where one plan for both would pass the species' limits. */
function aligned(species: Species, pair: Pair): Pair {
  try {
    const rebuilt = species.align?.(...pair) ?? pair
    return rebuilt.every((genome) => v.is(species.schema, genome)) ? rebuilt : pair
  } catch {
    return pair
  }
}

/** The genes that two genomes share and differ in, as each of them has it. */
export function differingGenes(species: Species, from: unknown, to: unknown): [Gene, Gene][] {
  const theirs = new Map(species.genes(to).map((gene) => [gene.id, gene]))
  return species.genes(from).flatMap((gene): [Gene, Gene][] => {
    const other = theirs.get(gene.id)
    return other?.name === gene.name && other.value !== gene.value ? [[gene, other]] : []
  })
}

/** Both genomes, with their shared genes and their palettes at a share of the way. */
function slid(species: Species, pair: Pair, share: number, mayChange: (aspect: Aspect) => boolean): Pair {
  for (const [from, to] of differingGenes(species, ...pair).filter(([{ aspect }]) => mayChange(aspect))) {
    const range = { low: Math.min(from.low, to.low), high: Math.max(from.high, to.high), whole: to.whole }
    const value = fitted(range, from.value + (to.value - from.value) * share)
    const moved: Pair = [from.set(pair[0], value), to.set(pair[1], value)]
    // Counts may be limited together, as well as each alone.
    if (!to.whole || moved.every((genome) => v.is(species.schema, genome))) pair = moved
  }
  const [first, second] = pair.map(species.palette.of)
  if (!first || !second || !mayChange('colour')) return pair
  const palette = paletteBetween(first, second, share)
  return [species.palette.with(pair[0], palette), species.palette.with(pair[1], palette)]
}

/** Deeper than this, the pieces of a genome mean nothing apart. */
const PIECE_DEPTH = 2

function differingPieces(a: unknown, b: unknown, path: Path = []): Path[] {
  if (isDeepStrictEqual(a, b)) return []
  const keysOf = (node: unknown): string[] => (typeof node === 'object' && node ? Object.keys(node) : [])
  const keys = keysOf(a)
  if (path.length === PIECE_DEPTH || keys.length === 0 || !isDeepStrictEqual(keys, keysOf(b))) return [path]
  return keys.flatMap((key) => differingPieces(valueAt(a, [key]), valueAt(b, [key]), [...path, key]))
}

/** A share of 0 gives the first work and 1 the second. Past 1, only what `mayChange` allows goes further. */
export function morph(
  from: Specimen,
  to: Specimen,
  share: number,
  mayChange = (_: Aspect): boolean => true,
): Specimen {
  if (from.species !== to.species) throw new Error('only works of one species can be blended')
  const species = speciesById(from.species)
  const nearer = (share < 0.5 ? from : to).genome
  if (share === 0 || share === 1) return { species: species.id, genome: nearer }

  const [start, end] = slid(species, aligned(species, [from.genome, to.genome]), share, mayChange)
  const pieces = differingPieces(start, end)
  const done = Math.round(pieces.length * share)
  const [base, other, borrowed] =
    share < 0.5 ? [start, end, pieces.slice(0, done)] : [end, start, pieces.slice(done)]
  const genome = borrowed.reduce((whole, path) => {
    const changed = withValueAt(whole, path, valueAt(other, path))
    return v.is(species.schema, changed) ? changed : whole
  }, base)
  return { species: species.id, genome: v.is(species.schema, genome) ? genome : nearer }
}

/** The position runs from 0 at the first work to one less than their number at the last. */
export function alongLine(line: readonly Specimen[], position: number): Specimen {
  const at = Math.floor(position)
  return morph(line[at], line[at + 1] ?? line[at], position - at)
}
