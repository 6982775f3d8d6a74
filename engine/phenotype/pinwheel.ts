// Finds fourfold rotation without mirror symmetry, which is how swastikas arise. It looks at the whole picture, and
// for motifs of several sizes anywhere within it.
import type { Image } from './types.ts'

/** The shorter side of the picture that it expects. */
export const PINWHEEL_SIDE = 96

const RADII = [9, 13, 18, 25, 34, 46]
const [RINGS, SPOKES] = [8, 96]
const QUARTER = SPOKES / 4
const COSINES = Float64Array.from({ length: SPOKES }, (_, spoke) => Math.cos((2 * Math.PI * spoke) / SPOKES))
const CANDIDATES = 5
/** In 255ths. A fainter figure cannot be made out. */
const LEAST_CONTRAST = 5
/** Of the contrast about a point, the share that must repeat. The rest may be a ground that the figure lies on. */
const LEAST_ROTATION = 0.5

/** Each channel, softened so that a centre half a pixel out still matches. */
function softened({ width, height, data }: Image): Float32Array {
  const soft = new Float32Array(data)
  for (const [step, last] of [
    [4, width],
    [4 * width, height],
  ]) {
    const from = soft.slice()
    for (let at = step; at < soft.length - step; at++) {
      const place = Math.floor(at / step) % last
      if (place > 0 && place < last - 1) soft[at] = (from[at - step] + 2 * from[at] + from[at + step]) / 4
    }
  }
  return soft
}

/** The pixels about which a few samples best repeat with each quarter turn. */
function likelyCentres(
  soft: Float32Array,
  width: number,
  height: number,
  radius: number,
): [number, number][] {
  const offsets = Array.from({ length: 9 }, (_, at) => {
    const [reach, angle] = [
      radius * (0.35 + 0.28 * Math.floor(at / 3)),
      ((at % 3) + 0.3 * Math.floor(at / 3)) * (Math.PI / 6),
    ]
    const [x, y] = [Math.round(reach * Math.cos(angle)), Math.round(reach * Math.sin(angle))]
    return [4 * (y * width + x), 4 * (x * width - y)]
  })
  const fours = Int32Array.from(offsets.flat())
  const found: { x: number; y: number; fit: number }[] = []
  for (let y = radius; y < height - radius; y++) {
    for (let x = radius; x < width - radius; x++) {
      let within = 0
      let between = 0
      for (let channel = 0, at = 4 * (y * width + x); channel < 3; channel++, at++) {
        for (let four = 0, before = 0; four < 9; four++) {
          const a = soft[at + fours[2 * four]]
          const b = soft[at + fours[2 * four + 1]]
          const c = soft[at - fours[2 * four]]
          const d = soft[at - fours[2 * four + 1]]
          const level = (a + b + c + d) / 4
          within += Math.abs(a - level) + Math.abs(b - level) + Math.abs(c - level) + Math.abs(d - level)
          if (four % 3) between += Math.abs(level - before)
          before = level
        }
      }
      if (between > 0.12 * within) found.push({ x, y, fit: between / (within + 100) })
    }
  }
  const best: [number, number][] = []
  for (const { x, y } of found.sort((a, b) => b.fit - a.fit)) {
    if (best.length === CANDIDATES) break
    if (best.every(([bx, by]) => Math.hypot(x - bx, y - by) > 3)) best.push([x, y])
  }
  return best
}

/** Rings of samples for each channel, less each ring's mean, since plain circles have every symmetry. */
function ringsAbout(soft: Float32Array, width: number, cx: number, cy: number, radius: number): number[][] {
  return Array.from({ length: 3 * RINGS }, (_, index) => {
    const reach = (radius * (Math.floor(index / 3) + 2)) / (RINGS + 1) - 0.6
    const ring = Array<number>(SPOKES)
    let total = 0
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const x = cx + reach * COSINES[spoke]
      const y = cy + reach * COSINES[(spoke + QUARTER) % SPOKES]
      const u = x - (x | 0)
      const at = 4 * ((y | 0) * width + (x | 0)) + (index % 3)
      const above = soft[at] + u * (soft[at + 4] - soft[at])
      const below = soft[at + 4 * width] + u * (soft[at + 4 * width + 4] - soft[at + 4 * width])
      total += ring[spoke] = above + (y - (y | 0)) * (below - above)
    }
    for (let spoke = 0; spoke < SPOKES; spoke++) ring[spoke] -= total / SPOKES
    return ring
  })
}

/** The mean product of each sample with itself or, given an axis, with its reflection. */
function match(rings: number[][], axis?: number): number {
  const { length } = rings[0]
  let total = 0
  for (const ring of rings)
    for (let at = 0; at < length; at++)
      total += ring[at] * ring[axis === undefined ? at : (length + axis - at) % length]
  return total / (rings.length * length)
}

/** What a ring's four quarters have in common. */
const folded = (ring: number[]): number[] =>
  ring
    .slice(0, QUARTER)
    .map((value, at) => (value + ring[at + QUARTER] + ring[at + 2 * QUARTER] + ring[at + 3 * QUARTER]) / 4)

/** Searching beyond the middle takes ten times as long. */
export function hasPinwheel(image: Image, isThorough = true): boolean {
  const { width, height } = image
  const soft = softened(image)
  function isPinwheel([x, y]: number[], radius: number): boolean {
    const rings = ringsAbout(soft, width, x, y, radius)
    const figure = rings.map(folded)
    const power = match(figure)
    // A quarter of any contrast is common by chance.
    const rotation = (4 * (power / match(rings)) - 1) / 3
    if (!(power >= LEAST_CONTRAST ** 2 && rotation >= LEAST_ROTATION)) return false
    const mirror = Math.max(...Array.from({ length: QUARTER }, (_, axis) => match(figure, axis))) / power
    return 1 - mirror > 0.04 + 0.5 * (1 - rotation)
  }
  const middle = [(width - 1) / 2, (height - 1) / 2]
  return RADII.some((radius) =>
    [middle, ...(isThorough ? likelyCentres(soft, width, height, radius) : [])].some((centre) =>
      isPinwheel(centre, radius),
    ),
  )
}
