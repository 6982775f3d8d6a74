// Meshes a volume as a surface net (after Gibson): a vertex in each cell that the surface crosses, and a
// quad across each crossed edge. Corner c of a cell lies at (c & 1, c >> 1 & 1, c >> 2).
import type { Surface } from '../types.ts'
import { lowestBit, signsOf, type Signs } from './signs.ts'
import type { Volume } from './volume.ts'

const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7]
const EDGES = CORNERS.flatMap((corner) =>
  [1, 2, 4].filter((bit) => !(corner & bit)).map((bit) => [corner, corner | bit]),
)
const has = (mask: number, corner: number): boolean => ((mask >> corner) & 1) === 1
const MASKS = Array.from({ length: 256 }, (_, mask) => mask)
const CROSSED = MASKS.map((mask) =>
  Uint8Array.from(EDGES.filter(([a, b]) => has(mask, a) !== has(mask, b)).flat()),
)

/** For each mask, the sum of its crossed edges' first corners, and how many of them leave corner 0. */
const STARTS = Uint8Array.from(
  CROSSED.flatMap((edges) =>
    [0, 1, 2].map((axis) => edges.filter((corner, at) => at % 2 === 0 && has(corner, axis)).length),
  ),
)
const QUADS = Uint8Array.from(CROSSED, (edges) => edges.filter((corner) => corner === 0).length)

/** Whether some corners, taken by themselves, fall into groups that touch only diagonally. */
function isSplit(mask: number): boolean {
  const reached = new Set(CORNERS.filter((corner) => has(mask, corner)).slice(0, 1))
  for (const corner of reached)
    for (const bit of [1, 2, 4]) if (has(mask, corner ^ bit)) reached.add(corner ^ bit)
  return CORNERS.some((corner) => has(mask, corner) && !reached.has(corner))
}
const PINCHED = MASKS.map((mask) =>
  [0xff, 0x0f, 0xf0, 0x33, 0xcc, 0x55, 0xaa].some((part) => isSplit(mask & part) || isSplit(~mask & part)),
)

const offsetsOf = ({ size: [nx, ny] }: Volume): number[] =>
  CORNERS.map((c) => (c & 1) + nx * (((c >> 1) & 1) + ny * (c >> 2)))

/** For each cell that the surface crosses: its index, then a mask of its corners that are inside. */
function crossedCells({ size: [nx, ny, nz] }: Volume, { words, perRow }: Signs): number[] {
  const cells: number[] = []
  const [up, deep] = [perRow, perRow * ny]
  // A row's last bit is clear, and so is the first of the row after it.
  const ahead = (at: number): number => (words[at] >>> 1) | (words[at + 1] << 31)
  for (let z = 0; z < nz - 1; z++) {
    for (let row = z * ny; row < (z + 1) * ny - 1; row++) {
      for (let word = 0, at = row * perRow; word < perRow; word++, at++) {
        const [c0, c2, c4, c6] = [words[at], words[at + up], words[at + deep], words[at + up + deep]]
        const [c1, c3, c5, c7] = [ahead(at), ahead(at + up), ahead(at + deep), ahead(at + up + deep)]
        let crossed = (c0 | c1 | c2 | c3 | c4 | c5 | c6 | c7) & ~(c0 & c1 & c2 & c3 & c4 & c5 & c6 & c7)
        for (; crossed; crossed &= crossed - 1) {
          const x = lowestBit(crossed)
          const near =
            ((c0 >>> x) & 1) | (((c1 >>> x) & 1) << 1) | (((c2 >>> x) & 1) << 2) | (((c3 >>> x) & 1) << 3)
          const far =
            ((c4 >>> x) & 1) | (((c5 >>> x) & 1) << 1) | (((c6 >>> x) & 1) << 2) | (((c7 >>> x) & 1) << 3)
          cells.push(row * nx + 32 * word + x, near | (far << 4))
        }
      }
    }
  }
  return cells
}

/** Adds material wherever solid or air touches itself only diagonally. After that a net is a true manifold. */
export function unpinch(volume: Volume): void {
  const { values, cell } = volume
  const offsets = offsetsOf(volume)
  const suspects = crossedCells(volume, signsOf(volume)).filter(
    (_, at, cells) => at % 2 === 0 && PINCHED[cells[at + 1]],
  )
  for (const index of suspects) {
    const corners = offsets.map((offset) => index + offset)
    if (!PINCHED[corners.reduce((mask, at, corner) => mask | (Number(values[at] < 0) << corner), 0)]) continue
    const nearest = corners.filter((at) => values[at] >= 0).reduce((a, b) => (values[b] < values[a] ? b : a))
    values[nearest] = -0.3 * cell
    suspects.push(...offsets.map((offset) => nearest - offset))
  }
}

export function surfaceOf(volume: Volume, signs = signsOf(volume)): Surface {
  const { size, origin, cell, values } = volume
  const [nx, plane] = [size[0], size[0] * size[1]]
  const offsets = Int32Array.from(offsetsOf(volume))
  const cells = crossedCells(volume, signs)
  const positions = new Float32Array(1.5 * cells.length)
  // Quads reach back less than two planes, so that is all that need be remembered.
  const memory = (1 << Math.ceil(Math.log2(2 * plane))) - 1
  const vertices = new Int32Array(memory + 1)
  const strides = Int32Array.of(1, nx, plane, 1, nx)
  let quads = 0
  for (let at = 1; at < cells.length; at += 2) quads += QUADS[cells[at]]
  const indices = new Uint32Array(6 * quads)
  const sum = new Float64Array(3)

  for (let vertex = 0, filled = 0; 2 * vertex < cells.length; vertex++) {
    const index = cells[2 * vertex]
    const mask = cells[2 * vertex + 1]
    const edges = CROSSED[mask]
    for (let axis = 0; axis < 3; axis++) sum[axis] = STARTS[3 * mask + axis]
    for (let edge = 0; edge < edges.length; edge += 2) {
      const near = values[index + offsets[edges[edge]]]
      const t = near / (near - values[index + offsets[edges[edge + 1]]])
      // Kept off the corners, so that no two vertices ever meet.
      sum[(edges[edge + 1] - edges[edge]) >> 1] += 0.02 + 0.96 * t
    }
    const share = 2 / edges.length
    const z = (index / plane) | 0
    const y = ((index - z * plane) / nx) | 0
    positions[3 * vertex] = origin[0] + (index - z * plane - y * nx + sum[0] * share) * cell
    positions[3 * vertex + 1] = origin[1] + (y + sum[1] * share) * cell
    positions[3 * vertex + 2] = origin[2] + (z + sum[2] * share) * cell
    vertices[index & memory] = vertex

    for (let axis = 0, inside = mask & 1; axis < 3; axis++) {
      if (inside === ((mask >> (1 << axis)) & 1)) continue
      const first = strides[axis + 2 - inside]
      const second = strides[axis + 1 + inside]
      indices[filled] = indices[filled + 3] = vertex
      indices[filled + 1] = vertices[(index - first) & memory]
      indices[filled + 2] = indices[filled + 4] = vertices[(index - first - second) & memory]
      indices[filled + 5] = vertices[(index - second) & memory]
      filled += 6
    }
  }
  return { positions, indices }
}
