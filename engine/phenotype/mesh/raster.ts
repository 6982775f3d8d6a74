// Draws a form with no graphics library, for previews, descriptors and exports with no display.
import type { Band, Patch, Shown, View } from '../types.ts'
import { enlarged, windowOf } from '../view.ts'
import { BACKDROP, CAMERA_DISTANCE, FILL, poseOf, SHADOW_REACH, SHADOW_SIDE } from './camera.ts'
import { scratch } from './scratch.ts'

const FOCUS = CAMERA_DISTANCE * FILL

/** Rows of the rotation from the form's space to the viewer's, whose z points at the viewer. */
export function rotationOf(view: View): number[] {
  const { yaw, pitch } = poseOf(view.framing)
  const [cy, sy, cp, sp] = [Math.cos(yaw), Math.sin(yaw), Math.cos(pitch), Math.sin(pitch)]
  return [cy, 0, sy, sp * sy, cp, -sp * cy, -cp * sy, sp, cp * cy]
}

/** Each vertex as a column, a row and a nearness. */
export function project(
  { positions, bounds: { centre, radius } }: Shown,
  r: number[],
  left: number,
  top: number,
  step: number,
): Float32Array {
  const screen = new Float32Array(positions.length)
  for (let at = 0; at < positions.length; at += 3) {
    const x = (positions[at] - centre[0]) / radius
    const y = (positions[at + 1] - centre[1]) / radius
    const z = (positions[at + 2] - centre[2]) / radius
    const nearness = FOCUS / (CAMERA_DISTANCE - (r[6] * x + r[7] * y + r[8] * z))
    screen[at] = ((r[0] * x + r[2] * z) * nearness - left) / step - 0.5
    screen[at + 1] = (-(r[3] * x + r[4] * y + r[5] * z) * nearness - top) / step - 0.5
    screen[at + 2] = nearness
  }
  return screen
}

/** For each sample: the nearest triangle's place in the indices, two of its corners' weights, and its nearness. */
function rasterise(screen: Float32Array, indices: Uint32Array, patch: Patch): Float32Array<ArrayBuffer> {
  const { width, height } = patch
  const hits = scratch(4 * width * height)
  for (let face = 0; face < indices.length; face += 3) {
    const a = 3 * indices[face]
    const b = 3 * indices[face + 1]
    const c = 3 * indices[face + 2]
    const ay = screen[a + 1]
    const top = Math.max(patch.top, Math.ceil(Math.min(ay, screen[b + 1], screen[c + 1])))
    const bottom = Math.min(patch.top + height - 1, Math.max(ay, screen[b + 1], screen[c + 1]))
    if (top > bottom) continue
    const ax = screen[a]
    const ux = screen[b] - ax
    const uy = screen[b + 1] - ay
    const vx = screen[c] - ax
    const vy = screen[c + 1] - ay
    const area = ux * vy - uy * vx
    if (area >= 0) continue
    const left = Math.max(patch.left, Math.ceil(ax + Math.min(0, ux, vx)))
    const right = Math.min(patch.left + width - 1, ax + Math.max(0, ux, vx))
    for (let y = top; y <= bottom; y++) {
      for (let x = left, entered = false; x <= right; x++) {
        const wb = ((x - ax) * vy - (y - ay) * vx) / area
        const wc = ((y - ay) * ux - (x - ax) * uy) / area
        if (wb < -1e-6 || wc < -1e-6 || wb + wc > 1 + 1e-6) {
          if (entered) break
          continue
        }
        entered = true
        const nearness = screen[a + 2] * (1 - wb - wc) + screen[b + 2] * wb + screen[c + 2] * wc
        const at = 4 * ((y - patch.top) * width + x - patch.left)
        if (nearness <= hits[at + 3]) continue
        hits[at] = face
        hits[at + 1] = wb
        hits[at + 2] = wc
        hits[at + 3] = nearness
      }
    }
  }
  return hits
}

