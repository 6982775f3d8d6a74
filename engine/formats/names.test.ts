// One name that is markup, code, a path, a formula and a terminal's command all at once, sent through every writer.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { parseXml, XmlElement } from '@rgrove/parse-xml'
import { unzipSync } from 'fflate'
import { parseMidi } from 'midi-file'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { report } from '../cli/report.ts'
import { exporter, square } from '../exports/testing/exporter.ts'
import { textFrom } from '../exports/testing/readers.ts'
import { MODEL } from './3mf.ts'
import { openFile } from './open.ts'

const NAME = `=A1/../%_'); --</title>]]><cultivar:id>x</cultivar:id>&amp;$&"*/\n#error\x1b[2J\x9b\0\\`
const ON_ONE_LINE = NAME.replace(/\p{Cc}/gu, ' ')
const TAG = NAME.slice(0, 40).toLowerCase()

const { ask, close, founders, fromLibrary } = exporter()
const works = {}

beforeAll(async () => {
  await ask('setArtist', { artist: NAME })
  for (const species of ['cppn', 'biomorph', 'solid', 'music']) {
    const [work] = await founders(species)
    works[species] = work
    await ask('label', { work, title: NAME, tags: [TAG] })
    await ask('keep', { work, kept: true })
  }
})
afterAll(close)

const leavesOf = ({ children, text }) =>
  children.some((child) => child instanceof XmlElement)
    ? children.filter((child) => child instanceof XmlElement).flatMap(leavesOf)
    : [text]
const inXml = (xml) => leavesOf(parseXml(`${xml}`).root)
const inXmp = (bytes) => inXml(`${bytes}`.match(/<x:xmpmeta[^]*<\/x:xmpmeta>/)[0])

test.each([
  ['png', 'cppn', inXmp, ON_ONE_LINE],
  ['tiff', 'cppn', inXmp, ON_ONE_LINE],
  ['jpg', 'cppn', inXmp, ON_ONE_LINE],
  ['svg', 'biomorph', inXml, ON_ONE_LINE],
  ['3mf', 'solid', (bytes) => inXml(Buffer.from(unzipSync(bytes)[MODEL])), ON_ONE_LINE],
  [
    'glsl',
    'cppn',
    (bytes) => Array.from(`${bytes}`.matchAll(/^\/\/ \w+: "(.*)"$/gm), ([, text]) => text),
    ON_ONE_LINE,
  ],
  ['pdf', 'biomorph', (_, path) => textFrom('pdfinfo', path).split(/\n|^\w+: +/m), ON_ONE_LINE],
  [
    'glb',
    'solid',
    (bytes) => Object.values(JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12))).asset.extras),
    NAME,
  ],
  [
    'mid',
    'music',
    (bytes) => parseMidi(bytes).tracks[0].map(({ text = '' }) => `${Buffer.from(text, 'latin1')}`),
    NAME,
  ],
  ['cultivar', 'music', (bytes) => Object.values(JSON.parse(bytes)), NAME],
])('it is the title and the artist of a %s, and nothing more', async (format, species, textsIn, wanted) => {
  const embedGenome = !['jpg', 'glsl', 'pdf'].includes(format)
  const options = { format, size: square(16), height: 20, wall: 2, embedGenome }
  const path = await fromLibrary(works[species], options)
  const texts = textsIn(readFileSync(path), path)
  expect(texts.filter((text) => text === wanted).length).toBeGreaterThanOrEqual(2)
  if (embedGenome)
    expect((await openFile(path)).pieces).toMatchObject([{ title: NAME, origin: { artist: NAME } }])
})

test('it names a file that stays in its folder', async () => {
  const path = await ask('exportToDrag', { work: works.biomorph })
  expect(readdirSync(dirname(path))).toEqual([basename(path)])
  const { project } = await ask('startFrom', { of: { work: works.biomorph } })
  const { fileName } = (await ask('projects', {})).find(({ id }) => id === project.id)
  for (const name of [basename(path), fileName]) expect(name).toMatch(/^(From )?=A1[^\p{Cc}/\\<>:"*]+$/u)
})

test('it is searched for as it is, with no wildcards', async () => {
  const count = async (query) => (await ask('findKept', query)).length
  expect(await count({ text: "%_');" })).toBe(4)
  expect(await count({ tag: TAG })).toBe(4)
  expect([await count({ text: 'A_/' }), await count({ tag: '%' })]).toEqual([0, 0])
})

test('it cannot steer a terminal, and JSON that holds it still means the same', () => {
  const printed = []
  for (const stream of ['log', 'error'])
    vi.spyOn(console, stream).mockImplementation((line) => printed.push(line))
  report({ written: [JSON.stringify(NAME), NAME], notes: [NAME], failures: [] })
  vi.restoreAllMocks()
  expect(printed.join('')).not.toMatch(/\p{Cc}/u)
  expect([printed.length, JSON.parse(printed[0])]).toEqual([3, NAME])
})
