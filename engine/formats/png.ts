// Writes PNG from bands of rows. The libraries compress a whole picture on one thread; here each band
// is compressed by the thread that drew it, and the pieces are joined into one zlib stream.
import { constants, crc32, deflateRawSync, deflateSync } from 'node:zlib'
import type { Image, Size } from '../phenotype/types.ts'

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
const HIGH_BITS = 0x80808080 | 0

/** Each row as its difference from the one above, or for a band's first row, from the left. */
function filtered({ width, height, data }: Image): Uint8Array {
  const pixels = new Int32Array(data.buffer)
  const bytes = new Uint8Array((3 * width + 1) * height + 1)
  const out = new DataView(bytes.buffer)
  for (let row = 0, at = 0, to = 0; row < height; row++) {
    bytes[to++] = row ? FROM_ABOVE : FROM_LEFT
    const back = row ? width : 1
    for (const end = at + width; at < end; at++, to += 3) {
      const [pixel, before] = [pixels[at], at ? pixels[at - back] : 0]
      // Subtracts four bytes at once. The fourth, alpha, is overwritten by what follows.
      out.setInt32(to, ((pixel | HIGH_BITS) - (before & ~HIGH_BITS)) ^ ((pixel ^ ~before) & HIGH_BITS), true)
    }
  }
  return bytes.subarray(0, -1)
}

export function compressBand(rows: Image): PngBand {
  const raw = filtered(rows)
  const options = { chunkSize: raw.length + 1024 }
  const compressed = deflateRawSync(raw, { ...options, level: 2, finishFlush: constants.Z_SYNC_FLUSH })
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

export async function* pngFile(
  { width, height }: Size,
  bands: AsyncIterable<PngBand> | Iterable<PngBand>,
): AsyncGenerator<Uint8Array> {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0])
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  const signature = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')
  yield Buffer.concat([
    signature,
    chunk('IHDR', header),
    chunk('sRGB', Buffer.of(0)),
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