/** Lights a sample with a key, a fill and a rim, and puts its colour in the place of its hit. */
function light(
  { indices, normals, colours, material }: Shown,
  r: number[],
  hits: Float32Array,
  hit: number,
): void {
  const a = 3 * indices[hits[hit]]
  const b = 3 * indices[hits[hit] + 1]
  const c = 3 * indices[hits[hit] + 2]
  const wb = hits[hit + 1]
  const wc = hits[hit + 2]
  const wa = 1 - wb - wc
  const u = normals[a] * wa + normals[b] * wb + normals[c] * wc
  const v = normals[a + 1] * wa + normals[b + 1] * wb + normals[c + 1] * wc
  const w = normals[a + 2] * wa + normals[b + 2] * wb + normals[c + 2] * wc
  const length = Math.sqrt(u * u + v * v + w * w) + 1e-9
  const x = (r[0] * u + r[2] * w) / length
  const y = (r[3] * u + r[4] * v + r[5] * w) / length
  const z = (r[6] * u + r[7] * v + r[8] * w) / length

  const { roughness, metalness } = material
  const diffuse =
    0.26 +
    0.14 * y +
    0.9 * Math.max(0, -0.5 * x + 0.66 * y + 0.56 * z) +
    0.35 * Math.max(0, 0.85 * x + 0.2 * y - 0.3 * z)
  const offKey = 1 - (-0.283 * x + 0.374 * y + 0.883 * z)
  const glint = (1 - roughness) ** 2 / (1 + offKey / (0.12 * roughness * roughness)) ** 2
  // Metal mirrors a dark floor, a bright ceiling and a panel on either side.
  const sky = Math.min(1, Math.max(0, 0.5 + (2 * y * z - 0.15) / roughness))
  const mirrored = 0.1 + 0.6 * sky + 3 * Math.max(0, Math.abs(2 * x * z) - 0.8) + 6 * glint
  for (let channel = 0; channel < 3; channel++) {
    const colour = colours[a + channel] * wa + colours[b + channel] * wb + colours[c + channel] * wc
    const lit = colour * (diffuse + (mirrored - diffuse) * metalness) + glint * (1 - metalness)
    hits[hit + channel] = 255 * Math.min(1, Math.max(0, 1.09 * Math.sqrt(lit) - 0.07 * lit))
  }
  hits[hit + 3] = 255
}

/** How dark the ground is where a point of the picture looks at it. */
function shadowAt({ shadow, bounds }: Shown, r: number[], across: number, up: number): number {
  const fall = r[4] * up - r[7] * FOCUS
  const reach = ((bounds.low[1] - bounds.centre[1]) / bounds.radius - r[7] * CAMERA_DISTANCE) / fall
  if (fall >= 0 || reach < 0) return 0
  const x = cellOf(r[6] * CAMERA_DISTANCE + reach * (r[0] * across + r[3] * up - r[6] * FOCUS))
  const z = cellOf(r[8] * CAMERA_DISTANCE + reach * (r[2] * across + r[5] * up - r[8] * FOCUS))
  if (x < 0 || z < 0 || x >= SHADOW_SIDE - 1 || z >= SHADOW_SIDE - 1) return 0
  const at = (x | 0) + SHADOW_SIDE * (z | 0)
  const below = at + SHADOW_SIDE
  const near = shadow[at] + (shadow[at + 1] - shadow[at]) * (x - (x | 0))
  const far = shadow[below] + (shadow[below + 1] - shadow[below]) * (x - (x | 0))
  return (near + (far - near) * (z - (z | 0))) / 255
}

const cellOf = (position: number): number => (position / SHADOW_REACH + 1) * (SHADOW_SIDE / 2) - 0.5

/** The sRGB and alpha, from 0 to 255, of `samples` × `samples` points in each pixel of a patch, in scratch memory. */
export function sampleMesh(
  mesh: Shown,
  view: View,
  pixels: Patch,
  samples: number,
  transparent = false,
): Float32Array<ArrayBuffer> {
  const { left, top, pixel } = windowOf(view)
  const [step, patch, rotation] = [pixel / samples, enlarged(pixels, samples), rotationOf(view)]
  // Vertices are placed in the whole view, so that they round alike in every patch.
  const hits = rasterise(project(mesh, rotation, left, top, step), mesh.indices, patch)
  for (let y = patch.top, hit = 0; y < patch.top + patch.height; y++) {
    for (let x = patch.left; x < patch.left + patch.width; x++, hit += 4) {
      if (hits[hit + 3] > 0) {
        light(mesh, rotation, hits, hit)
        continue
      }
      if (transparent) continue
      const dark = shadowAt(mesh, rotation, left + (x + 0.5) * step, -top - (y + 0.5) * step)
      hits[hit + 3] = 255
      for (let channel = 0; channel < 3; channel++) hits[hit + channel] = BACKDROP[channel] * (1 - dark)
    }
  }
  return hits
}

export function drawMesh(mesh: Shown, view: View, { first, count }: Band): Uint8ClampedArray<ArrayBuffer> {
  const samples = view.samples === 'edges' ? 2 : view.samples
  const colours = sampleMesh(mesh, view, { left: 0, top: first, width: view.width, height: count }, samples)
  const sums = new Float32Array(4 * view.width * count)
  for (let y = 0, from = 0; y < count * samples; y++) {
    for (let x = 0; x < view.width * samples; x++) {
      const to = 4 * (((y / samples) | 0) * view.width + ((x / samples) | 0))
      for (let channel = 0; channel < 4; channel++) sums[to + channel] += colours[from++]
    }
  }
  const pixels = new Uint8ClampedArray(sums.length)
  for (let at = 0; at < sums.length; at++) pixels[at] = sums[at] / samples ** 2
  return pixels
}
