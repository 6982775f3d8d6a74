// The formats that each kind of work exports as. The first is its usual one.
import type { Format } from '../api/export-options.ts'
import type { Phenotype } from '../phenotype/types.ts'

const EVERY_KIND: Format[] = ['png', 'tiff', 'jpg', 'mp4', 'webm', 'pdf', 'cultivar']

export const FORMATS_BY_KIND: Record<Phenotype['kind'], Format[]> = {
  field: [...EVERY_KIND, 'glsl'],
  drawing: [...EVERY_KIND, 'svg'],
  mesh: [...EVERY_KIND, 'glb', 'stl', '3mf'],
  score: ['wav', 'mid', ...EVERY_KIND],
}
