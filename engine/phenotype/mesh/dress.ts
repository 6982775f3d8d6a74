// Makes a bare surface ready to show: normals, colours, darkness in the crevices and a shadow on the ground.
// Both kinds of shade are worked out once here, so that showing a form needs no extra passes.
import type { Body, Bounds, Material, Mesh, Surface } from '../types.ts'
import { SHADOW_REACH, SHADOW_SIDE } from './camera.ts'
import { boundsOf, smoothed, vertexNormals } from './surface.ts'
import { valueAt } from './volume.ts'

/** No genome grows more triangles than this. */
export const TRIANGLE_BUDGET = 60_000

/** Averages each value with its neighbours along every stride in turn. It uses up the array that it is given. */
function blur(values: Float32Array, strides: number[]): Float32Array {
  let [from, to]: Float32Array[] = [values, new Float32Array(values.length)]
  for (const stride of strides) {
    to.fill(0)
    for (let at = stride, end = from.length - stride; at < end; at++) {
      const sum = from[at - stride] + from[at] + from[at + stride]
      // Most of the space round a form is empty.
      if (sum > 0) to[at] = sum / 3
    }
    ;[from, to] = [to, from]
  }
  return from
}

const CROWD_SIDE = 32

/** For each vertex, 1 where nothing faces it, falling as other surface crowds in. */
function opennessOf({ positions }: Surface, normals: Float32Array, { centre, radius }: Bounds): Float32Array {
  const perUnit = CROWD_SIDE / (2.7 * radius)
  const place = (at: number, axis: number, out: number): number =>
    (positions[at + axis] - centre[axis]) * perUnit + normals[at + axis] * out + CROWD_SIDE / 2
  const taken = new Float32Array(CROWD_SIDE ** 3)
  for (let at = 0; at < positions.length; at += 3) {
    taken[
      (place(at, 0, -0.3) | 0) +
        CROWD_SIDE * ((place(at, 1, -0.3) | 0) + CROWD_SIDE * (place(at, 2, -0.3) | 0))
    ] = 1
  }
  const strides = [1, CROWD_SIDE, CROWD_SIDE ** 2]
  const crowd = {
    size: [CROWD_SIDE, CROWD_SIDE, CROWD_SIDE] as const,
    values: blur(taken, [...strides, ...strides]),
  }
  const openness = new Float32Array(positions.length / 3)
  for (let at = 0; at < positions.length; at += 3) {
    const near = valueAt(crowd, place(at, 0, 2) - 0.5, place(at, 1, 2) - 0.5, place(at, 2, 2) - 0.5)
    openness[at / 3] = 1 / (1 + 12 * near * near)
  }
  return openness
}

function shadowOf({ positions }: Surface, { centre, radius, low }: Bounds): Uint8Array {
  const cover = new Float32Array(SHADOW_SIDE ** 2)
  const cellOf = (at: number, axis: number): number =>
    (((positions[at + axis] - centre[axis]) / (radius * SHADOW_REACH) + 1) * (SHADOW_SIDE / 2)) | 0
  for (let at = 0; at < positions.length; at += 3) {
    const index = cellOf(at, 0) + SHADOW_SIDE * cellOf(at, 2)
    cover[index] = Math.max(cover[index], 1 / (1 + (1.2 * (positions[at + 1] - low[1])) / radius))
  }
  const shares = blur(cover, Array(5).fill([1, SHADOW_SIDE]).flat())
  const shadow = new Uint8Array(shares.length)
  for (let at = 0; at < shares.length; at++) shadow[at] = 235 * shares[at]
  return shadow
}

export interface Coat {
  /** Linear RGB, evenly spaced from shade 0 to shade 1. */
  ramp: readonly (readonly number[])[]
  material: Material
}

/** `shades` gives each vertex its place on the coat's ramp. */
export function dress(
  surface: Surface,
  shades: ArrayLike<number>,
  { ramp, material }: Coat,
  body: Body,
): Mesh {
  const bounds = boundsOf(surface)
  // A net's triangles follow its lattice, which would ripple the highlights.
  const normals = 'cell' in body ? smoothed(surface, vertexNormals(surface)) : vertexNormals(surface)
  const openness = opennessOf(surface, normals, bounds)
  const colours = new Float32Array(normals.length)
  for (let vertex = 0; vertex < openness.length; vertex++) {
    const colour = ramp[Math.round(Math.min(1, Math.max(0, shades[vertex])) * (ramp.length - 1))]
    for (let channel = 0; channel < 3; channel++)
      colours[3 * vertex + channel] = colour[channel] * openness[vertex]
  }
  return {
    kind: 'mesh',
    ...surface,
    normals,
    colours,
    material,
    bounds,
    shadow: shadowOf(surface, bounds),
    body,
  }
}
