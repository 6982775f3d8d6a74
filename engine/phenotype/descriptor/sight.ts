// What the picture blocks share: a pyramid of the picture in Oklab (Ottosson, 2020), with its gradients.
import type { Image } from '../types.ts'

/** Pictures are described with a short side of this many pixels. Any other size is resampled first. */
export const DESCRIBED_SIDE = 96
/** A longer picture is squeezed to this shape, which bounds the time. */
const LONGEST = 2 * DESCRIBED_SIDE
export const LEVELS = 4
/** Sides are multiples of this, so that every level halves exactly. */
const GRAIN = 2 ** LEVELS
/** About one step of an 8-bit colour, in Oklab. */
export const FAINT = 0.003

export interface Gradient {
  across: Float32Array
  down: Float32Array
  steepness: Float32Array
}

export function gradientOf(plane: Float32Array, width: number, height: number): Gradient {
  const across = new Float32Array(plane.length)
  const down = new Float32Array(plane.length)
  const steepness = new Float32Array(plane.length)
  for (let y = 0, at = 0; y < height; y++) {
    const above = y > 0 ? width : 0
    const below = y < height - 1 ? width : 0
    for (let x = 0; x < width; x++, at++) {
      const dx = (plane[x < width - 1 ? at + 1 : at] - plane[x > 0 ? at - 1 : at]) / 2
      const dy = (plane[at + below] - plane[at - above]) / 2
      across[at] = dx
      down[at] = dy
      steepness[at] = Math.sqrt(dx * dx + dy * dy)
    }
  }
  return { across, down, steepness }
}

export function halved(plane: Float32Array, width: number): Float32Array {
  const half = new Float32Array(plane.length / 4)
  for (let from = 0, to = 0; to < half.length; from += width)
    for (let x = 0; x < width; x += 2, from += 2)
      half[to++] = (plane[from] + plane[from + 1] + plane[from + width] + plane[from + width + 1]) / 4
  return half
}

export const CHANNELS = ['light', 'red', 'yellow'] as const
export type Channel = (typeof CHANNELS)[number]

/** The picture at one scale. `red` and `yellow` are negative for green and blue. */
export class Level {
  readonly width: number
  readonly height: number
  readonly light: Float32Array
  readonly red: Float32Array
  readonly yellow: Float32Array
  private readonly gradients: Partial<Record<Channel, Gradient>> = {}
  private knownChroma?: Float32Array

  constructor(width: number, height: number, planes: Float32Array[]) {
    this.width = width
    this.height = height
    ;[this.light, this.red, this.yellow] = planes
  }

  gradient(channel: Channel): Gradient {
    return (this.gradients[channel] ??= gradientOf(this[channel], this.width, this.height))
  }

  get chroma(): Float32Array {
    if (this.knownChroma) return this.knownChroma
    const { red, yellow } = this
    const chroma = new Float32Array(red.length)
    for (let at = 0; at < red.length; at++)
      chroma[at] = Math.sqrt(red[at] * red[at] + yellow[at] * yellow[at])
    return (this.knownChroma = chroma)
  }

  half(): Level {
    const planes = CHANNELS.map((channel) => halved(this[channel], this.width))
    return new Level(this.width / 2, this.height / 2, planes)
  }
}

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
)
/** A screen's black is never quite black. Allowing for that also stops the cube root magnifying dark noise. */
const FLARE = 0.004
const STEPS = 2048
const ROOTS = Float32Array.from({ length: STEPS + 2 }, (_, at) =>
  Math.cbrt(FLARE + ((1 - FLARE) * at) / STEPS),
)

function root(value: number): number {
  const at = (value * STEPS) | 0
  return ROOTS[at] + (ROOTS[at + 1] - ROOTS[at]) * (value * STEPS - at)
}

/** The source pixels that each of `count` pixels covers: a run of at least one. */
function runs(size: number, count: number): [starts: Int32Array, ends: Int32Array] {
  const edge = (at: number): number => Math.min(size - 1, Math.round((at * size) / count))
  const starts = new Int32Array(count).map((_, at) => edge(at))
  return [starts, starts.map((start, at) => (at === count - 1 ? size : Math.max(start + 1, edge(at + 1))))]
}

function finestLevel(image: Image): Level {
  const short = Math.min(image.width, image.height)
  const [width, height] = [image.width, image.height].map((side) =>
    Math.min(LONGEST, GRAIN * Math.floor((side * DESCRIBED_SIDE) / short / GRAIN)),
  )
  const [[lefts, rights], [tops, bottoms]] = [runs(image.width, width), runs(image.height, height)]
  const [light, red, yellow] = CHANNELS.map(() => new Float32Array(width * height))
  const { data } = image
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to++) {
      let r = 0
      let g = 0
      let b = 0
      for (let row = tops[y]; row < bottoms[y]; row++) {
        for (let column = lefts[x]; column < rights[x]; column++) {
          const from = 4 * (row * image.width + column)
          r += LINEAR[data[from]]
          g += LINEAR[data[from + 1]]
          b += LINEAR[data[from + 2]]
        }
      }
      const share = 1 / ((bottoms[y] - tops[y]) * (rights[x] - lefts[x]))
      const l = root(share * (0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b))
      const m = root(share * (0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b))
      const s = root(share * (0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b))
      light[to] = 0.2104542553 * l + 0.793617785 * m - 0.0040720468 * s
      red[to] = 1.9779984951 * l - 2.428592205 * m + 0.4505937099 * s
      yellow[to] = 0.0259040371 * l + 0.7827717662 * m - 0.808675766 * s
    }
  }
  return new Level(width, height, [light, red, yellow])
}

let latest: { image: Image; levels: Level[] } | undefined

/** From fine to coarse. Blocks take turns at one picture, so the last is remembered; its pixels must not change. */
export function levelsOf(image: Image): readonly Level[] {
  if (latest?.image !== image) {
    const levels = [finestLevel(image)]
    while (levels.length < LEVELS) levels.push(levels.at(-1)!.half())
    latest = { image, levels }
  }
  return latest.levels
}

/** The means of a plane over a grid of `cells` × `cells`. */
export function cellMeans(plane: Float32Array, { width, height }: Level, cells: number): Float32Array {
  const sums = new Float32Array(cells * cells)
  const counts = new Float32Array(cells * cells)
  const columns = new Int32Array(width).map((_, x) => ((x + 0.5) * cells) / width)
  for (let y = 0, at = 0; y < height; y++) {
    const row = cells * Math.floor(((y + 0.5) * cells) / height)
    for (let x = 0; x < width; x++, at++) {
      sums[row + columns[x]] += plane[at]
      counts[row + columns[x]]++
    }
  }
  return sums.map((sum, cell) => sum / counts[cell])
}
