// Draws any patch of a work as exports want it: at 16 bits, with its samples averaged in linear light.
import { forExport } from '../field/wasm/averaging.ts'
import { drawRows } from '../field/wasm/sampler.ts'
import { averaged } from './light.ts'
import { sampleMesh } from './mesh/raster.ts'
import { roundedFor } from './mesh/rounding.ts'
import { drawRollPatch } from './score/roll.ts'
import { exposeDrawing } from './strokes.ts'
import type { Exposure, Patch, Phenotype, Shot } from './types.ts'
import { windowOf } from './view.ts'

export function expose(phenotype: Phenotype, shot: Shot, patch: Patch, texels?: Int32Array): Exposure {
  const { samples, phase } = shot
  switch (phenotype.kind) {
    case 'field': {
      const rows = { left: patch.left, width: patch.width, first: patch.top, count: patch.height }
      const source = { graph: phenotype.graph, phase, texels }
      const words = drawRows(source, windowOf(shot), rows, samples, forExport(samples))
      return new Uint16Array(words.buffer as ArrayBuffer)
    }
    case 'drawing':
      return exposeDrawing(phenotype, shot, patch)
    case 'mesh': {
      const colours = sampleMesh(roundedFor(phenotype, shot, patch), shot, patch, samples, shot.transparent)
      return averaged(colours, patch, samples)
    }
    case 'score':
      return averaged(new Uint8Array(drawRollPatch(phenotype, shot, patch).buffer), patch, 1)
  }
}
