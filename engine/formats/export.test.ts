import { readdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { crc32, inflateSync } from 'node:zlib'
import { parseXml } from '@rgrove/parse-xml'
import { afterAll, expect, test } from 'vitest'
import { draw } from '../phenotype/draw.ts'
import { WHOLE } from '../phenotype/types.ts'
import { plainView } from '../phenotype/view.ts'
import { develop } from '../species/specimen.ts'
import { decode, fileWith, network } from '../testing/files.ts'
import { difference } from '../testing/measures.ts'
import { Rig } from '../testing/rig.ts'
import { exportFiles } from './export.ts'
import { save } from './save.ts'

const rig = new Rig()
afterAll(() => rig.close())

const exportBytes = (painter, ...rest) => exportFiles({ painter }, ...rest)[0].bytes
const piece = { species: 'cppn', genome: network, title: 'Rings', aspect: 1, framing: WHOLE }

test.each([
  [1, 1],
  [3, 700],
  [1201, 803],
])('a %i × %i PNG has sound checksums and the very pixels drawn', async (width, height) => {
  const png = await buffer(
    exportBytes(rig.painter, piece, { format: 'png', size: { width, height }, samples: 2 }),
  )
  const stream = []
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const chunk = png.subarray(at + 4, at + 8 + png.readUInt32BE(at))
    expect(crc32(chunk)).toBe(png.readUInt32BE(at + 4 + chunk.length))
    if (chunk.toString('latin1', 0, 4) === 'IDAT') stream.push(chunk.subarray(4))
  }
  expect(inflateSync(Buffer.concat(stream))).toHaveLength((3 * width + 1) * height)
  expect(difference(await decode(png), draw(develop(piece), plainView({ width, height }, 2)))).toBe(0)
})

test('an SVG draws as the PNG does, and its title stays text', async () => {
  const title = '</title><script>&"\u0007'
  for (const { genome } of await rig.breed('biomorph', 1, { count: 4 })) {
    const creature = { ...piece, species: 'biomorph', genome, title, framing: { x: 0.2, y: -0.1, zoom: 1.5 } }
    const [svg, png] = ['svg', 'png'].map((format) =>
      exportBytes(rig.painter, creature, { format, size: { width: 900, height: 600 }, samples: 1 }),
    )
    expect(difference(await decode(Buffer.from(svg)), await decode(await buffer(png)))).toBeLessThan(1)
    expect(parseXml(svg).root.children.find(({ name }) => name === 'title').text).toBe('</title><script>&" ')
  }
})

test('saving steps round a different file, reuses an equal one, and replaces only when told', async () => {
  const path = fileWith('a.txt', 'old')
  expect(await save(path, 'old', false)).toBe(path)
  expect(await save(path, 'new', false)).toMatch(/a \(2\)\.txt$/)
  expect(readFileSync(path, 'utf8')).toBe('old')
  await save(path, 'newer', true)
  expect(readFileSync(path, 'utf8')).toBe('newer')
  expect(readdirSync(dirname(path)).toSorted()).toEqual(['a (2).txt', 'a.txt'])
})

test('a cancelled export leaves the old file and no other', async () => {
  const path = fileWith('a.png', 'old')
  const bytes = exportBytes(
    rig.painter,
    piece,
    { format: 'png', size: { width: 20_000, height: 20_000 }, samples: 2 },
    AbortSignal.timeout(100),
  )
  await expect(save(path, bytes, true)).rejects.toThrow('timeout')
  expect([readdirSync(dirname(path)), readFileSync(path, 'utf8')]).toEqual([['a.png'], 'old'])
})
