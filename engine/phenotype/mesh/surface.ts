// Measures of a surface of triangles.
import type { Bounds, Surface } from '../types.ts'
import { scratch } from './scratch.ts'
import { along, apart, times, type Vector } from './vector.ts'

/** Each triangle's normal, with twice its area for a length. */
export function faceNormals(
  { positions: p, indices }: Surface,
  normals: Float32Array = new Float32Array(indices.length),
): Float32Array {
  for (let at = 0; at < indices.length; at += 3) {
    const a = 3 * indices[at]
    const b = 3 * indices[at + 1]
    const c = 3 * indices[at + 2]
    const ux = p[b] - p[a]
    const uy = p[b + 1] - p[a + 1]
    const uz = p[b + 2] - p[a + 2]
    const vx = p[c] - p[a]
    const vy = p[c + 1] - p[a + 1]
    const vz = p[c + 2] - p[a + 2]
    normals[at] = uy * vz - uz * vy
    normals[at + 1] = uz * vx - ux * vz
    normals[at + 2] = ux * vy - uy * vx
  }
  return normals
}

/** Scales each vector to length 1, in place. One with no length points up. */
export function normalised(vectors: Float32Array): Float32Array {
  for (let at = 0; at < vectors.length; at += 3) {
    const length = Math.sqrt(vectors[at] ** 2 + vectors[at + 1] ** 2 + vectors[at + 2] ** 2)
    if (length === 0) vectors[at + 1] = 1
    else for (let axis = at; axis < at + 3; axis++) vectors[axis] /= length
  }
  return vectors
}

/** For each vertex, the direction of the sum of its triangles' vectors. */
function gather({ positions, indices }: Surface, faces: Float32Array): Float32Array {
  const sums = new Float32Array(positions.length)
  for (let face = 0; face < indices.length; face += 3) {
    for (let corner = face; corner < face + 3; corner++) {
      const at = 3 * indices[corner]
      sums[at] += faces[face]
      sums[at + 1] += faces[face + 1]
      sums[at + 2] += faces[face + 2]
    }
  }
  return normalised(sums)
}

export const vertexNormals = (surface: Surface): Float32Array =>
  gather(surface, faceNormals(surface, scratch(surface.indices.length)))

/** Blends each normal with its neighbours'. */
export function smoothed(surface: Surface, normals: Float32Array): Float32Array {
  const { indices } = surface
  const faces = scratch(indices.length)
  for (let face = 0; face < indices.length; face += 3) {
    for (let axis = 0; axis < 3; axis++) {
      faces[face + axis] =
        normals[3 * indices[face] + axis] +
        normals[3 * indices[face + 1] + axis] +
        normals[3 * indices[face + 2] + axis]
    }
  }
  return gather(surface, faces)
}

export function boundsOf({ positions }: Surface): Bounds {
  const extreme = (axis: number, sign: number): number => {
    let most = -Infinity
    for (let at = axis; at < positions.length; at += 3)
      if (sign * positions[at] > most) most = sign * positions[at]
    return sign * most
  }
  const [low, high] = [-1, 1].map((sign): Vector => [extreme(0, sign), extreme(1, sign), extreme(2, sign)])
  const centre = times(along(low, high, 1), 0.5)
  let radius = 0
  for (let at = 0; at < positions.length; at += 3) {
    radius = Math.max(radius, apart(centre, [positions[at], positions[at + 1], positions[at + 2]]))
  }
  return { low, high, centre, radius }
}

/** Of a closed surface that does not cross itself. */
export function volumeOf(surface: Surface): number {
  const normals = faceNormals(surface)
  let sum = 0
  for (let at = 0; at < normals.length; at++)
    sum += normals[at] * surface.positions[3 * surface.indices[at - (at % 3)] + (at % 3)]
  return sum / 6
}

/** Turned the way that printers have it. */
export function withZUp({ positions, indices }: Surface): Surface {
  return {
    indices,
    positions: positions.map((x, at) =>
      at % 3 === 0 ? x : at % 3 === 1 ? -positions[at + 1] : positions[at - 1],
    ),
  }
}
