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

function findKinks(bytes: Uint8Array, width: number, rows: number): number[] {
  const kinks: number[] = []
  const line = width * 4
  for (let row = 1; row <= rows; row++) {
    for (let column = 0; column < width; column++) {
      const left = column > 0 ? -4 : 4
      const right = column < width - 1 ? 4 : -4
      for (let at = row * line + column * 4, end = at + 3; at < end; at++) {
        const twice = 2 * bytes[at]
        const across = Math.abs(bytes[at + left] + bytes[at + right] - twice)
        if (across + Math.abs(bytes[at - line] + bytes[at + line] - twice) > KINK) {
          kinks.push(row * width + column)
          break
        }
      }
    }
  }
  return kinks
}

function drawEdges(source: Source, view: View, { first, count }: Band): Int32Array {
  const { width } = view
  const window = windowOf(view)
  // A spare row on either side lets a band see the same neighbours as the whole picture would.
  const pixels = drawRows(source, window, { width, first: first - 1, count: count + 2 }, 1)
  const bytes = new Uint8Array(pixels.buffer)

  function resample(spots: number[], offsets: [number, number][], soFar: number): number[] {
    const corners = new Float32Array(spots.length * 2)
    spots.forEach((spot, at) => {
      corners[2 * at] = spot % width
      corners[2 * at + 1] = first - 1 + Math.floor(spot / width)
    })
    const fresh = new Uint8Array(drawSpots(source, window, { corners, offsets }).buffer)
    const share = offsets.length / (offsets.length + soFar)
    return spots.filter((spot, at) => {
      let surprise = 0
      for (let channel = 0; channel < 3; channel++) {
        const change = fresh[4 * at + channel] - bytes[4 * spot + channel]
        bytes[4 * spot + channel] += Math.round(change * share)
        surprise = Math.max(surprise, Math.abs(change))
      }
      return surprise > SURPRISE
    })
  }

  const kinks = findKinks(bytes, width, count)
  const rough = kinks.length ? resample(kinks, FEW, 0.5) : []
  if (rough.length) resample(rough, MORE, FEW.length)
  return pixels.slice(width, width * (count + 1))
}

export function drawField({ graph }: Field, view: View, band: Band, texels?: Int32Array): Int32Array {
  const source = { graph, phase: view.phase, texels }
  if (view.samples === 'edges') return drawEdges(source, view, band)
  return drawRows(source, windowOf(view), { width: view.width, ...band }, view.samples)
}
