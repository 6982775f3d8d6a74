// Reads JPEG, PNG and WebP. What is stored is drawn afresh, so it is upright and holds only pixels.
import { createHash } from 'node:crypto'
import type { Canvas } from '@napi-rs/canvas'
import type { Raster } from '../field/math/photo.ts'
import { painted, skia } from '../phenotype/canvas.ts'
import type { Image, Size } from '../phenotype/types.ts'
import { inspectPhoto, unreadable } from './photo-parts.ts'

const STORED_SIDE = 4096
/** Up to this many pixels a photograph is stored losslessly. */
const LOSSLESS_PIXELS = 1_500_000

export const photoIdOf = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 16)

/** For one that comes ready to store, inside a work's or a project's file. */
export function checkStoredPhoto(id: string, bytes: Uint8Array): void {
  if (photoIdOf(bytes) !== id) throw new Error('a photograph in it is damaged')
  const { width, height } = inspectPhoto(bytes)
  if (Math.max(width, height) > STORED_SIDE)
    throw new Error(`a photograph in it is over ${STORED_SIDE} pixels a side`)
}

async function redraw<Result>(
  bytes: Uint8Array,
  scaleFor: (size: Size) => number,
  use: (canvas: Canvas) => Result,
): Promise<Awaited<Result>> {
  const { parts } = inspectPhoto(bytes)
  const image = await skia()
    .loadImage(Buffer.concat(parts))
    .catch((error) => Promise.reject(unreadable(error)))
  const scale = Math.min(1, scaleFor(image))
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)))
  const canvas = skia().createCanvas(width, height)
  const context = canvas.getContext('2d')
  context.fillStyle = 'white'
  context.fillRect(0, 0, width, height)
  context.imageSmoothingQuality = 'medium'
  context.drawImage(image, 0, 0, width, height)
  const result = await use(canvas)
  // The collector cannot see how large these are, and might keep them for minutes.
  canvas.width = canvas.height = 1
  image.src = canvas.encodeSync('png')
  return result
}

export function cleanPhoto(bytes: Uint8Array): Promise<Uint8Array> {
  return redraw(
    bytes,
    ({ width, height }) => STORED_SIDE / Math.max(width, height),
    (canvas) =>
      canvas.width * canvas.height <= LOSSLESS_PIXELS ? canvas.encode('png') : canvas.encode('jpeg', 95),
  )
}

/** Pixels in shared memory, with a shorter side of at most `side`. */
export function decodePhoto(bytes: Uint8Array, side: number): Promise<Raster> {
  return redraw(
    bytes,
    ({ width, height }) => side / Math.min(width, height),
    (canvas) => {
      const { width, height } = canvas
      const pixels = new Int32Array(new SharedArrayBuffer(width * height * 4))
      new Uint8Array(pixels.buffer).set(canvas.data())
      return { width, height, pixels }
    },
  )
}

/** A picture's pixels with a shorter side of at most `side`. */
export async function readPicture(bytes: Uint8Array, side: number): Promise<Image> {
  const { width, height, pixels } = await decodePhoto(bytes, side)
  return { width, height, data: Uint8ClampedArray.from(new Uint8Array(pixels.buffer)) }
}

/** The middle of a picture, filling a frame. */
export function readCropped(bytes: Uint8Array, { width, height }: Size): Promise<Uint8Array> {
  const cover = (size: Size): number => Math.max(width / size.width, height / size.height)
  return redraw(bytes, cover, (canvas) => {
    const [across, down] = [canvas.width, canvas.height].map((side) => side * cover(canvas))
    const pixels = painted(width, height, (context) =>
      context.drawImage(
        canvas,
        Math.round((width - across) / 2),
        Math.round((height - down) / 2),
        Math.ceil(across),
        Math.ceil(down),
      ),
    )
    return new Uint8Array(pixels.buffer)
  })
}
