// What every phenotype can do, whatever its kind.
import { isConstant } from '../field/graph.ts'
import { drawDrawing } from './drawing.ts'
import { drawField } from './field.ts'
import { drawMesh } from './mesh/raster.ts'
import { drawRoll } from './score/roll.ts'
import type { Band, Image, Phenotype, View } from './types.ts'

export function draw(phenotype: Phenotype, view: View, texels?: Int32Array, band?: Band): Image {
  const rows = band ?? { first: 0, count: view.height }
  const bytes = ({ buffer }: Int32Array): Image['data'] => new Uint8ClampedArray(buffer as ArrayBuffer)
  const size = { width: view.width, height: rows.count }
  switch (phenotype.kind) {
    case 'field':
      return { ...size, data: bytes(drawField(phenotype, view, rows, texels)) }
    case 'drawing':
      return { ...size, data: bytes(drawDrawing(phenotype, view, rows)) }
    case 'score':
      return { ...size, data: bytes(drawRoll(phenotype, view, rows)) }
    case 'mesh':
      return { ...size, data: drawMesh(phenotype, view, rows) }
  }
}

/** In primitive operations per sample; a stroke counts as one, and so do twenty triangles or two notes. */
export function costOf(phenotype: Phenotype): number {
  if (phenotype.kind === 'field') return phenotype.graph.cost
  if (phenotype.kind === 'mesh') return phenotype.indices.length / 60
  if (phenotype.kind === 'score')
    return phenotype.tracks.reduce((sum, { notes }) => sum + notes.length / 2, 0)
  return phenotype.pens.reduce((sum, { strokes }) => sum + strokes.length, 0)
}

/** Breeding keeps within this cost, or within a costlier parent's own. */
export const BREEDING_BUDGET = 4000
/** Nothing costlier is opened at all. */
export const COST_LIMIT = 250_000

export const photosOf = (phenotype: Phenotype): readonly string[] =>
  phenotype.kind === 'field' ? phenotype.photos : []

export function moves(phenotype: Phenotype): boolean {
  if (phenotype.kind !== 'field') return false
  const { steps, outputs } = phenotype.graph
  return [outputs, ...steps.map(({ args }) => args)].some((all) =>
    all.some((v) => !isConstant(v) && v.id === 2),
  )
}
