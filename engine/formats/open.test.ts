import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { develop } from '../species/specimen.ts'
import { album, cameraJpeg, decode, fileWith, network, networkXml, photograph } from '../testing/files.ts'
import { PHOTO_ID, picture } from '../testing/golden.ts'
import { difference } from '../testing/measures.ts'
import { hasOutsideData, NO_OUTSIDE_DATA, outside, picbreederSamples, plainCppn } from '../testing/outside.ts'
import { picbreederXml } from '../testing/picbreeder-xml.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { openFile } from './open.ts'

const opened = (name, content) => openFile(fileWith(name, content))
const drawn = async (path, side) => picture(develop((await openFile(path)).pieces[0]), side)
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')

test.each([
  ['plain', 'a.xml', networkXml],
  ['zipped', 'a.zip', zipSync({ a: Buffer.from(networkXml) })],
  [
    'zipped by a Mac',
    'a.zip',
    zipSync({ 'b/g.xml': Buffer.from(networkXml), '__MACOSX/b/._g.xml': Buffer.of(0) }),
  ],
  ['from CPPN-X', 'a.xml', networkXml.replace('<data', '<cppn-data version="1.2"/><data')],
  ['from Windows', 'A.XML', `\ufeff${networkXml.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', 'a.xml', utf16(networkXml)],
  ['reformatted', 'a.xml', `\n${networkXml.replace(/>([^<\n]+)</g, '>\n  $1\n<')}`],
])('Picbreeder XML opens %s', async (_, name, content) => {
  expect(await drawn(fileWith(name, content), 32)).toEqual(
    picture(develop({ species: 'cppn', genome: network })),
  )
})

test('Picbreeder genomes agree with the reference renderer', async ({ skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const out = scratchFolder()
  const files = [...picbreederSamples('.xml'), fileWith('ours.xml', networkXml)]
  execFileSync(process.execPath, [plainCppn, '200', ...files, '--out', out])
  for (const file of files) {
    const rgb = readFileSync(join(out, basename(file).replace('.xml', '.ppm'))).subarray(-200 * 200 * 3)
    const data = Uint8ClampedArray.from({ length: 200 * 200 * 4 }, (_, at) => rgb[3 * (at >> 2) + (at % 4)])
    expect(difference(await drawn(file, 200), { data }), file).toBeLessThan(0.05)
  }
  for (const [zip, xml] of [
    ['skull', '576_Skull'],
    ['apple', '5736_ShinyRedApple'],
    ['butterfly', '4376_ButterflyColor'],
  ]) {
    const [a, b] = await Promise.all(
      [`${zip}.zip`, `${xml}.xml`].map((name) => drawn(outside(`picbreeder/${name}`), 64)),
    )
    expect(difference(a, b)).toBeLessThan(0.05)
  }
})

test('an album opens as numbered biomorphs, whatever its name', async () => {
  const { pieces } = await opened('Mr. Insect', album(6, 3))
  expect(pieces.map(({ title, genome }) => [title, genome.depth, genome.shape[2], genome.mirrored])).toEqual([
    ['Mr. Insect-01', 6, -40, true],
    ['Mr. Insect-02', 3, -40, true],
  ])
})

test('a text file may hold several expressions', async () => {
  const { pieces } = await opened('notes.txt', utf16('(sin x)\r\n\r\n(cos y)'))
  expect(pieces.map(({ genome }) => genome.tree)).toEqual([
    ['sin', 'x'],
    ['cos', 'y'],
  ])
})

test.each(['jpeg', 'png', 'webp'])('a %s photograph opens', async (format) => {
  const { photos } = await opened(`p.${format}`, photograph(format))
  expect(difference(await decode([...photos.values()][0]), await decode(photograph('png')))).toBeLessThan(4)
})

test('a photograph is stored upright, without the camera’s notes', async () => {
  const [stored] = (await opened('IMG_1.JPG', cameraJpeg())).photos.values()
  const { width, height, data } = await decode(stored)
  expect([width, height, data[0] > 200, data.at(-2) > 200]).toEqual([80, 120, true, true])
  expect(Buffer.from(stored).toString('latin1')).not.toMatch(/Mx Shot|exif/i)
})

const withLink = (from, to) =>
  picbreederXml({ ...network, links: [...network.links, { from, to, weight: 1 }] })
const work = (fields) =>
  JSON.stringify({
    cultivar: 1,
    species: 'expression',
    version: 1,
    genome: { tree: 'x', palette: null },
    ...fields,
  })
const half = (bytes) => bytes.subarray(0, Math.floor(bytes.length * 0.7))

test('a work that was typed by hand may spell its species loosely, and leave its title blank', async () => {
  const { pieces } = await opened('Dusk.cultivar', work({ species: ' Expression', title: '', artist: null }))
  expect(pieces).toMatchObject([{ species: 'expression', title: 'Dusk' }])
})

test.each([
  ['cut.xml', networkXml.slice(0, 900), 'damaged or cut short'],
  ['page.xml', '<html/>', 'no Picbreeder genome'],
  ['cycle.xml', withLink('wave', 'ring'), 'has a cycle'],
  ['self.xml', withLink('ring', 'ring'), 'has a cycle'],
  ['stray.xml', withLink('nowhere', 'ring'), 'not in the network'],
  ['weight.xml', networkXml.replace('>2.5<', '>2,5<'), 'the weight "2,5" is not a number'],
  ['function.xml', networkXml.replace('cos(x)', 'exit()'), '"exit()" is not a function'],
  ['entity.xml', '<!DOCTYPE d [<!ENTITY e SYSTEM "other.txt">]><data>&e;</data>', 'damaged'],
  ['large.xml', ' '.repeat(5e6), 'larger than the limit of 4 MB'],
  ['cut.zip', half(zipSync({ a: Buffer.from(networkXml) })), 'zip is damaged'],
  ['other.zip', zipSync({ 'b.txt': Buffer.of(1) }), 'no Picbreeder genome'],
  ['cut album', album(6, 6).subarray(0, 60), 'cut short in biomorph 2'],
  ['deep album', album(30), 'depth: must be a whole number from 1 to 11'],
  ['essay.doc', 'Forty bytes of text, and not a biomorph.', 'not a kind of file'],
  ['empty.lisp', '', 'it is empty'],
  ['photo.lisp', `(photo "${PHOTO_ID}")`, 'a photograph (0123456789abcdef) that it does not hold'],
  ['cut.cultivar', work().slice(0, 50), 'damaged or cut short'],
  ['comma.cultivar', '{\n"cultivar": 1,\n}', 'line 3 column 1'],
  ['quoted.cultivar', work({ cultivar: '1' }), 'cultivar: must be a whole number'],
  ['other.cultivar', '[1]', 'not a Cultivar file'],
  ['newer.cultivar', work({ cultivar: 2 }), 'newer version'],
  ['newer genome.cultivar', work({ version: 2 }), 'newer version'],
  ['species.cultivar', work({ species: 'dragon' }), '"dragon" is not a species'],
  [
    'call.cultivar',
    work({ genome: { tree: ['constructor'], palette: null } }),
    'no function called "constructor"',
  ],
  ['forged.cultivar', work({ photos: { [PHOTO_ID]: 'AAAA' } }), 'a photograph in it is damaged'],
  ['text.jpg', 'not a picture', 'not a whole JPEG, PNG or WebP'],
  ['cut.jpg', half(photograph('jpeg')), 'not a whole JPEG, PNG or WebP'],
  ['cut.png', half(photograph('png')), 'not a whole JPEG, PNG or WebP'],
  ['holed.png', Buffer.from(photograph('png')).fill(0, 200, 260), 'not a whole JPEG, PNG or WebP'],
  ['cut.webp', half(photograph('webp')), 'not a whole JPEG, PNG or WebP'],
])('%s is refused with its cause', async (name, content, cause) => {
  await expect(opened(name, content)).rejects.toThrow(cause)
})
