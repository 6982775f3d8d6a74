import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { readMark } from '../formats/marks.ts'
import { openFile } from '../formats/open.ts'
import { save } from '../formats/save.ts'
import { compressStrip, tiffFile } from '../formats/tiff.ts'
import { draw } from '../phenotype/draw.ts'
import { expose } from '../phenotype/expose.ts'
import { patchOf, plainView } from '../phenotype/view.ts'
import { develop } from '../species/specimen.ts'
import { album, decode, fileWith, networkXml } from '../testing/files.ts'
import { difference, shrink } from '../testing/measures.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { exporter, lisp, square } from './testing/exporter.ts'
import { pixelsIn, textFrom } from './testing/readers.ts'

const { ask, close, fromFile, fromLibrary, founders } = exporter()
afterAll(close)

const rings = fileWith('rings.xml', networkXml)
const phenotypeIn = async (path) => develop((await openFile(path)).pieces[0])
const same = (a, b) => Buffer.from(a.buffer).equals(Buffer.from(b.buffer))
const founder = async (species) =>
  (await ask('newFiles', { species, count: 1, seed: 3, out: scratchFolder() })).written[0]

test.each([
  ['png', 8],
  ['png', 16],
  ['tiff', 8],
  ['tiff', 16],
])('a %s at %i bits has its size, its DPI and its colour space', async (format, depth) => {
  const size = { width: 6, height: 4, unit: 'cm' }
  const [path] = await fromFile(rings, { format, depth, size, dpi: 254, bleed: 3, samples: 1 })
  expect(textFrom('identify', '-units', 'PixelsPerInch', '-format', '%w %h %z %x %y', path)).toBe(
    `660 460 ${depth} 254 254`,
  )
  if (format === 'png') expect(textFrom('pngcheck', '-v', path)).toMatch(/sRGB[^]*254 dpi[^]*No errors/)
  else expect(textFrom('identify', '-format', '%[profile:icc]', path)).toBe('sRGB')

  // The bleed lies outside the picture, which is as it would be without it.
  const trimmed = join(scratchFolder(), 'trimmed.png')
  textFrom('convert', path, '-shave', '30x30', '-strip', trimmed)
  const plain = draw(await phenotypeIn(rings), plainView({ width: 600, height: 400 }))
  expect(difference(await decode(trimmed), plain)).toBeLessThan(depth === 8 ? 0.001 : 0.6)
})

test.each([
  [1, 1],
  [3, 700],
])('a %i × %i picture is sound', async (width, height) => {
  const [[png], [tiff]] = await Promise.all(
    ['png', 'tiff'].map((format) => fromFile(rings, { format, size: { width, height } })),
  )
  expect(textFrom('pngcheck', png)).toContain(`${width}x${height}`)
  expect(pixelsIn(tiff)).toEqual(pixelsIn(png))
})

test.each(['expression', 'biomorph', 'form'])(
  'the strips of a %s are exactly an untiled render, and look like its tile',
  async (species) => {
    const [file, size] = [await founder(species), { width: 802, height: 602 }]
    const phenotype = await phenotypeIn(file)
    const whole = expose(phenotype, { ...plainView(size, 2), transparent: false }, patchOf(size))
    for (const format of ['png', 'tiff'])
      expect(same(pixelsIn((await fromFile(file, { format, size, depth: 16 }))[0]), whole)).toBe(true)
    const picture = await decode((await fromFile(file, { format: 'png', size }))[0])
    expect(
      difference(shrink(picture, 2), draw(phenotype, plainView({ width: 401, height: 301 }, 'edges'))),
    ).toBeLessThan(4)
  },
)

test('a form enlarged until its facets are rounded still has no seams', async () => {
  const recipe = JSON.parse(readFileSync(await founder('form'), 'utf8'))
  const [framing, size] = [{ x: 0, y: 0, zoom: 6 }, square(600)]
  const file = fileWith('close.cultivar', JSON.stringify({ ...recipe, framing }))
  const whole = expose(
    await phenotypeIn(file),
    { ...plainView(size, 2), framing, transparent: false },
    patchOf(size),
  )
  expect(same(pixelsIn((await fromFile(file, { format: 'png', size, depth: 16 }))[0]), whole)).toBe(true)
})

