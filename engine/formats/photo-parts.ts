// Looks over a picture's file before Skia does. Skia would unpack any amount of text, make room for any number of
// pixels, and draw what there is of a file that was cut short without a word.
import { crc32 } from 'node:zlib'
import { imageSize } from 'image-size'
import type { Size } from '../phenotype/types.ts'
import { MOST_PARTS } from './limits.ts'

const MOST_MEGAPIXELS = 120

export const unreadable = (cause?: unknown): Error =>
  new Error('it is not a whole JPEG, PNG or WebP picture', { cause })

/** Its size, and the parts of its file that are to be decoded. */
type Inspected = Size & { parts: Buffer[] }

function inspectPng(png: Buffer): Inspected | undefined {
  const parts = [png.subarray(0, 8)]
  for (let at = 8, left = MOST_PARTS; left > 0; left--) {
    const [type, end] = [png.toString('latin1', at + 4, at + 8), at + 8 + png.readUInt32BE(at)]
    if (crc32(png.subarray(at + 4, end)) !== png.readUInt32BE(end)) return
    if (!/^(tE|zT|iT)Xt$/.test(type)) parts.push(png.subarray(at, end + 4))
    if (type === 'IEND') return { ...imageSize(png), parts }
    at = end + 4
  }
}

function inspectWebp(webp: Buffer): Inspected | undefined {
  const end = webp.readUInt32LE(4) + 8
  for (let at = 12, left = MOST_PARTS; left > 0 && end <= webp.length; left--) {
    if (at + 8 > end) return { ...imageSize(webp), parts: [webp] }
    at += 8 + 2 * Math.ceil(webp.readUInt32LE(at + 4) / 2)
  }
}

const isFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker)
const hasLength = (marker: number): boolean => marker > 1 && marker < 0xff && (marker < 0xd0 || marker > 0xd9)
const [SCAN, END_OF_JPEG] = [0xda, Buffer.of(0xff, 0xd9)]

/** It goes from marker to marker just as the decoder does, or a false frame could be measured for the real one. */
function inspectJpeg(jpeg: Buffer): Inspected | undefined {
  let size: Size | undefined
  for (let at = 2, left = MOST_PARTS; left > 0 && (at = jpeg.indexOf(0xff, at)) >= 0; left--) {
    const marker = jpeg.readUInt8(at + 1)
    if (isFrame(marker)) size ??= { height: jpeg.readUInt16BE(at + 5), width: jpeg.readUInt16BE(at + 7) }
    // The headers may hold a whole thumbnail, so the end is sought only after them.
    if (marker === SCAN)
      return size && jpeg.includes(END_OF_JPEG, at) ? { ...size, parts: [jpeg] } : undefined
    at += hasLength(marker) ? 2 + jpeg.readUInt16BE(at + 2) : 1
  }
}

export function inspectPhoto(bytes: Uint8Array): Inspected {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const has = (signature: string, at = 0): boolean =>
    file.toString('latin1', at, at + signature.length) === signature
  let found: Inspected | undefined
  try {
    if (has('\x89PNG') && has('IHDR', 12)) found = inspectPng(file)
    else if (has('RIFF') && has('WEBPVP8', 8)) found = inspectWebp(file)
    else if (has('\xff\xd8\xff')) found = inspectJpeg(file)
  } catch (error) {
    throw unreadable(error)
  }
  if (!found) throw unreadable()
  if (found.width * found.height > MOST_MEGAPIXELS * 1e6)
    throw new Error(`it is larger than ${MOST_MEGAPIXELS} megapixels`)
  return found
}
