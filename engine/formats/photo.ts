// Reads JPEG, PNG and WebP. What is stored is drawn afresh, so it is upright and holds only pixels.
import { createHash } from 'node:crypto'
import { crc32 } from 'node:zlib'
import type { Canvas } from '@napi-rs/canvas'
import { imageSize } from 'image-size'
import type { Raster } from '../field/math/photo.ts'
import { painted, skia } from '../phenotype/canvas.ts'
import type { Image, Size } from '../phenotype/types.ts'

const MOST_MEGAPIXELS = 120
export const STORED_SIDE = 4096
/** Up to this many pixels a photograph is stored losslessly. */
const LOSSLESS_PIXELS = 1_500_000

export const photoIdOf = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 16)

const unreadable = (cause: unknown): Error =>
  new Error('it is not a whole JPEG, PNG or WebP picture', { cause })

function chunksAreSound(png: Buffer): boolean {
  for (
    let at = 8, end;
    at + 12 <= png.length && (end = at + 8 + png.readUInt32BE(at)) + 4 <= png.length;
    at = end + 4
  ) {
    if (crc32(png.subarray(at + 4, end)) !== png.readUInt32BE(end)) return false
    if (png.toString('latin1', at + 4, at + 8) === 'IEND') return true
  }
  return false
}

/** Skia draws what there is of a file that was cut short, and says nothing. */
function reachesItsEnd(file: Buffer, type: string): boolean {
  if (type === 'png') return chunksAreSound(file)
  if (type === 'webp') return file.readUInt32LE(4) + 8 <= file.length
  // A JPEG's headers may hold a whole thumbnail, so its end mark is sought only after them.
  let at = 2
  while (at + 4 <= file.length && file[at] === 0xff && file[at + 1] !== 0xda)
    at += 2 + file.readUInt16BE(at + 2)
  return file.includes(Buffer.of(0xff, 0xd9), at)
}

/** Reads only the header, so that an enormous picture is refused before it takes any memory. */
export function measurePhoto(bytes: Uint8Array): Size {
  let size: ReturnType<typeof imageSize>
  try {
    size = imageSize(bytes)
  } catch (error) {
    throw unreadable(error)
  }
  if (!['jpg', 'png', 'webp'].includes(size.type!)) throw unreadable(size.type)
  if (size.width * size.height > MOST_MEGAPIXELS * 1e6)
    throw new Error(`it is larger than ${MOST_MEGAPIXELS} megapixels`)
  if (!reachesItsEnd(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), size.type!))
    throw unreadable('cut short')
  return size
}

async function redraw<Result>(
  bytes: Uint8Array,
  scaleFor: (size: Size) => number,
  use: (canvas: Canvas) => Result,
): Promise<Awaited<Result>> {
  const image = await skia()
    .loadImage(Buffer.from(bytes))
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

export async function cleanPhoto(bytes: Uint8Array): Promise<Uint8Array> {
  measurePhoto(bytes)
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
  measurePhoto(bytes)
  const { width, height, pixels } = await decodePhoto(bytes, side)
  return { width, height, data: Uint8ClampedArray.from(new Uint8Array(pixels.buffer)) }
}

/** The middle of a picture, filling a frame. */
export function readCropped(bytes: Uint8Array, { width, height }: Size): Promise<Uint8Array> {
  measurePhoto(bytes)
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
