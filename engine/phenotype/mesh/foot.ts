// A flat disc for a print to stand on.
import type { Mesh } from '../types.ts'
import { faceNormals } from './surface.ts'
import type { Vector } from './vector.ts'
import { addSweep, type Volume } from './volume.ts'

export interface Foot {
  /** The form's lowest point, which the disc's top takes in. */
  contact: Vector
  x: number
  z: number
  radius: number
  depth: number
}

/** Reaches under both the lowest point and the centre of mass, so that the print neither snaps off nor topples. */
export function planFoot(mesh: Mesh, depth: number): Foot {
  const { positions, indices, bounds } = mesh
  const lowest = positions.findIndex((y, at) => at % 3 === 1 && y === bounds.low[1])
  const contact: Vector = [positions[lowest - 1], positions[lowest], positions[lowest + 1]]

  // Each facet bears the column of material between it and the ground.
  const normals = faceNormals(mesh)
  let [weight, x, z] = [0, 0, 0]
  for (let face = 0; face < indices.length; face += 3) {
    const at = 3 * indices[face]
    const column = normals[face + 1] * (positions[at + 1] - contact[1])
    weight += column
    x += column * positions[at]
    z += column * positions[at + 2]
  }
  const within = (value: number, axis: number): number =>
    Math.min(bounds.high[axis], Math.max(bounds.low[axis], value))
  const [dx, dz] = [within(x / weight, 0) - contact[0], within(z / weight, 2) - contact[2]]
  const radius = Math.hypot(dx, dz) / 2 + Math.max(0.55 * bounds.radius, 2 * depth)
  return { contact, x: contact[0] + dx / 2, z: contact[2] + dz / 2, radius, depth }
}

export function addFoot(volume: Volume, { contact, x: middleX, z: middleZ, radius, depth }: Foot): void {
  const {
    size: [nx, ny, nz],
    origin,
    cell,
    values,
  } = volume
  for (let z = 1; z < nz - 1; z++) {
    for (let y = 1; y < Math.min(ny - 1, (contact[1] + depth - origin[1]) / cell); y++) {
      const rise = origin[1] + y * cell - contact[1]
      for (let x = 1, at = 1 + nx * (y + ny * z); x < nx - 1; x++, at++) {
        // Sharp edges would count as thin, and the beads that mended them would spoil the flat underside.
        const out =
          Math.hypot(origin[0] + x * cell - middleX, origin[2] + z * cell - middleZ) - radius + depth / 2
        const up = Math.abs(rise + depth / 4) - depth / 4
        const distance = Math.hypot(Math.max(out, 0), Math.max(up, 0)) - depth / 2
        // The form's own field has no say in the underside.
        values[at] = rise < -depth / 2 ? distance : Math.min(values[at], distance)
      }
    }
  }
  // A boss strengthens the joint, which may be the tip of a spine.
  addSweep(
    volume,
    { at: contact, radius: 0.7 * depth },
    { at: [contact[0], contact[1] + depth, contact[2]], radius: 0.7 * depth },
  )
}
