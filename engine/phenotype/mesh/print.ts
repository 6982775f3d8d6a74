// Makes a form printable: one closed solid, nowhere thinner than a wall.
//
// The form is cast into a fine volume, where overlaps unite by themselves. Then, until nothing is left to
// mend, loose parts get struts, sealed pockets are filled, and a bead goes wherever a ray sent inward from
// the surface comes out too soon. Material is only ever added.
import type { Mesh, Surface } from '../types.ts'
import { addFoot, planFoot, type Foot } from './foot.ts'
import { surfaceOf, unpinch } from './nets.ts'
import { erase, regionsOf, type Region } from './regions.ts'
import { boundsOf, faceNormals, normalised, volumeOf } from './surface.ts'
import { along, apart, type Vector } from './vector.ts'
import { addSweep, positionOf, resample, valueAt, type Ball, type Volume } from './volume.ts'

/** In millimetres. */
export interface Printing {
  height: number
  wall: number
  foot: boolean
}

/** In millimetres, with y upward, standing on y = 0. */
export interface Print extends Surface {
  size: Vector
  volume: number
  /** More than was asked for if the print is too large to be cast that finely. */
  wall: number
}

const CELLS_TO_A_WALL = 2.5
const [FEWEST_SAMPLES, MOST_SAMPLES] = [1e6, 16e6]
const MOST_ROUNDS = 30
const WIDEST = 2000

/** Keeps a bead all but within the form's height, since a taller print would have to be shrunk to fit. */
function withinHeight({ at: [x, y, z], radius }: Ball, { low, high }: Mesh['bounds']): Ball {
  return { at: [x, Math.min(high[1] - 0.88 * radius, Math.max(low[1] + 0.88 * radius, y)), z], radius }
}

function cast({ body, bounds }: Mesh, cell: number, bead: number, foot?: Foot): Volume {
  let { low, high } = bounds
  if (foot) {
    low = [
      Math.min(low[0], foot.x - foot.radius),
      low[1] - foot.depth,
      Math.min(low[2], foot.z - foot.radius),
    ]
    high = [Math.max(high[0], foot.x + foot.radius), high[1], Math.max(high[2], foot.z + foot.radius)]
  }
  const margin = 3 * bead + 3 * cell
  const origin = along(low, [1, 1, 1], -margin)
  const [nx, ny, nz] = high.map((part, axis) => Math.ceil((part + margin - origin[axis]) / cell))
  const lattice = { size: [nx, ny, nz] as const, origin, cell }
  if ('cell' in body) {
    // A field's finest spikes reach past its mesh, and would make the whole print shrink to fit.
    const values = resample(body, lattice).map((value, at) => {
      const y = origin[1] + cell * (Math.floor(at / nx) % ny)
      return Math.max(value, y - bounds.high[1], bounds.low[1] - y)
    })
    return { ...lattice, values }
  }
  const volume = { ...lattice, values: new Float32Array(nx * ny * nz).fill(2 * cell) }
  for (const strand of body) {
    const thick = strand.map((ball) =>
      ball.radius < bead ? withinHeight({ ...ball, radius: bead }, bounds) : ball,
    )
    thick.forEach((ball, at) => addSweep(volume, ball, thick[at + 1]))
  }
  return volume
}

const STRUT_ENDS = 4000

/** Links every piece by the shortest struts (Prim's algorithm), among a sample of their points. */
function joinPieces(volume: Volume, pieces: Region[], radius: number): void {
  const stride = Math.ceil(pieces.reduce((sum, { runs }) => sum + runs.length, 0) / STRUT_ENDS) | 1
  const ends = pieces.map(({ runs }) =>
    runs.flatMap((index, at) => (at % stride ? [] : [positionOf(volume, index - (at % 2))])),
  )
  let waiting = ends.flatMap((points, piece) =>
    points.map((at) => ({ at, piece, gap: Infinity, nearest: at })),
  )
  for (let joined = 0; (waiting = waiting.filter(({ piece }) => piece !== joined)).length > 0;) {
    for (const end of waiting) {
      for (const point of ends[joined]) {
        const gap = apart(end.at, point)
        if (gap < end.gap) Object.assign(end, { gap, nearest: point })
      }
    }
    const best = waiting.reduce((a, b) => (b.gap < a.gap ? b : a))
    addSweep(volume, { at: best.at, radius }, { at: best.nearest, radius })
    joined = best.piece
  }
}

