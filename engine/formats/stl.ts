// Writes binary STL, in millimetres with z upward.
import { faceNormals, normalised, withZUp } from '../phenotype/mesh/surface.ts'
import type { Surface } from '../phenotype/types.ts'

const [HEADER_BYTES, FACET_BYTES] = [84, 50]

export function writeStl(surface: Surface): Uint8Array {
  const upright = withZUp(surface)
  const { positions, indices } = upright
  const normals = normalised(faceNormals(upright))
  const bytes = new Uint8Array(HEADER_BYTES + (FACET_BYTES * indices.length) / 3)
  const out = new DataView(bytes.buffer)
  bytes.set(new TextEncoder().encode('Cultivar print, in millimetres'))
  out.setUint32(HEADER_BYTES - 4, indices.length / 3, true)
  for (let face = 0, at = HEADER_BYTES; face < indices.length; face += 3, at += FACET_BYTES) {
    for (let axis = 0; axis < 3; axis++) {
      out.setFloat32(at + 4 * axis, normals[face + axis], true)
      for (let corner = 0; corner < 3; corner++) {
        out.setFloat32(at + 12 + 12 * corner + 4 * axis, positions[3 * indices[face + corner] + axis], true)
      }
    }
  }
  return bytes
}
