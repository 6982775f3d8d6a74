// Finds the mark that an export carries. A print may be gigabytes long, so only the parts that could hold it are read.
import { open, stat } from 'node:fs/promises'
import { extname } from 'node:path'
import { unzipSync } from 'fflate'
import { parseMidi } from 'midi-file'
import * as v from 'valibot'
import { MODEL } from './3mf.ts'
import { markInXml, SOFTWARE, type Mark } from './label.ts'
import { MARK } from './midi/write.ts'
import { XMP_KEYWORD } from './png.ts'
import { XMP_TAG } from './tiff.ts'
import { XMP_CHUNK } from './wav.ts'

type Read = (position: number, length: number) => Promise<Buffer>

/** As much as a .cultivar file may hold. */
const MOST_BYTES = 128 * 2 ** 20
/** Ours have about six before the mark. */
const MOST_CHUNKS = 64

async function inPng(read: Read): Promise<Mark | undefined> {
  const start = `${XMP_KEYWORD}\0\0\0\0\0`
  for (let at = 8, left = MOST_CHUNKS; left > 0; left--) {
    const head = await read(at, 8 + start.length)
    const length = head.readUInt32BE()
    if (head.toString('latin1', 4) === `iTXt${start}`)
      return markInXml(`${await read(at + head.length, length - start.length)}`)
    if (head.toString('latin1', 4, 8) === 'IDAT') return
    at += 12 + length
  }
}

async function inTiff(read: Read): Promise<Mark | undefined> {
  const header = await read(0, 16)
  if (header.toString('latin1', 0, 2) !== 'II') return
  const [word, counter] = header[2] === 43 ? [8, 8] : [4, 2]
  const numberAt = (bytes: Buffer, at: number): number => bytes.readUIntLE(at, Math.min(word, 6))
  const [start, size] = [numberAt(header, word), 4 + 2 * word]
  const entries = await read(start + counter, size * (await read(start, 2)).readUInt16LE())
  for (let at = 0; at < entries.length; at += size)
    if (entries.readUInt16LE(at) === XMP_TAG)
      return markInXml(`${await read(numberAt(entries, at + 4 + word), numberAt(entries, at + 4))}`)
}

async function inWav(read: Read): Promise<Mark | undefined> {
  for (let at = 12, left = MOST_CHUNKS; left > 0; left--) {
    const head = await read(at, 8)
    const length = head.readUInt32LE(4)
    if (head.toString('latin1', 0, 4) === XMP_CHUNK) return markInXml(`${await read(at + 8, length)}`)
    at += 8 + length + (length % 2)
  }
}

async function inJpeg(read: Read): Promise<Mark> {
  const comment = new RegExp(`\xff\xfe..${SOFTWARE} ([\\w-]+)`, 's')
  return { id: (await read(0, 2 ** 16)).toString('latin1').match(comment)?.[1] }
}

async function inGlb(read: Read): Promise<unknown> {
  return JSON.parse(`${await read(20, (await read(12, 4)).readUInt32LE())}`).asset.extras.cultivar
}

async function inSvg(read: Read): Promise<Mark> {
  const svg = await read(0, MOST_BYTES)
  return markInXml(svg.toString('utf8', svg.indexOf('<metadata'), svg.indexOf('</metadata>')) + '</metadata>')
}

async function in3mf(read: Read): Promise<Mark> {
  const files = unzipSync(await read(0, MOST_BYTES), {
    filter: ({ name, originalSize }) => name === MODEL && originalSize <= 4 * MOST_BYTES,
  })
  const model = Buffer.from(files[MODEL].buffer, files[MODEL].byteOffset, files[MODEL].length)
  return markInXml(`${model.subarray(0, model.indexOf('<resources'))}</model>`)
}

async function inMidi(read: Read): Promise<unknown> {
  const conductor = await read(0, 22 + (await read(18, 4)).readUInt32BE())
  // The header now promises only the track that was read.
  conductor.writeUInt16BE(1, 10)
  for (const event of parseMidi(conductor).tracks[0])
    if (event.type === 'text' && event.text.startsWith(MARK))
      return JSON.parse(`${Buffer.from(event.text.slice(MARK.length), 'latin1')}`)
}

const finders = new Map<string, (read: Read) => Promise<unknown>>(
  Object.entries({
    '.png': inPng,
    '.tif': inTiff,
    '.tiff': inTiff,
    '.jpg': inJpeg,
    '.jpeg': inJpeg,
    '.svg': inSvg,
    '.glb': inGlb,
    '.3mf': in3mf,
    '.wav': inWav,
    '.mid': inMidi,
    '.midi': inMidi,
  }),
)

const markSchema = v.object({ id: v.optional(v.string()), recipe: v.optional(v.string()) })

export const carriesMark = (path: string): boolean => finders.has(extname(path).toLowerCase())

/** Anyone else's file has none, and nor has one whose mark is damaged. */
export async function readMark(path: string): Promise<Mark> {
  const find = finders.get(extname(path).toLowerCase())
  // Opening a pipe would wait for ever.
  if (!find || !(await stat(path)).isFile()) return {}
  const file = await open(path)
  try {
    const { size } = await file.stat()
    const read: Read = async (position, length) => {
      const buffer = Buffer.alloc(Math.min(length, size - position, MOST_BYTES))
      await file.read({ buffer, position })
      return buffer
    }
    return v.parse(markSchema, await find(read))
  } catch {
    return {}
  } finally {
    await file.close()
  }
}
