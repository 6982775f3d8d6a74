// Writes PNG from bands of rows. The libraries compress a whole picture on one thread; here each band
// is compressed by the thread that drew it, and the pieces are joined into one zlib stream.
import { constants, crc32, deflateRawSync, deflateSync } from 'node:zlib'
import type { Exposure, Patch } from '../phenotype/types.ts'
import { plain, SOFTWARE, xmpOf } from './label.ts'
import { reusable, subtractBytes, toLevels, type Levels, type Plate } from './levels.ts'

export interface PngBand {
  /** A whole IDAT chunk. */
  chunk: Uint8Array
  /** The Adler-32 sum and the length of what was compressed. */
  checksum: number
  length: number
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12)
  bytes.writeUInt32BE(data.length)
  bytes.write(type, 4, 'latin1')
  bytes.set(data, 8)
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8)
  return bytes
}

const [FROM_LEFT, FROM_ABOVE] = [1, 2]
const spare = reusable()

/** Each row as its difference from the one above, or for a band's first row, from the left. */
function filtered(exposure: Exposure, patch: Patch, levels: Levels): Uint8Array {
  const { buffer } = toLevels(exposure, patch, levels)
  if (levels.depth === 16) Buffer.from(buffer).swap16()
  const pixel = (levels.channels * levels.depth) / 8
  const stride = pixel * patch.width
  const bytes = spare((stride + 1) * patch.height)
  const [from, into] = [new DataView(buffer), new DataView(bytes.buffer)]
  bytes.set([FROM_LEFT, ...new Uint8Array(buffer, 0, pixel)])
  subtractBytes(from, pixel, stride, pixel, into, 1 + pixel)
  for (let row = 1; row < patch.height; row++) {
    bytes[row * (stride + 1)] = FROM_ABOVE
    subtractBytes(from, row * stride, (row + 1) * stride, stride, into, row * (stride + 1) + 1)
  }
  return bytes
}

export function compressBand(exposure: Exposure, patch: Patch, levels: Levels): PngBand {
  const raw = filtered(exposure, patch, levels)
  const options = { chunkSize: raw.length + 1024 }
  const compressed = deflateRawSync(raw, { ...options, level: 4, finishFlush: constants.Z_SYNC_FLUSH })
  // zlib offers its Adler-32 only as the end of a stream, and a stream that is merely stored costs little.
  const stored = deflateSync(raw, { ...options, level: 0 })
  return {
    chunk: chunk('IDAT', compressed),
    checksum: stored.readUInt32BE(stored.length - 4),
    length: raw.length,
  }
}

const ADLER = 65521

function joinChecksums(soFar: number, { checksum, length }: PngBand): number {
  const low = (soFar & 0xffff) + ADLER - 1
  const high = (soFar >>> 16) + (checksum >>> 16) + (length % ADLER) * low
  return (high % ADLER) * 0x10000 + ((low + (checksum & 0xffff)) % ADLER)
}

export const XMP_KEYWORD = 'XML:com.adobe.xmp'
const [RGB, RGBA] = [2, 6]

const unicode = (keyword: string, utf8: Buffer): Buffer =>
  chunk('iTXt', Buffer.concat([Buffer.from(`${keyword}\0\0\0\0\0`), utf8]))

/** More programs read the older kind of text, which holds only Latin-1. */
function text(keyword: string, words: string): Buffer {
  if (/[^ -\xff]/.test(words)) return unicode(keyword, Buffer.from(words))
  return chunk('tEXt', Buffer.from(`${keyword}\0${words}`, 'latin1'))
}

function numbers(...values: number[]): Buffer {
  return Buffer.from(Uint32Array.from(values).buffer).swap32()
}

export async function* pngFile(
  { width, height, depth, channels, dpi, label }: Plate,
  bands: AsyncIterable<PngBand>,
): AsyncGenerator<Uint8Array> {
  const perMetre = Math.round(dpi / 0.0254)
  yield Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.of(...numbers(width, height), depth, channels === 4 ? RGBA : RGB, 0, 0, 0)),
    chunk('sRGB', Buffer.of(0)),
    chunk('pHYs', Buffer.of(...numbers(perMetre, perMetre), 1)),
    text('Title', plain(label.title)),
    ...(label.artist ? [text('Author', plain(label.artist))] : []),
    text('Software', SOFTWARE),
    unicode(XMP_KEYWORD, xmpOf(label)),
    chunk('IDAT', Buffer.of(0x78, 0x01)),
  ])
  let checksum = 1
  for await (const band of bands) {
    checksum = joinChecksums(checksum, band)
    yield band.chunk
  }
  // An empty last block closes the stream.
  const end = Buffer.of(0x03, 0, 0, 0, 0, 0)
  end.writeUInt32BE(checksum, 2)
  yield Buffer.concat([chunk('IDAT', end), chunk('IEND', Buffer.of())])
}
