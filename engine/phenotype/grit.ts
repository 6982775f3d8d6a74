// Tells fine line work from static, which look alike in a small preview.
import { drawSpots } from '../field/wasm/sampler.ts'
import type { Phenotype } from './types.ts'

const SIDE = 20
const TILE_PIXEL = 2 / 256

// Three samples in a row at each spot, half a tile's pixel apart.
const corners = Float32Array.from({ length: SIDE * SIDE * 6 }, (_, at) => {
  const spot = Math.floor(at / 6)
  const cell = at % 2 ? Math.floor(spot / SIDE) : spot % SIDE
  const jitter = (spot * (at % 2 ? 0.7549 : 0.5698)) % 1
  return ((cell + jitter) * 256) / SIDE + (Math.floor(at / 2) % 3) * (at % 2 ? 0.3 : 0.4)
})

/** How much detail is finer than a tile's pixel: the mean second difference there, in 255ths. */
export function gritOf(phenotype: Phenotype, texels?: Int32Array): number {
  if (phenotype.kind !== 'field') return 0
  const source = { graph: phenotype.graph, phase: 0, texels }
  const window = { left: -1, top: -1, pixel: TILE_PIXEL }
  const bytes = new Uint8Array(drawSpots(source, window, { corners, offsets: [[0, 0]] }).buffer)
  let sum = 0
  for (let spot = 0; spot < bytes.length; spot += 12) {
    for (let at = spot; at < spot + 3; at++) sum += Math.abs(bytes[at] - 2 * bytes[at + 4] + bytes[at + 8])
  }
  return sum / (SIDE * SIDE * 3)
}
