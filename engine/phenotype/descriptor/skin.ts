// What the blocks of a form share: its triangles, as points with areas.
import type { Mesh } from '../types.ts'

export const TINY = 1e-6

/** Lengths are in radii, from the centre of the bounds. */
export interface Skin {
  area: number
  volume: number
  /** Each triangle's share of the area, and its middle. */
  shares: Float32Array
  points: Float32Array
  /** The area-weighted mean of how fast normals turn across a triangle. */
  bending: number
  /** The same of how squarely it faces away from the centre, and up or down. */
  outward: number
  level: number
}

/** Written out in full, since it runs over every triangle of a hundred candidates. */
function measure({ positions: p, indices, normals: n, bounds }: Mesh): Skin {
  const scale = 1 / (bounds.radius + TINY)
  const half = (scale * scale) / 2
  const [cx, cy, cz] = bounds.centre
  const shares = new Float32Array(indices.length / 3)
  const points = new Float32Array(indices.length)
  let area = TINY
  let volume = 0
  let bending = 0
  let outward = 0
  let level = 0
  for (let face = 0, at = 0; at < indices.length; face++, at += 3) {
    const a = 3 * indices[at]
    const b = 3 * indices[at + 1]
    const c = 3 * indices[at + 2]
    const ux = p[b] - p[a]
    const uy = p[b + 1] - p[a + 1]
    const uz = p[b + 2] - p[a + 2]
    const vx = p[c] - p[a]
    const vy = p[c + 1] - p[a + 1]
    const vz = p[c + 2] - p[a + 2]
    const fx = (uy * vz - uz * vy) * half
    const fy = (uz * vx - ux * vz) * half
    const fz = (ux * vy - uy * vx) * half
    const x = (points[at] = (p[a] + (ux + vx) / 3 - cx) * scale)
    const y = (points[at + 1] = (p[a + 1] + (uy + vy) / 3 - cy) * scale)
    const z = (points[at + 2] = (p[a + 2] + (uz + vz) / 3 - cz) * scale)
    const nx = n[a] + n[b] + n[c]
    const ny = n[a + 1] + n[b + 1] + n[c + 1]
    const nz = n[a + 2] + n[b + 2] + n[c + 2]
    const size = (shares[face] = Math.sqrt(fx * fx + fy * fy + fz * fz))
    const facing = fx * x + fy * y + fz * z
    area += size
    volume += facing / 3
    bending += Math.sqrt(size * Math.max(0, 1 - (nx * nx + ny * ny + nz * nz) / 9))
    outward += facing / Math.sqrt(TINY + x * x + y * y + z * z)
    level += Math.abs(fy)
  }
  for (let face = 0; face < shares.length; face++) shares[face] /= area
  return {
    area,
    volume: Math.abs(volume),
    shares,
    points,
    bending: bending / area,
    outward: outward / area,
    level: level / area,
  }
}

let latest: { mesh: Mesh; skin: Skin } | undefined

/** Blocks take turns at one form, so the last is remembered. */
export function skinOf(mesh: Mesh): Skin {
  if (latest?.mesh !== mesh) latest = { mesh, skin: measure(mesh) }
  return latest.skin
}
