// Files that are made to waste time or memory, each with the words that it should be refused in.
import { constants, crc32, deflateRawSync, deflateSync } from 'node:zlib'
import { zipSync } from 'fflate'
import { Random } from '../../evolution/random.ts'
import { NO_WISHES } from '../../species/contract.ts'
import { allSpecies } from '../../species/index.ts'
import { network, photograph } from '../../testing/files.ts'
import { picbreederXml } from '../../testing/picbreeder-xml.ts'
import { MB } from '../limits.ts'
import { photoIdOf } from '../photo.ts'

/** `fill` repeats a unit to about so many megabytes. Tests cap that, and the benchmark does not. */
type Fill = (unit: string | Uint8Array, megabytes: number) => Buffer
type Content = string | Uint8Array
export type Hostile = [name: string, make: (fill: Fill) => Content | Promise<Content>, cause: string]

export const filling =
  (mostMegabytes = Infinity): Fill =>
  (unit, megabytes) =>
    Buffer.alloc(unit.length * Math.floor((Math.min(megabytes, mostMegabytes) * MB) / unit.length), unit)

const joined = (...parts: (string | Uint8Array)[]): Buffer =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : part)))
const word = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer)
const bigWord = (value: number): Buffer => word(value).swap32()

/** A megabyte of spaces in a kilobyte, which may be repeated within one stream. */
const SPACES = deflateRawSync(Buffer.alloc(MB, ' '), { finishFlush: constants.Z_FULL_FLUSH })

/** A zip of one deflated stream, which claims to unpack to `size`. */
function zipOf(name: string, deflated: Uint8Array, size: number): Buffer {
  const zip = Buffer.from(zipSync({ [name]: joined(deflated, '\x03\0') }, { level: 0 }))
  for (const method of [8, zip.lastIndexOf('PK\x01\x02') + 10]) {
    zip.writeUInt16LE(8, method)
    zip.writeUInt32LE(size, method + 14)
  }
  return zip
}

const chunk = (type: string, data: string | Uint8Array): Buffer =>
  joined(bigWord(data.length), type, data, bigWord(crc32(joined(type, data))))

const pngOf = (side: number, ...chunks: Uint8Array[]): Buffer =>
  joined(
    '\x89PNG\r\n\x1a\n',
    chunk('IHDR', joined(bigWord(side), bigWord(side), '\x08\0\0\0\0')),
    ...chunks,
    chunk('IEND', ''),
  )
const ONE_PIXEL = chunk('IDAT', deflateSync(Buffer.alloc(2)))
/** Seven megabytes of text, in seven kilobytes. */
export const textChunk = (type: string): Buffer =>
  chunk(type, joined(type === 'iTXt' ? 'a\0\x01\0\0\0' : 'a\0\0', deflateSync(Buffer.alloc(7 * MB, ' '))))
export const VAST_PNG = pngOf(60_000, ONE_PIXEL)

function vastJpeg(): Buffer {
  const jpeg = photograph('jpeg')
  const frame = jpeg.indexOf('\xff\xc0', 0, 'latin1')
  jpeg.writeUInt16BE(20_000, frame + 5)
  jpeg.writeUInt16BE(20_000, frame + 7)
  return jpeg
}

/** The first marker has no length. A reader that thinks it has one skips to the small picture at the end. */
const decoyJpeg = (): Buffer =>
  joined('\xff\xd8\xff\x01', Buffer.concat([vastJpeg().subarray(2)], 0xffe0), photograph('jpeg').subarray(2))

const webpOf = (...parts: (string | Uint8Array)[]): Buffer =>
  joined('RIFF', word(joined(...parts).length + 4), 'WEBP', ...parts)

const work = (species: string, genome: string, more = ''): string =>
  `{"cultivar":1,"species":"${species}","version":1,${more}"genome":${genome}}`
const nested = (depth: number): string => '['.repeat(depth) + ']'.repeat(depth)
const repeated = (times: number, step: (inner: unknown) => unknown): unknown =>
  times ? step(repeated(times - 1, step)) : ['noise', 2, 3, 1]
export const COSTLY_GENOME = JSON.stringify({
  tree: repeated(12, (inner) => ['blur', inner, 0.1]),
  palette: null,
})

/** A founder with endless brackets in place of each of its parts. */
export const deepGenome = (species): string =>
  `{${Object.keys(species.create(new Random(1), NO_WISHES)).map((key) => `"${key}":${nested(6000)}`)}}`

function manyPhotos(): string {
  const photos = Array.from({ length: 500 }, (_, at) => pngOf(1, chunk('prVt', `${at}`), ONE_PIXEL))
  const encoded = Object.fromEntries(photos.map((png) => [photoIdOf(png), png.toString('base64')]))
  return work('expression', '{"tree":"x","palette":null}', `"photos":${JSON.stringify(encoded)},`)
}

const LAUGHS = `<!DOCTYPE data [<!ENTITY e0 "ha">${Array.from(
  { length: 30 },
  (_, at) => `<!ENTITY e${at + 1} "&e${at};&e${at};">`,
).join('')}]>`

const midiOf = (events: Uint8Array): Buffer =>
  joined('MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk', bigWord(events.length + 3), '\0\xc0\0', events)

const TOO_MANY = '00,000 parts'
const NO_MARK = 'it was not exported from Cultivar'
const NOT_WHOLE = 'not a whole JPEG, PNG or WebP'
const MODEL = '3D/3dmodel.model'

const DEEP = {
  expression: 'a call must start with a name',
  program: 'code.0.to: it is missing',
  cppn: 'each node needs just a short id',
  biomorph: 'shape.0: must be a whole number',
  form: 'horns.0.',
  solid: 'body: ',
  music: 'mood: ',
}