function makeWhole(volume: Volume, strut: number): void {
  for (;;) {
    unpinch(volume)
    const regions = regionsOf(volume)
    if (regions.length <= 1) return
    const pockets = regions.filter(({ solid }) => !solid)
    for (const pocket of pockets) erase(volume, pocket)
    if (pockets.length === 0) joinPieces(volume, regions, strut)
  }
}

function beadsForThinPlaces(volume: Volume, surface: Surface, wall: number, radius: number): Ball[] {
  const { origin, cell } = volume
  const { positions, indices } = surface
  const normals = normalised(faceNormals(surface))
  // The net lies a little inside the field's own surface, on the far side as well as this one.
  const needed = wall / cell + 0.4
  const steps = Math.ceil(needed / 0.35)
  const beads = new Map<string, Ball>()
  const middle = (face: number, axis: number): number =>
    ((positions[3 * indices[face] + axis] +
      positions[3 * indices[face + 1] + axis] +
      positions[3 * indices[face + 2] + axis]) /
      3 -
      origin[axis]) /
    cell

  for (let face = 0; face < indices.length; face += 3) {
    const [x, y, z] = [middle(face, 0), middle(face, 1), middle(face, 2)]
    for (let step = 2; step <= steps; step++) {
      const depth = (needed * step) / steps
      if (
        valueAt(
          volume,
          x - normals[face] * depth,
          y - normals[face + 1] * depth,
          z - normals[face + 2] * depth,
        ) <
        -0.04 * cell
      )
        continue
      const centre = along([x, y, z], [normals[face], normals[face + 1], normals[face + 2]], -depth / 2)
      beads.set(`${centre.map(Math.round)}`, { at: along(origin, centre, cell), radius })
      break
    }
  }
  return [...beads.values()]
}

export function printOf(mesh: Mesh, { height, wall: asked, foot }: Printing): Print {
  const { low, high } = mesh.bounds
  const extent = along(high, low, -1)
  const widest = (Math.max(...extent) * height) / extent[1]
  if (widest > WIDEST)
    throw new Error(`at this height it would be ${widest.toFixed(0)} mm across, and the limit is ${WIDEST}`)
  const box = extent.reduce((product, side) => product * ((side * height) / extent[1] + 6 * asked), 1)
  const cell = Math.max(
    Math.cbrt(box / MOST_SAMPLES),
    Math.min(asked / CELLS_TO_A_WALL, Math.cbrt(box / FEWEST_SAMPLES)),
  )
  const wall = Math.max(asked, cell * CELLS_TO_A_WALL)
  const bead = wall / 2 + 0.55 * cell
  const footDepth = foot ? Math.max(2, 3 * bead) : 0
  if (height < 8 * bead + footDepth)
    throw new Error(`walls of ${wall.toFixed(1)} mm are too thick for a height of ${height} mm`)

  // Room is left for thickening, so that the last scaling, to the exact height, does not thin the walls.
  const unit = extent[1] / (height - footDepth - 0.25 * bead)
  const disc = foot ? planFoot(mesh, footDepth * unit) : undefined
  const volume = cast(mesh, cell * unit, bead * unit, disc)
  if (disc) addFoot(volume, disc)

  let surface: Surface
  for (let round = 0; ; round++) {
    makeWhole(volume, 1.2 * bead * unit)
    surface = surfaceOf(volume)
    const beads = beadsForThinPlaces(volume, surface, wall * unit, bead * unit)
    if (beads.length === 0) break
    if (round === MOST_ROUNDS)
      throw new Error('it cannot be thickened evenly at this size; try another height')
    // A place that the usual beads have not mended gets ever larger ones.
    const radius = bead * unit * Math.min(2, Math.max(1, 0.6 + 0.1 * round))
    for (const { at } of beads)
      addSweep(volume, round < MOST_ROUNDS * 0.7 ? withinHeight({ at, radius }, mesh.bounds) : { at, radius })
  }

  const bounds = boundsOf(surface)
  const scale = height / (bounds.high[1] - bounds.low[1])
  const base = [bounds.centre[0], bounds.low[1], bounds.centre[2]]
  const scaled = { ...surface, positions: surface.positions.map((part, at) => (part - base[at % 3]) * scale) }
  return {
    ...scaled,
    wall,
    volume: volumeOf(scaled),
    size: along([0, 0, 0], along(bounds.high, bounds.low, -1), scale),
  }
}
