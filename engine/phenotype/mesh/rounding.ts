// A form's facets show in a large print, so each is bent to follow its corners' normals and cut into smaller ones
// (Boubekeur and Alexa's Phong tessellation). Only those near one strip are made at a time.
import type { Patch, Shown, View } from '../types.ts'
import { windowOf } from '../view.ts'
import { project, rotationOf } from './raster.ts'

/** How far toward its corners' tangent planes a point moves. At a half, a ring of facets comes out a circle. */
const ROUNDNESS = 0.55
/** No step across a form, in its radii, is longer than this in the picture. */
const MOST_PERSPECTIVE = 1.5

function cutsFor({ width, height, framing }: View): number {
  const span = Math.min(width, height) * framing.zoom
  return span <= 1100 ? 1 : span <= 3000 ? 3 : 5
}

function facesNear(mesh: Shown, view: View, patch: Patch): number[] {
  const { positions, indices, bounds } = mesh
  const { left, top, pixel } = windowOf(view)
  const screen = project(mesh, rotationOf(view), left, top, pixel)
  const faces: number[] = []
  for (let face = 0; face < indices.length; face += 3) {
    let [high, low, longest] = [Infinity, -Infinity, 0]
    for (let corner = 0; corner < 3; corner++) {
      const a = 3 * indices[face + corner]
      const b = 3 * indices[face + ((corner + 1) % 3)]
      const edge =
        (positions[a] - positions[b]) ** 2 +
        (positions[a + 1] - positions[b + 1]) ** 2 +
        (positions[a + 2] - positions[b + 2]) ** 2
      high = Math.min(high, screen[a + 1])
      low = Math.max(low, screen[a + 1])
      longest = Math.max(longest, edge)
    }
    // A point of a facet is on average no more than two thirds of its longest edge from the corners.
    const bulge = 2 + (MOST_PERSPECTIVE * ROUNDNESS * (2 / 3) * Math.sqrt(longest)) / bounds.radius / pixel
    if (low + bulge >= patch.top && high - bulge <= patch.top + patch.height) faces.push(face)
  }
  return faces
}

/** The weights of the three corners at each point of a cut facet, and the small facets between those points. */
function latticeOf(cuts: number): { weights: number[][]; corners: number[] } {
  const [weights, corners]: [number[][], number[]] = [[], []]
  for (let row = 0; row <= cuts; row++) {
    for (let along = 0; along <= cuts - row; along++) {
      const [at, above] = [weights.length, weights.length + cuts - row + 1]
      weights.push([(cuts - row - along) / cuts, along / cuts, row / cuts])
      if (along < cuts - row) corners.push(at, at + 1, above)
      if (along < cuts - row - 1) corners.push(at + 1, above + 1, above)
    }
  }
  return { weights, corners }
}

/** As much of a form as a patch can show, as smooth as the whole view needs. Its geometry is the same in every patch. */
export function roundedFor(mesh: Shown, view: View, patch: Patch): Shown {
  const cuts = cutsFor(view)
  if (cuts === 1) return mesh
  const [faces, { weights, corners }] = [facesNear(mesh, view, patch), latticeOf(cuts)]
  const [positions, normals, colours] = [0, 1, 2].map(
    () => new Float32Array(3 * faces.length * weights.length),
  )
  const indices = new Uint32Array(faces.length * corners.length)
  const flat = new Float64Array(3)
  faces.forEach((face, number) => {
    const [a, b, c] = [3 * mesh.indices[face], 3 * mesh.indices[face + 1], 3 * mesh.indices[face + 2]]
    const { positions: p, normals: n, colours: k } = mesh
    const heightOver = (at: number): number =>
      (flat[0] - p[at]) * n[at] + (flat[1] - p[at + 1]) * n[at + 1] + (flat[2] - p[at + 2]) * n[at + 2]
    for (let at = 0; at < corners.length; at++)
      indices[number * corners.length + at] = number * weights.length + corners[at]
    for (let point = 0, to = 3 * number * weights.length; point < weights.length; point++, to += 3) {
      const u = weights[point][0]
      const v = weights[point][1]
      const w = weights[point][2]
      for (let axis = 0; axis < 3; axis++) flat[axis] = u * p[a + axis] + v * p[b + axis] + w * p[c + axis]
      const overA = u * heightOver(a)
      const overB = v * heightOver(b)
      const overC = w * heightOver(c)
      for (let axis = 0; axis < 3; axis++) {
        positions[to + axis] =
          flat[axis] - ROUNDNESS * (overA * n[a + axis] + overB * n[b + axis] + overC * n[c + axis])
        normals[to + axis] = u * n[a + axis] + v * n[b + axis] + w * n[c + axis]
        colours[to + axis] = u * k[a + axis] + v * k[b + axis] + w * k[c + axis]
      }
    }
  })
  return { ...mesh, positions, normals, colours, indices }
}
