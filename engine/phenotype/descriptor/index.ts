// The blocks that critics see. A form is described by `MESH_BLOCKS` and by the picture blocks of its preview.
import type { Image, Mesh } from '../types.ts'
import type { Block } from './block.ts'
import { clusters } from './clusters.ts'
import { coat } from './coat.ts'
import { composition } from './composition.ts'
import { edges } from './edges.ts'
import { grain } from './grain.ts'
import { fineLayout, layout } from './layout.ts'
import { palette } from './palette.ts'
import { profile } from './profile.ts'
import { relief } from './relief.ts'
import { shape } from './shape.ts'
import { texture } from './texture.ts'
import { tone } from './tone.ts'

export { describeWith, joinRows, type Block, type Feature } from './block.ts'
export { DESCRIBED_SIDE } from './sight.ts'

/** Siblings differ mostly in where things lie, so picks among them are learned through the finer layout. */
export const QUICK_PICTURE_BLOCKS: readonly Block<Image>[] = [tone, palette, fineLayout, composition, texture]
export const PICTURE_BLOCKS: readonly Block<Image>[] = [
  tone,
  palette,
  layout,
  composition,
  texture,
  edges,
  grain,
  clusters,
  relief,
]
/** A preview's composition and texture tell little that the mesh does not, and would drown it out. */
export const QUICK_PREVIEW_BLOCKS: readonly Block<Image>[] = [tone, palette, layout]
export const MESH_BLOCKS: readonly Block<Mesh>[] = [shape, profile, coat]
