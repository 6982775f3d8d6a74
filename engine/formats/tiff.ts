// Writes TIFF from strips that are each compressed by the thread that drew them, which no library will do.
// The directory goes last, so a file becomes a BigTIFF only if it really passes 4 GB.
import { deflateSync } from 'node:zlib'
import type { Exposure, Patch } from '../phenotype/types.ts'
import { srgbProfile } from './jpeg.ts'
import { plain, SOFTWARE, xmpOf } from './label.ts'
import { subtractBytes, toLevels, type Levels, type Plate } from './levels.ts'
import type { Placed } from './save.ts'

/** Each sample as its difference from the one to its left, deflated. */
export function compressStrip(exposure: Exposure, patch: Patch, levels: Levels): Uint8Array {
  const samples = toLevels(exposure, patch, levels)
  const changes = samples.slice()
  const { channels } = levels
  const stride = channels * patch.width
  const [from, into] = [new DataView(samples.buffer), new DataView(changes.buffer)]
  for (let row = 0; row < samples.length; row += stride) {
    if (levels.depth === 8) subtractBytes(from, row + channels, row + stride, channels, into, row + channels)
    else for (let at = row + channels; at < row + stride; at++) changes[at] -= samples[at - channels]
  }
  // A copy, since what zlib gives is a view of a far larger buffer, all of which would cross the threads.
  return new Uint8Array(deflateSync(changes, { level: 4, chunkSize: changes.byteLength + 1024 }))
}

export const XMP_TAG = 700
const [BYTE, ASCII, SHORT, LONG, RATIONAL, UNDEFINED, LONG8] = [1, 2, 3, 4, 5, 7, 16]
const HEADER_BYTES = 16

type Field = { type: number; count: number; bytes: Buffer }
const field = (type: number, values: ArrayBufferView & { length: number }, count = values.length): Field => ({
  type,
  count,
  bytes: Buffer.from(values.buffer, values.byteOffset, values.byteLength),
})
const shorts = (...values: number[]): Field => field(SHORT, Uint16Array.from(values))
const longs = (values: number[]): Field => field(LONG, Uint32Array.from(values))
const text = (words: string): Field => field(ASCII, Buffer.from(`${plain(words)}\0`))

const NONE: Record<number, Field> = {}

function fieldsOf(plate: Plate, rows: number, starts: Field, lengths: number[]): Record<number, Field> {
  const { width, height, depth, channels, dpi, label } = plate
  const resolution = field(RATIONAL, Uint32Array.of(Math.round(dpi * 100), 100), 1)
  const [DEFLATE, RGB, INTERLEAVED, INCH, FROM_LEFT, STRAIGHT_ALPHA] = [8, 2, 1, 2, 2, 2]
  return {
    256: longs([width]),
    257: longs([height]),
    258: shorts(...Array<number>(channels).fill(depth)),
    259: shorts(DEFLATE),
    262: shorts(RGB),
    270: text(label.title),
    273: starts,
    277: shorts(channels),
    278: longs([rows]),
    279: longs(lengths),
    282: resolution,
    283: resolution,
    284: shorts(INTERLEAVED),
    296: shorts(INCH),
    305: text(SOFTWARE),
    ...(label.artist ? { 315: text(label.artist) } : NONE),
    317: shorts(FROM_LEFT),
    ...(channels === 4 ? { 338: shorts(STRAIGHT_ALPHA) } : NONE),
    [XMP_TAG]: field(BYTE, xmpOf(label)),
    34675: field(UNDEFINED, srgbProfile()),
  }
}

function number(value: number, bytes: number): Buffer {
  return Buffer.from(BigUint64Array.of(BigInt(value)).buffer, 0, bytes)
}

/** The directory as it lies at `position`, followed by the values that are too long for it. */
function directory(fields: Record<number, Field>, position: number, word: 4 | 8): Buffer {
  const entries = Object.entries(fields)
  const table = [number(entries.length, word === 4 ? 2 : 8)]
  const values: Buffer[] = []
  let end = position + table[0].length + entries.length * (4 + 2 * word) + word
  for (const [tag, { type, count, bytes }] of entries) {
    const fits = bytes.length <= word
    table.push(number(Number(tag), 2), number(type, 2), number(count, word))
    table.push(fits ? Buffer.concat([bytes], word) : number(end, word))
    if (fits) continue
    values.push(Buffer.concat([bytes], bytes.length + (bytes.length % 2)))
    end += values.at(-1)!.length
  }
  return Buffer.concat([...table, number(0, word), ...values])
}

/** Every strip but the last has `rows` rows. */
export async function* tiffFile(
  plate: Plate,
  rows: number,
  strips: AsyncIterable<Uint8Array>,
  mostSmallBytes = 2 ** 32 - 2 ** 28,
): AsyncGenerator<Placed> {
  const [starts, lengths]: number[][] = [[], []]
  let end = HEADER_BYTES
  for await (const data of strips) {
    yield { position: end, data }
    starts.push(end)
    lengths.push(data.length)
    end += data.length
  }
  const [position, isBig] = [end + (end % 2), end > mostSmallBytes]
  const offsets = isBig ? field(LONG8, BigUint64Array.from(starts, BigInt)) : longs(starts)
  yield { position, data: directory(fieldsOf(plate, rows, offsets, lengths), position, isBig ? 8 : 4) }
  const kind = isBig
    ? [number(43, 2), number(8, 4), number(position, 8)]
    : [number(42, 2), number(position, 4)]
  yield { position: 0, data: Buffer.concat([Buffer.from('II'), ...kind]) }
}
