// What genomes grow into, and the ways of looking at one. Plain data throughout.
import type { Graph } from '../field/graph.ts'
import type { Vector } from './mesh/vector.ts'
import type { Ball, Volume } from './mesh/volume.ts'
import type { Part, Score } from './score/types.ts'

/** A colour for every point and moment: (x, y downward, phase) to sRGB. */
export interface Field {
  kind: 'field'
  graph: Graph
  /** The photographs that the graph reads, by slot. */
  photos: readonly string[]
}

export type Point = readonly [x: number, y: number]

export interface Stroke {
  from: Point
  /** The control point of a quadratic curve; without it the stroke is straight. */
  bend?: Point
  to: Point
}

export interface Pen {
  colour: string
  width: number
  strokes: readonly Stroke[]
}

/** Round-ended strokes within -1..1, y downward, painted pen by pen. */
export interface Drawing {
  kind: 'drawing'
  background: string
  pens: readonly Pen[]
}

export interface Surface {
  positions: Float32Array
  /** Three to a triangle, anticlockwise from outside. */
  indices: Uint32Array
}

export interface Bounds {
  low: Vector
  high: Vector
  centre: Vector
  radius: number
}

export interface Material {
  roughness: number
  metalness: number
}

/** All that it takes to show a form. Its y is upward. */
export interface Shown extends Surface {
  normals: Float32Array
  /** Linear RGB for each vertex. */
  colours: Float32Array
  material: Material
  bounds: Bounds
  /** The darkness of the ground beneath, seen from above. */
  shadow: Uint8Array
}

/** What a mesh is the skin of: strings of balls, or a sampled field. Prints are cast from this. */
export type Body = readonly (readonly Ball[])[] | Volume

/** Closed shells, which may overlap. */
export interface Mesh extends Shown {
  kind: 'mesh'
  body: Body
}

export type Phenotype = Field | Drawing | Mesh | Score

/** The point at the middle of the frame, and how much it is enlarged. */
export interface Framing {
  x: number
  y: number
  zoom: number
  /** For forms: turns about the upright axis and toward the viewer, from the usual view. */
  turn?: number
  tilt?: number
  /** For music: the parts that are left out. */
  muted?: readonly Part[]
}

export const WHOLE: Framing = { x: 0, y: 0, zoom: 1 }
export const [MIN_ZOOM, MAX_ZOOM] = [1 / 4, 1000]
/** In a show, a form takes this many seconds to turn. */
export const SLOW_TURN = 40
/** How far from the centre a framing may go. */
export const FARTHEST = 8
/** From straight below to straight above. */
export const [LOWEST_TILT, HIGHEST_TILT] = [-0.3, 0.2]

export interface Size {
  width: number
  height: number
}

export interface View extends Size {
  framing: Framing
  phase: number
  /** N for N × N samples in each pixel; `edges` adds samples only where the picture has contrast. */
  samples: number | 'edges'
}

export interface Band {
  first: number
  count: number
}

/** Part of a view, in pixels. It may reach past the view's edges, as a print's bleed does. */
export interface Patch extends Size {
  left: number
  top: number
}

/** How an export looks at a work. */
export interface Shot extends View {
  samples: number
  /** Leaves out a drawing's paper or a form's backdrop and shadow. */
  transparent: boolean
}

/** A patch's pixels as 16-bit sRGB and alpha, row by row. */
export type Exposure = Uint16Array<ArrayBuffer>

/** RGBA bytes, row by row. */
export interface Image extends Size {
  data: Uint8ClampedArray<ArrayBuffer>
}
