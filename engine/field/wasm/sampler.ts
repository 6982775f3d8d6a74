// Runs a picture's graph, (x, y, phase) to (r, g, b), and averages the samples into RGBA pixels.
import type { Graph } from '../graph.ts'
import { FOR_SCREEN, type Averaging } from './averaging.ts'
import { machine } from './machine.ts'
import { BLOCK, isUniform, layOut, Rate, reserveBlock, type Tapes } from './tape.ts'

/** Maps pixel coordinates, which run right and down from the top left corner, to the picture's. */
export interface Window {
  left: number
  top: number
  pixel: number
}

export interface Source {
  graph: Graph
  phase: number
  texels?: Int32Array
}

export interface Rows {
  /** The first column, where it is not 0. */
  left?: number
  width: number
  first: number
  count: number
}

/** Running totals for one block of pixels. */
class Sums {
  private readonly accumulate: number
  private readonly pack: number
  private readonly words: number[]

  constructor({ outputs }: Tapes, samples: number, { accumulate, pack, words, white }: Averaging) {
    const m = machine()
    const sums = [reserveBlock(), reserveBlock(), reserveBlock()]
    for (const sum of sums) m.floats.fill(0, sum / 4, sum / 4 + BLOCK)
    this.words = Array.from({ length: words }, reserveBlock)
    const scale = m.reserve(16)
    m.setUniform(scale, white / samples)
    const uniform = [false, false, false, ...outputs.map(({ rate }) => isUniform(rate))]
    const colours = outputs.map(({ address }) => address)
    this.accumulate = m.store([m.kernel(accumulate, uniform), ...sums, ...colours, ...sums])
    this.pack = m.store([m.kernel(pack, [false, false, false, true]), ...sums, scale, ...this.words, ...sums])
  }

  add(count: number): void {
    machine().play(this.accumulate, count)
  }

  drain(count: number, into: Int32Array, at: number): void {
    machine().play(this.pack, count)
    const { ints } = machine()
    const first = this.words[0] / 4
    if (this.words.length === 1) return into.set(ints.subarray(first, first + count), at)
    const second = this.words[1] / 4
    for (let pixel = 0, to = 2 * at; pixel < count; pixel++, to += 2) {
      into[to] = ints[first + pixel]
      into[to + 1] = ints[second + pixel]
    }
  }
}

function prepare({ graph, phase, texels }: Source, rates: Rate[]): Tapes {
  machine().reset(texels)
  const tapes = layOut(graph, rates)
  machine().setUniform(tapes.inputs[2], phase - Math.floor(phase))
  machine().play(tapes.byRate[Rate.once], 1)
  return tapes
}

const ROWS_AT_ONCE = 8

/** Draws rows with `samples` × `samples` evenly spaced samples in each pixel. */
export function drawRows(
  source: Source,
  window: Window,
  rows: Rows,
  samples: number,
  averaging = FOR_SCREEN,
): Int32Array {
  const m = machine()
  const tapes = prepare(source, [Rate.column, Rate.row, Rate.once])
  const [x, y] = tapes.inputs
  const sums = Array.from({ length: ROWS_AT_ONCE }, () => new Sums(tapes, samples * samples, averaging))
  const pixels = new Int32Array(rows.width * rows.count * averaging.words)
  const firstColumn = rows.left ?? 0
  const stripWidth = Math.ceil(rows.width / Math.ceil(rows.width / BLOCK))

  function drawPatch(left: number, width: number, top: number, height: number): void {
    for (let across = 0.5; across < samples; across++) {
      for (let at = 0; at < width; at++) {
        m.floats[x / 4 + at] = window.left + (firstColumn + left + at + across / samples) * window.pixel
      }
      m.play(tapes.byRate[Rate.column], width)
      for (let row = 0; row < height; row++) {
        for (let down = 0.5; down < samples; down++) {
          m.setUniform(y, window.top + (rows.first + top + row + down / samples) * window.pixel)
          m.play(tapes.byRate[Rate.row], 1)
          m.play(tapes.byRate[Rate.sample], width)
          sums[row].add(width)
        }
      }
    }
    for (let row = 0; row < height; row++) sums[row].drain(width, pixels, (top + row) * rows.width + left)
  }

  for (let top = 0; top < rows.count; top += ROWS_AT_ONCE) {
    for (let left = 0; left < rows.width; left += stripWidth) {
      drawPatch(left, Math.min(stripWidth, rows.width - left), top, Math.min(ROWS_AT_ONCE, rows.count - top))
    }
  }
  return pixels
}

export interface Spots {
  /** Pixel coordinates, x then y for each spot. */
  corners: Float32Array
  /** Where each spot is sampled, measured from its corner. */
  offsets: readonly (readonly [number, number])[]
}

/** Draws scattered pixels, once for each phase: all the spots at the first phase, then the next. */
export function drawSpots(source: Source, window: Window, spots: Spots, phases = [source.phase]): Int32Array {
  const m = machine()
  const { corners, offsets } = spots
  const tapes = prepare(source, [Rate.sample, Rate.sample, Rate.once])
  const [x, y, time] = tapes.inputs
  const sums = new Sums(tapes, offsets.length, FOR_SCREEN)
  const total = corners.length / 2
  const pixels = new Int32Array(total * phases.length)
  phases.forEach((phase, frame) => {
    m.setUniform(time, phase - Math.floor(phase))
    m.play(tapes.byRate[Rate.once], 1)
    for (let first = 0; first < total; first += BLOCK) {
      const count = Math.min(BLOCK, total - first)
      for (const [across, down] of offsets) {
        const { floats } = m
        for (let at = 0; at < count; at++) {
          floats[x / 4 + at] = window.left + (corners[2 * (first + at)] + across) * window.pixel
          floats[y / 4 + at] = window.top + (corners[2 * (first + at) + 1] + down) * window.pixel
        }
        m.play(tapes.byRate[Rate.sample], count)
        sums.add(count)
      }
      sums.drain(count, pixels, frame * total + first)
    }
  })
  return pixels
}
