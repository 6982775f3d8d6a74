// Reads photographs from the texel store: a header of (start, width, height) for each, then their pixels.
import { routine, type Scalar } from '../graph.ts'
import { add, bounce, clamp, div, floor, min, mix, mul, sub } from './basic.ts'
import { mapTriple, type Triple } from './colour.ts'
import { addInt, and, mulInt, shiftRight, texel, toFloat, toInt } from './integer.ts'

export interface Raster {
  width: number
  height: number
  /** RGBA, a pixel to each integer. */
  pixels: Int32Array
}

const HEADER = 3

export function packTexels(photos: readonly Raster[]): Int32Array {
  let start = HEADER * photos.length
  const texels = new Int32Array(photos.reduce((sum, { pixels }) => sum + pixels.length, start))
  photos.forEach(({ width, height, pixels }, slot) => {
    texels.set([start, width, height], HEADER * slot)
    texels.set(pixels, start)
    start += pixels.length
  })
  return texels
}

/** The photograph's shorter side spans -1..1 with y upward, and it is mirrored beyond its edges. */
export const samplePhoto = routine('samplePhoto', (x: Scalar, y: Scalar, slot: Scalar): Triple => {
  const [start, width, height] = [0, 1, 2].map((at) => texel(toInt(add(mul(slot, HEADER), at))))
  const half = mul(min(toFloat(width), toFloat(height)), 0.5)

  function axis(position: Scalar, size: Scalar): { near: Scalar; far: Scalar; share: Scalar } {
    const last = sub(size, 1)
    const at = clamp(sub(mul(bounce(add(mul(position, div(half, size)), 0.5)), size), 0.5), 0, last)
    const near = floor(at)
    return { near: toInt(near), far: toInt(min(add(near, 1), last)), share: sub(at, near) }
  }
  const across = axis(x, toFloat(width))
  const down = axis(mul(y, -1), toFloat(height))

  return mapTriple([0, 0, 0], (_, channel) => {
    const read = (column: Scalar, row: Scalar): Scalar => {
      const pixel = texel(addInt(addInt(start, mulInt(row, width)), column))
      return toFloat(and(shiftRight(pixel, 8 * channel), 0xff))
    }
    const line = (row: Scalar): Scalar => mix(read(across.near, row), read(across.far, row), across.share)
    return mul(mix(line(down.near), line(down.far), down.share), 1 / 255)
  })
})