test('the strips of a piano roll show no seams', async () => {
  const [file, size] = [await founder('music'), { width: 1200, height: 800 }]
  const picture = await decode((await fromFile(file, { format: 'png', size }))[0])
  expect(difference(picture, draw(await phenotypeIn(file), plainView(size)))).toBeLessThan(0.05)
})

test('samples are averaged in linear light, and a flat colour is left as it is', async () => {
  const level = async (text) =>
    pixelsIn((await fromFile(lisp(text), { format: 'png', size: square(1), depth: 16 }))[0])[0] / 0xffff
  // Half of the one pixel is white, and half black.
  expect(await level('(* x 1000)')).toBeCloseTo(0.7354, 4)
  for (const flat of [0, 0.02, 0.3, 0.77, 1])
    expect(await level(`(+ ${flat} (* x 1e-9))`)).toBeCloseTo(flat, 4)
})

test('16 bits, and dither at 8, both keep a gradient that 8 bits would band', async () => {
  const ramp = lisp('(+ .5 (* x .008))')
  async function worstColumn(options) {
    const pixels = pixelsIn((await fromFile(ramp, { format: 'png', size: square(128), ...options }))[0])
    const errors = Array.from({ length: 128 }, (_, x) => {
      const mean = Array.from({ length: 128 }, (_, y) => pixels[4 * (128 * y + x)] / 128).reduce(
        (a, b) => a + b,
      )
      return Math.abs(mean / 257 - 255 * (0.5 + 0.008 * ((x + 0.5) / 64 - 1)))
    })
    return Math.max(...errors)
  }
  expect(await worstColumn({})).toBeGreaterThan(0.45)
  expect(await worstColumn({ dither: true })).toBeLessThan(0.06)
  expect(await worstColumn({ depth: 16 })).toBeLessThan(0.01)
  const [white] = await fromFile(lisp('(+ 1 (* x x))'), { format: 'png', size: square(64), dither: true })
  expect(new Set(pixelsIn(white))).toEqual(new Set([0xffff]))
})

test('a transparent biomorph or form has soft edges, and no fringe of its background', async () => {
  for (const format of ['png', 'tiff']) {
    const pixels = pixelsIn(
      (await fromFile(fileWith('insect', album(6)), { format, size: square(200), transparent: true }))[0],
    )
    const inked = Array.from({ length: 200 * 200 }, (_, at) => pixels.subarray(4 * at, 4 * at + 4)).filter(
      (pixel) => pixel[3],
    )
    expect([pixels[3], Math.max(...inked.map(([red]) => red))]).toEqual([0, 0])
    expect(new Set(inked.map((pixel) => pixel[3])).size).toBeGreaterThan(8)
  }
  const [form] = await fromFile(await founder('form'), {
    format: 'png',
    size: square(100),
    transparent: true,
  })
  const alphas = pixelsIn(form).filter((_, at) => at % 4 === 3)
  expect([alphas[0], alphas.at(-1), Math.max(...alphas)]).toEqual([0, 0, 0xffff])
})

test('a JPEG is the picture, in sRGB at its DPI', async () => {
  const [[jpeg], [png]] = await Promise.all(
    ['jpg', 'png'].map((format) => fromFile(rings, { format, size: { width: 900, height: 500 }, dpi: 150 })),
  )
  expect(textFrom('identify', '-format', '%m %w %h %x %[profile:icc]', jpeg)).toBe('JPEG 900 500 150 sRGB')
  expect(difference(await decode(jpeg), await decode(png))).toBeLessThan(3)
})