export const HOSTILE: Record<string, Hostile[]> = {
  'zip bombs': [
    ['honest.zip', (fill) => zipOf('a', fill(SPACES, 3.9), 4e9), 'unpacks to more than 4 MB'],
    ['lying.zip', (fill) => zipOf('a', fill(SPACES, 3.9), 1000), 'the zip is damaged'],
    ['honest.3mf', (fill) => zipOf(MODEL, fill(SPACES, 0.49), 500 * MB), NO_MARK],
    ['lying.3mf', (fill) => zipOf(MODEL, fill(SPACES, 120), 1000), NO_MARK],
  ],
  'picture bombs': [
    ['vast.png', () => VAST_PNG, 'larger than 120 megapixels'],
    ['vast.jpg', () => vastJpeg(), 'larger than 120 megapixels'],
    ['decoy.jpg', decoyJpeg, 'larger than 120 megapixels'],
    ['vast.webp', () => webpOf('VP8L', word(6), '\x2f', word(2 ** 28 - 1), '\0'), 'larger than 120'],
    ['padded.jpg', (fill) => joined('\xff\xd8\xff\xe0', fill('\0', 99)), NOT_WHOLE],
    ['crumbs.jpg', (fill) => joined('\xff\xd8', fill(joined('\xff\xfe\0\x02'), 99)), NOT_WHOLE],
    ['crumbs.png', (fill) => pngOf(1, fill(chunk('IDAT', ''), 99)), NOT_WHOLE],
    [
      'crumbs.webp',
      (fill) => webpOf('VP8X', word(10), Buffer.alloc(10), fill('JUNK\0\0\0\0', 99)),
      NOT_WHOLE,
    ],
    ['icon.png', (fill) => joined('icns', bigWord(99 * MB), fill('ic07\0\0\0\x08', 99)), NOT_WHOLE],
  ],
  'compressed text in pictures': ['zTXt', 'iTXt', 'iCCP'].map((type) => [
    `${type}.png`,
    (fill) => pngOf(1, fill(textChunk(type), 99)),
    NOT_WHOLE,
  ]),
  'XML entities and floods': [
    ['laughs.xml', () => `${LAUGHS}<data>&e30;</data>`, "Named entity isn't defined"],
    ['laughs.svg', () => `${LAUGHS}<svg><metadata>&e30;</metadata></svg>`, NO_MARK],
    ['flood.xml', (fill) => `<data>${fill('<a/>', 3.9)}</data>`, TOO_MANY],
    ['flood.svg', (fill) => `<svg><metadata>${fill('<a/>', 127)}</metadata></svg>`, NO_MARK],
    ['long.svg', (fill) => `<svg><metadata>🌸${fill('a', 127)}</metadata></svg>`, NO_MARK],
    ['long.xml', (fill) => `<data>🌸${fill('a', 3.9)}</data>`, 'no Picbreeder genome'],
  ],
  'deep nesting': [
    ['deep.xml', () => '<a>'.repeat(100_000), 'nested too deeply'],
    ['deep.lisp', (fill) => fill('(sin ', 1), 'nested more than 100 deep'],
    ['deep.cultivar', (fill) => work('expression', `${fill('[', 127)}`), TOO_MANY],
    ['deep.critic', (fill) => `{"cultivarCritic":1,"name":${fill('[', 1.9)}`, TOO_MANY],
    ['deep.json', () => `{name:${nested(500_000)}}`, 'name: must be text'],
    ['deep.glb', (fill) => joined(Buffer.alloc(12), word(127 * MB), 'JSON', fill('[', 127)), NO_MARK],
    ...allSpecies.map((species): Hostile => [
      `${species.id}.cultivar`,
      () => work(species.id, deepGenome(species)),
      DEEP[species.id],
    ]),
  ],
  'other floods': [
    ['flood.cultivar', (fill) => work('cppn', `{"nodes":[${fill('{},', 127)}{}]}`), TOO_MANY],
    ['long.cultivar', (fill) => work('form', `"${fill('a', 127)}"`), 'Expected Object'],
    ['photos.cultivar', manyPhotos, 'photos: it holds more than 32'],
    ['flood.mid', (fill) => midiOf(fill('\0\0', 3.9)), 'a track has no end'],
    ['blank.csv', (fill) => `file,rating${fill('\n', 7.9)}`, TOO_MANY],
    ['wide.csv', (fill) => `file,rating\n${fill(',', 7.9)}`, TOO_MANY],
    ['long.csv', (fill) => `file,rating\n${fill('a,1\n', 0.9)}a,good`, '"good" is not a number'],
    ['headless.csv', (fill) => fill('file ', 7.9), 'it needs a header row'],
  ],
  'genomes past the cost limits': [
    ['blurs.cultivar', () => work('expression', COSTLY_GENOME), 'too long to draw'],
    [
      'doubling.cultivar',
      () => {
        const code = Array(900).fill({ to: 0, op: '+', args: [{ register: 0 }, { register: 0 }] })
        return work('program', JSON.stringify({ code, palette: null }))
      },
      'nested more than 100 deep',
    ],
    [
      'links.xml',
      () => picbreederXml({ ...network, links: Array(6000).fill(network.links[0]) }),
      'more than 5000 links',
    ],
    ['many.lisp', () => '(blur (blur (blur (sin (* x y)) .1) .2) .3)\n'.repeat(1000), 'split it after'],
    ['idle.lisp', () => '(blur (blur (blur 1 .1) .2) .3)\n'.repeat(1000), 'split it after'],
  ],
}
