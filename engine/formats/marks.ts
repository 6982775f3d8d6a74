// Finds the mark that an export carries. A print may be gigabytes long, so only the parts that could hold it are read.
import { open, stat } from 'node:fs/promises'
import { extname } from 'node:path'
import { parseXml } from '@rgrove/parse-xml'
import { parseMidi } from 'midi-file'
import * as v from 'valibot'
import { MODEL } from './3mf.ts'
import { SOFTWARE, type Mark } from './label.ts'
import { checkParts, MB } from './limits.ts'
import { MARK } from './midi/write.ts'
import { XMP_KEYWORD } from './png.ts'
import { XMP_TAG } from './tiff.ts'
import { XMP_CHUNK } from './wav.ts'
import { findInZip } from './zip.ts'

type Read = (position: number, length: number) => Promise<Buffer>

/** As much as a .cultivar file may hold. */
const MOST_BYTES = 128 * MB
/** Sculpture and music use no photographs, so their marks are short. */
const MOST_PLAIN_BYTES = MB / 2
/** Ours have about six before the mark. */
const MOST_CHUNKS = 64

/**
 * From XMP, SVG or a 3MF model, where the names are attributes. With photographs the text is many megabytes long,
 * which an XML parser would take seconds over, so only its entities go to one.
 */
function markInXml(bytes: Buffer): Mark {
  function textOf(name: string): string | undefined {
    const tag = [`<${name}`, `<metadata name="${name}"`]
      .map((start) => bytes.indexOf(start))
      .find((at) => at >= 0)
    if (tag === undefined) return undefined
    const start = bytes.indexOf('>', tag) + 1
    const text = bytes.toString('utf8', start, bytes.indexOf('<', start))
    checkParts(text, /&/)
    return text.replace(/&#?\w{1,8};/g, (entity) => parseXml(`<a>${entity}</a>`).root!.text)
  }
  return { id: textOf('cultivar:id'), recipe: textOf('cultivar:recipe') }
}

async function inPng(read: Read): Promise<Mark | undefined> {
  const start = `${XMP_KEYWORD}\0\0\0\0\0`
  for (let at = 8, left = MOST_CHUNKS; left > 0; left--) {
    const head = await read(at, 8 + start.length)
    const length = head.readUInt32BE()
    if (head.toString('latin1', 4) === `iTXt${start}`)
      return markInXml(await read(at + head.length, length - start.length))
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
      return markInXml(await read(numberAt(entries, at + 4 + word), numberAt(entries, at + 4)))
}

async function inWav(read: Read): Promise<Mark | undefined> {
  for (let at = 12, left = MOST_CHUNKS; left > 0; left--) {
    const head = await read(at, 8)
    const length = head.readUInt32LE(4)
    if (head.toString('latin1', 0, 4) === XMP_CHUNK) return markInXml(await read(at + 8, length))
    at += 8 + length + (length % 2)
  }
}

async function inJpeg(read: Read): Promise<Mark> {
  const comment = new RegExp(`\xff\xfe..${SOFTWARE} ([\\w-]+)`, 's')
  return { id: (await read(0, 2 ** 16)).toString('latin1').match(comment)?.[1] }
}

async function inGlb(read: Read): Promise<unknown> {
  const length = Math.min((await read(12, 4)).readUInt32LE(), MOST_PLAIN_BYTES)
  return JSON.parse(`${await read(20, length)}`).asset.extras.cultivar
}

const inSvg = async (read: Read): Promise<Mark> => markInXml(await read(0, MOST_BYTES))

async function in3mf(read: Read): Promise<Mark> {
  const [model] = await findInZip(await read(0, MOST_BYTES), new RegExp(`^${MODEL}$`))
  return markInXml(await model.read(MOST_PLAIN_BYTES))
}

async function inMidi(read: Read): Promise<unknown> {
  const conductor = await read(0, Math.min(22 + (await read(18, 4)).readUInt32BE(), MOST_PLAIN_BYTES))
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

const markSchema = v.object({
  id: v.optional(v.pipe(v.string(), v.maxLength(64))),
  recipe: v.optional(v.string()),
})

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
