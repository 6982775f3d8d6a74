// Brings an exposure to the levels that a file stores.
import type { Exposure, Patch, Size } from '../phenotype/types.ts'
import type { Label } from './label.ts'

export interface Levels {
  depth: 8 | 16
  channels: 3 | 4
  dither: boolean
}

/** All that a picture's file says about it, besides its pixels. */
export interface Plate extends Size, Levels {
  dpi: number
  label: Label
}

/** Gives the same memory each time, since the system takes longer to hand over fresh pages than we do to fill them. */
export function reusable(): (length: number) => Uint8Array<ArrayBuffer> {
  let bytes = new Uint8Array()
  return (length) => (bytes.length === length ? bytes : (bytes = new Uint8Array(length)))
}

const spare = reusable()

// The R2 sequence, in 32-bit fractions: it spreads thresholds evenly, and depends only on where a pixel is.
const [ACROSS, DOWN] = [0xc13fa9a9 | 0, 0x91e10da5 | 0]

/** Dither never moves a colour that 8 bits can hold, so flat areas stay flat. The bytes last until the next call. */
export function toBytes(
  exposure: Exposure,
  { left, top, width, height }: Patch,
  { channels, dither }: Omit<Levels, 'depth'>,
): Uint8Array<ArrayBuffer> {
  const bytes = spare(channels * width * height)
  for (let y = top, from = 0, to = 0; y < top + height; y++) {
    let threshold = (Math.imul(left, ACROSS) + Math.imul(y, DOWN)) | 0
    for (const end = from + 4 * width; from < end; from += 4, to += channels) {
      // Multiplying by 255 and dropping 16 bits divides by 257.
      const rounding = dither ? 1024 + 62 * (threshold >>> 22) : 32895
      threshold = (threshold + ACROSS) | 0
      bytes[to] = (exposure[from] * 255 + rounding) >>> 16
      bytes[to + 1] = (exposure[from + 1] * 255 + rounding) >>> 16
      bytes[to + 2] = (exposure[from + 2] * 255 + rounding) >>> 16
      if (channels === 4) bytes[to + 3] = (exposure[from + 3] * 255 + rounding) >>> 16
    }
  }
  return bytes
}

export function toLevels(
  exposure: Exposure,
  patch: Patch,
  levels: Levels,
): Uint8Array<ArrayBuffer> | Exposure {
  if (levels.depth === 8) return toBytes(exposure, patch, levels)
  if (levels.channels === 4) return exposure
  const colours = new Uint16Array(3 * patch.width * patch.height)
  for (let from = 0, to = 0; to < colours.length; from += 4, to += 3) {
    colours[to] = exposure[from]
    colours[to + 1] = exposure[from + 1]
    colours[to + 2] = exposure[from + 2]
  }
  return colours
}

const HIGH_BITS = 0x80808080 | 0

/** Writes each byte of a stretch as its difference from the one `back` before it, four at a time. */
export function subtractBytes(
  from: DataView,
  start: number,
  end: number,
  back: number,
  into: DataView,
  to: number,
): void {
  let at = start
  for (; at + 4 <= end; at += 4, to += 4) {
    const here = from.getInt32(at, true)
    const before = from.getInt32(at - back, true)
    into.setInt32(to, ((here | HIGH_BITS) - (before & ~HIGH_BITS)) ^ ((here ^ ~before) & HIGH_BITS), true)
  }
  for (; at < end; at++) into.setUint8(to++, from.getUint8(at) - from.getUint8(at - back))
}

/** BT.709 at video levels: the brightness of every pixel, then blue and red for every four. Both sides are even. */
export function toVideo(exposure: Exposure, patch: Patch): Uint8Array<ArrayBuffer>[] {
  const { width, height } = patch
  const [luma, blue, red] = [1, 4, 4].map((share) => new Uint8Array((width * height) / share))
  for (let y = 0, to = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2, to++) {
      let [towardBlue, towardRed] = [0, 0]
      for (let corner = 0; corner < 4; corner++) {
        const pixel = (y + (corner >> 1)) * width + x + (corner & 1)
        const bright =
          0.2126 * exposure[4 * pixel] + 0.7152 * exposure[4 * pixel + 1] + 0.0722 * exposure[4 * pixel + 2]
        luma[pixel] = 16.5 + (219 / 0xffff) * bright
        towardBlue += exposure[4 * pixel + 2] - bright
        towardRed += exposure[4 * pixel] - bright
      }
      blue[to] = 128.5 + (224 / 1.8556 / 4 / 0xffff) * towardBlue
      red[to] = 128.5 + (224 / 1.5748 / 4 / 0xffff) * towardRed
    }
  }
  return [luma, blue, red]
}
