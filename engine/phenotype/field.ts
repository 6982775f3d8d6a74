// Draws fields on the SIMD path.
import { drawRows, drawSpots, type Source } from '../field/wasm/sampler.ts'
import type { Band, Field, View } from './types.ts'
import { windowOf } from './view.ts'

// Each pattern puts every sample in a row and a column of its own, which suits level and upright edges.
const rooks = (columns: number[]): [number, number][] =>
  columns.map((column, row) => [(column + 0.5) / columns.length, (row + 0.5) / columns.length])
const FEW = rooks([1, 3, 0, 2])
const MORE = rooks([4, 9, 1, 6, 11, 3, 8, 0, 5, 10, 2, 7])

/** A pixel is sampled again when it stands this far out of line with its neighbours, in 255ths. */
const KINK = 14
/** And yet again when the new samples differ this much from the first. */
const SURPRISE = 22

function findKinks(pixels: Int32Array, width: number): number[] {
  const light = new Int16Array(pixels.length)
  for (let at = 0; at < pixels.length; at++) {
    light[at] = (pixels[at] & 255) + ((pixels[at] >> 7) & 510) + ((pixels[at] >> 16) & 255)
  }
  const kinks: number[] = []
  for (let start = width; start < pixels.length - width; start += width) {
    for (let at = start, last = start + width - 1; at <= last; at++) {
      const across = light[at > start ? at - 1 : at] + light[at < last ? at + 1 : at] - 2 * light[at]
      const down = light[at - width] + light[at + width] - 2 * light[at]
      if (Math.abs(across) + Math.abs(down) > 4 * KINK) kinks.push(at)
    }
  }
  return kinks
}

/** Averages new samples into their pixels, and gives the spots where they came as a surprise. */
function blendIn(bytes: Uint8ClampedArray, spots: number[], fresh: Uint8Array, share: number): number[] {
  const surprises: number[] = []
  for (let at = 0; at < spots.length; at++) {
    let surprise = 0
    for (let from = 4 * at, to = 4 * spots[at]; from < 4 * at + 3; from++, to++) {
      const change = fresh[from] - bytes[to]
      bytes[to] += change * share
      surprise += Math.abs(change)
    }
    if (surprise > 3 * SURPRISE) surprises.push(spots[at])
  }
  return surprises
}

function drawEdges(source: Source, view: View, { first, count }: Band): Int32Array {
  const { width } = view
  const window = windowOf(view)
  // A spare row on either side lets a band see the same neighbours as the whole picture would.
  const pixels = drawRows(source, window, { width, first: first - 1, count: count + 2 }, 1)
  const bytes = new Uint8ClampedArray(pixels.buffer)

  function resample(spots: number[], offsets: [number, number][], soFar: number): number[] {
    const corners = new Float32Array(spots.length * 2)
    for (let at = 0; at < spots.length; at++) {
      corners[2 * at] = spots[at] % width
      corners[2 * at + 1] = first - 1 + Math.floor(spots[at] / width)
    }
    const fresh = new Uint8Array(drawSpots(source, window, { corners, offsets }).buffer)
    return blendIn(bytes, spots, fresh, offsets.length / (offsets.length + soFar))
  }

  const kinks = findKinks(pixels, width)
  const rough = kinks.length ? resample(kinks, FEW, 0.5) : []
  if (rough.length) resample(rough, MORE, FEW.length)
  return pixels.slice(width, width * (count + 1))
}

export function drawField({ graph }: Field, view: View, band: Band, texels?: Int32Array): Int32Array {
  const source = { graph, phase: view.phase, texels }
  if (view.samples === 'edges') return drawEdges(source, view, band)
  return drawRows(source, windowOf(view), { width: view.width, ...band }, view.samples)
}
