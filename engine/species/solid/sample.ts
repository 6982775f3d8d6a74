// Samples a field finely only near its surface.
import type { Graph } from '../../field/graph.ts'
import { probe, type Probe } from '../../field/wasm/points.ts'
import type { Volume } from '../../phenotype/mesh/volume.ts'

export const REACH = 1.15

/** Fills the bricks that are deep inside. Gives the first sample of each that is near the surface, as x, y and z. */
function survey(
  { coordinates: [xs, ys, zs], values: found, run }: Probe,
  places: Float32Array,
  values: Float32Array,
  band: number,
): number[] {
  const side = places.length
  const bricks = side / 3
  const rowsAtOnce = Math.floor(found.length / bricks)
  const near: number[] = []
  for (let first = 0; first < bricks * bricks; first += rowsAtOnce) {
    const end = Math.min(bricks * bricks, first + rowsAtOnce)
    for (let row = first, at = 0; row < end; row++) {
      const y = places[3 * (row % bricks) + 1]
      const z = places[3 * ((row / bricks) | 0) + 1]
      for (let x = 1; x < side; x += 3, at++) {
        xs[at] = places[x]
        ys[at] = y
        zs[at] = z
      }
    }
    run((end - first) * bricks)
    for (let row = first, at = 0; row < end; row++) {
      const y = 3 * (row % bricks)
      const z = 3 * ((row / bricks) | 0)
      for (let x = 0; x < side; x += 3, at++) {
        if (found[at] >= band) continue
        if (found[at] > -band) near.push(x, y, z)
        else {
          for (let line = 0; line < 9; line++) {
            const start = x + side * (y + (line % 3) + side * (z + ((line / 3) | 0)))
            values[start] = values[start + 1] = values[start + 2] = -band
          }
        }
      }
    }
  }
  return near
}

/** Samples all of some bricks. */
function refine(
  { coordinates, values: found, run }: Probe,
  places: Float32Array,
  values: Float32Array,
  near: number[],
  first: number,
  end: number,
): void {
  const [xs, ys, zs] = [coordinates[0], coordinates[1], coordinates[2]]
  const side = places.length
  for (let brick = first, at = 0; brick < end; brick += 3) {
    const x = near[brick]
    for (let z = near[brick + 2], last = z + 2; z <= last; z++) {
      for (let y = near[brick + 1], top = y + 2; y <= top; y++, at += 3) {
        xs[at] = places[x]
        xs[at + 1] = places[x + 1]
        xs[at + 2] = places[x + 2]
        ys[at] = ys[at + 1] = ys[at + 2] = places[y]
        zs[at] = zs[at + 1] = zs[at + 2] = places[z]
      }
    }
  }
  run(9 * (end - first))
  for (let brick = first, at = 0; brick < end; brick += 3) {
    const corner = near[brick] + side * (near[brick + 1] + side * near[brick + 2])
    for (let plane = corner; plane < corner + 3 * side * side; plane += side * side) {
      for (let line = plane; line < plane + 3 * side; line += side, at += 3) {
        values[line] = found[at]
        values[line + 1] = found[at + 1]
        values[line + 2] = found[at + 2]
      }
    }
  }
}

/** One sample at the middle of each brick of 3 × 3 × 3 decides whether the brick is worth the rest. */
export function sampleField(graph: Graph, bricks: number): Volume {
  const side = 3 * bricks
  const cell = (2 * REACH) / (side - 1)
  // The surface can be in a brick only within √3 cells of its middle, and fields are somewhat steeper than a distance.
  const band = 3.1 * cell
  const volume: Volume = {
    size: [side, side, side],
    origin: [-REACH, -REACH, -REACH],
    cell,
    values: new Float32Array(side ** 3).fill(band),
  }
  const places = Float32Array.from({ length: side }, (_, at) => at * cell - REACH)
  const field = probe(graph)
  const near = survey(field, places, volume.values, band)
  const batch = 3 * Math.floor(field.values.length / 27)
  for (let first = 0; first < near.length; first += batch) {
    refine(field, places, volume.values, near, first, Math.min(near.length, first + batch))
  }
  return volume
}