test('a TIFF too long for 32 bits is a BigTIFF, which is read alike', async () => {
  const plate = { ...square(2), depth: 16, channels: 4, dpi: 300, label: { title: 'Big', id: 'abc' } }
  const exposure = Uint16Array.from({ length: 16 }, (_, at) => 4000 * at + 1)
  async function* strips() {
    for (const top of [0, 1])
      yield compressStrip(exposure.slice(8 * top, 8 * top + 8), { left: 0, top, width: 2, height: 1 }, plate)
  }
  const path = await save(join(scratchFolder(), 'big.tiff'), tiffFile(plate, 1, strips(), 0), false)
  expect([readFileSync(path)[2], pixelsIn(path), await readMark(path)]).toEqual([43, exposure, { id: 'abc' }])
})

test('a proof is that very spot of the print, which keeps the work’s frame and framing', async () => {
  const [work] = await founders('cppn', { aspect: 1.5 })
  const framing = { x: 0.2, y: -0.4, zoom: 3 }
  await ask('frame', { work, framing })
  const options = { format: 'png', size: square(900), fit: true, bleed: 1, dither: true }
  const print = await decode(await fromLibrary(work, options))
  expect([print.width, print.height]).toEqual([924, 624])
  const { image } = await ask('previewExport', {
    works: [work],
    options,
    size: square(50),
    spot: { x: 1, y: 0.5 },
  })
  for (const row of [0, 49])
    expect(image.data.slice(200 * row, 200 * (row + 1))).toEqual(
      print.data.slice(4 * (924 * (288 + row) - 50), 4 * 924 * (288 + row)),
    )
  const usual = await decode(await fromLibrary(work, { format: 'png', samples: 1 }))
  const expected = await ask('draw', { work, view: { ...plainView({ width: 2048, height: 1365 }), framing } })
  expect(difference(usual, expected)).toBeLessThan(0.001)
})

test('any range of a loop’s frames is the same as those of the whole, and the loop closes', async () => {
  const moving = lisp('(+ .52 (* x t .3))')
  const options = { format: 'png', size: square(32), seconds: 2, fps: 4 }
  const all = await fromFile(moving, { ...options, frames: { first: 0 } })
  const some = await fromFile(moving, { ...options, frames: { first: 5, last: 99 } })
  expect(some.map((path) => path.slice(-13))).toEqual([5, 6, 7].map((frame) => `work-000${frame}.png`))
  expect(some.map((path) => readFileSync(path))).toEqual(all.slice(5).map((path) => readFileSync(path)))
  const phenotype = await phenotypeIn(moving)
  for (const [frame, path] of all.entries())
    expect(
      difference(await decode(path), draw(phenotype, { ...plainView(square(32), 2), phase: frame / 8 })),
    ).toBeLessThan(0.5)
})

test.each([
  [
    { format: 'png', size: { width: 3, height: 2, unit: 'in' }, dpi: 4800, bleed: 50 },
    'from 1 to 30000 pixels',
  ],
  [{ format: 'jpg', size: square(9000) }, 'from 1 to 8192 pixels'],
  [{ format: 'jpg', depth: 16 }, 'only png and tiff have 16 bits'],
  [{ format: 'jpg', embedGenome: true }, 'can carry the genome'],
  [{ format: 'mp4', size: square(101) }, 'an even width and height'],
  [{ format: 'webm', size: square(4000) }, 'up to 4K'],
  [{ format: 'mp4' }, 'it does not move'],
  [{ format: 'mp4', lineage: true }, 'its ancestors are not in the library'],
])('%j is refused', (options, cause) => expect(fromFile(rings, options)).rejects.toThrow(cause))

test('a picture that always flashes is not filmed unless a length is given', async () => {
  const [strobe, options] = [
    lisp('(stripes t 200)'),
    { format: 'png', size: square(8), frames: { first: 0, last: 0 } },
  ]
  await expect(fromFile(strobe, options)).rejects.toThrow('flashes at any speed')
  const { notes } = await ask('exportFile', { path: strobe, out: scratchFolder(), ...options, seconds: 5 })
  expect(notes).toEqual([expect.stringContaining('may flash')])
})
