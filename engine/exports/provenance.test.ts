import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { unzipSync } from 'fflate'
import { validateBytes } from 'gltf-validator'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { openFile } from '../formats/open.ts'
import { save } from '../formats/save.ts'
import { writeWav } from '../formats/wav.ts'
import { Database } from '../library/database.ts'
import { addWork, getWork, uidOf } from '../library/works.ts'
import { develop } from '../species/specimen.ts'
import { decode, fileWith } from '../testing/files.ts'
import { difference } from '../testing/measures.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { exporter, square } from './testing/exporter.ts'
import { bytesFrom, probe, textFrom } from './testing/readers.ts'

const { ask, close, path: library, fromFile, fromLibrary, founders, until } = exporter()
const elsewhere = exporter()
let db: Database

const TITLE = '../a/b</title> & "c" \\ 林 🌸'
const ARTIST = 'Zoë & Ñandú'
const works = {}

beforeAll(async () => {
  for (const species of ['cppn', 'program', 'biomorph', 'form', 'solid', 'music'])
    [works[species]] = await founders(species)
  await ask('setArtist', { artist: ARTIST })
  db = new Database(library)
  for (const work of Object.values(works)) db.run('UPDATE works SET title = ? WHERE id = ?', TITLE, work)
})
afterAll(async () => {
  db.close()
  await Promise.all([close(), elsewhere.close()])
})

const unescaped = (xml) =>
  `${xml}`.replace(/&(lt|gt|quot|amp);/g, (_, name) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name])
const wordsIn = {
  png: (path) =>
    readFileSync(path, 'utf8') + bytesFrom('identify', '-format', '%[Author]', path).toString('latin1'),
  tiff: (path) => textFrom('identify', '-format', '%[comment] %[tiff:artist]', path),
  svg: (path) => unescaped(readFileSync(path)),
  '3mf': (path) =>
    unescaped(Buffer.from(unzipSync(readFileSync(path))['3D/3dmodel.model'].subarray(0, 2000))),
  mid: (path) => readFileSync(path, 'utf8'),
  async glb(path) {
    const bytes = readFileSync(path)
    expect((await validateBytes(new Uint8Array(bytes))).issues).toMatchObject({
      numErrors: 0,
      numWarnings: 0,
    })
    const { asset } = JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)))
    return `${asset.extras.title} ${asset.copyright}`
  },
}

test.each([
  ['png', 'cppn'],
  ['tiff', 'program'],
  ['svg', 'biomorph'],
  ['glb', 'form'],
  ['3mf', 'solid'],
  ['mid', 'music'],
])(
  'a %s is signed and reopens its work at home, and opens elsewhere only with its genome',
  async (format, species) => {
    const [work, options] = [works[species], { format, size: square(64), height: 20, wall: 2 }]
    const [sold, open] = [
      await fromLibrary(work, options),
      await fromLibrary(work, { ...options, embedGenome: true }),
    ]
    const words = await wordsIn[format](sold)
    expect([
      words.includes(TITLE),
      words.includes(ARTIST),
      /genome|recipe/.test(words + readFileSync(sold, 'latin1')),
    ]).toEqual([true, true, false])
    expect(await ask('openFiles', { paths: [sold, open], project: null })).toMatchObject({
      grid: null,
      reopened: [work],
      failures: [],
    })

    const { genome } = getWork(db, work)
    const { grid, reopened } = await elsewhere.ask('openFiles', { paths: [open], project: null })
    expect([reopened, grid.project.species]).toEqual([undefined, species])
    expect((await openFile(open)).pieces).toMatchObject([
      { genome, title: TITLE, origin: { id: uidOf(db, work), artist: ARTIST } },
    ])
    // Without it, a PNG is only a photograph and a MIDI file only a tune.
    if (format === 'png' || format === 'mid')
      expect((await openFile(sold)).pieces[0]?.genome).not.toEqual(genome)
    else await expect(openFile(sold)).rejects.toThrow('opens only in the library that it came from')
  },
)

test('a WAV is signed and reopens its work', async () => {
  const score = develop(getWork(db, works.music))
  const silence = async () => [new Float32Array(9), new Float32Array(9)]
  const label = { title: TITLE, artist: ARTIST, id: uidOf(db, works.music) }
  const path = await save(join(scratchFolder(), 'a.wav'), writeWav(score, silence, label), false)
  expect(probe(path).format.tags).toMatchObject({ title: TITLE, artist: ARTIST })
  expect((await ask('openFiles', { paths: [path], project: null })).reopened).toEqual([works.music])
})

test('a file with no id is known by its genome, and one that was edited is a new work', async () => {
  const { id, ...recipe } = JSON.parse(
    readFileSync(await fromLibrary(works.cppn, { format: 'cultivar' }), 'utf8'),
  )
  const [jpeg] = await elsewhere.fromFile(fileWith('a.cultivar', JSON.stringify(recipe)), {
    format: 'jpg',
    size: square(16),
  })
  expect((await ask('openFiles', { paths: [jpeg], project: null })).reopened).toEqual([works.cppn])
  recipe.genome.links[0].weight /= 2
  const edited = fileWith('b.cultivar', JSON.stringify({ ...recipe, id }))
  expect(await ask('openFiles', { paths: [edited], project: null })).toMatchObject({
    reopened: undefined,
    grid: {},
  })
})

test('an export that is cut short or a stranger’s is named as such', async () => {
  const path = await fromLibrary(works.cppn, { format: 'tiff', size: square(64) })
  writeFileSync(path, readFileSync(path).subarray(0, 200))
  const { failures } = await ask('openFiles', { paths: [path, fileWith('a.svg', '<svg/>')], project: null })
  expect(failures).toEqual(Array(2).fill(expect.stringContaining('not exported from Cultivar')))
})

test('a dragged work has a safe name and its mark, and its folder goes when the engine does', async () => {
  const own = exporter(library)
  const path = await own.ask('exportToDrag', { work: works.biomorph })
  expect(basename(path)).toMatch(/^[^./\\<>"][^/\\<>"]*林 🌸\.png$/u)
  expect((await ask('openFiles', { paths: [path], project: null })).reopened).toEqual([works.biomorph])
  await own.close()
  expect(statSync(dirname(path), { throwIfNoEntry: false })).toBeUndefined()

  db.run('UPDATE works SET title = ? WHERE id = ?', '👩‍👩‍👧'.repeat(30), works.solid)
  expect((await ask('planExport', { works: [works.solid] })).fileName).toBe('👩‍👩‍👧'.repeat(10))
})

/** A line that goes back and forth between two works, with autopilot choosing through its second half. */
function lineOf(length: number, [first, second]: number[]): number {
  const pair = [getWork(db, first), getWork(db, second)]
  let work = first
  db.transaction(() => {
    for (let step = 1; step < length; step++) {
      const { species, genome, project } = pair[step % 2]
      const judge = step < length / 2 ? 'artist' : 'autopilot: symmetry'
      work = addWork(db, project, {
        species,
        genome,
        parents: [work],
        variation: 'test',
        judge,
        title: TITLE,
      })
    }
  })
  return work
}

test('a record shows the work, its ancestors, its dates and who chose, however long the line', async () => {
  const work = lineOf(5000, await founders('biomorph'))
  db.run('UPDATE works SET created_at = ?', new Date(2031, 2, 5, 12).getTime())
  const pdf = await fromLibrary(work, { format: 'pdf' })
  expect(textFrom('pdfinfo', pdf)).toMatch(/Author: +Zoë & Ñandú[^]*Pages: +5\n[^]*A4/)
  expect(textFrom('pdfimages', '-list', pdf).match(/ image /g)).toHaveLength(49)
  const text = textFrom('pdftotext', '-layout', pdf, '-').replace(/\s+/g, '')
  for (const words of [
    '../a/b</title> & "c"',
    uidOf(db, work),
    'Generation 5,000 of a line begun on 5 March 2031',
    `1 to 2499 5 March 2031 ${ARTIST}`,
    '2500 to 4999 5 March 2031 autopilot: symmetry',
  ])
    expect(text).toContain(words.replace(/\s+/g, ''))
})

test('a record pictures the other parent of a cross', async () => {
  const [first, mate] = await founders('cppn')
  const { project, species, genome } = getWork(db, first)
  const cross = addWork(db, project, { species, genome, parents: [first, mate], variation: 'test' })
  const pdf = await fromLibrary(cross, { format: 'pdf' })
  expect(textFrom('pdftotext', '-f', '3', pdf, '-').replace(/\s+/g, '')).toMatch(
    /^Otherparents.*Parentofgeneration2/,
  )

  const folder = scratchFolder()
  textFrom('pdfimages', '-f', '3', '-png', pdf, join(folder, 'shown'))
  const shown = await decode(join(folder, 'shown-000.png'))
  const size = { width: shown.width, height: shown.height }
  expect(difference(shown, await decode(await fromLibrary(mate, { format: 'png', size })))).toBeLessThan(4)
})

test('a lineage film runs from the founder to the work, from the library or from an export of it', async () => {
  const pair = await founders('cppn')
  const [work, size] = [lineOf(2, pair), square(48)]
  const still = (each) => fromLibrary(each, { format: 'png', size })
  const frames = await fromFile(await still(work), {
    format: 'png',
    size,
    lineage: true,
    fps: 4,
    frames: { first: 0 },
  })
  expect(frames).toHaveLength(20)
  const [founder, finished, first, middle, last] = await Promise.all(
    [await still(pair[0]), await still(work), frames[0], frames[5], frames[19]].map(decode),
  )
  expect([difference(first, founder), difference(last, finished)]).toEqual([0, 0])
  expect(Math.min(difference(middle, founder), difference(middle, finished))).toBeGreaterThan(0)

  const { film } = await ask('previewExport', {
    works: [lineOf(5000, pair)],
    options: { format: 'mp4', lineage: true },
    size,
  })
  expect(film.frames / film.fps).toBeCloseTo(60)
})

test('a contact sheet holds every work, of any kinds, with its title', async () => {
  const all = [...Object.values(works), ...(await founders('cppn', { tiles: 18 }))]
  const options = { format: 'pdf', sheet: true, paper: 'letter' }
  const { path } = await until(
    await ask('queueExport', { works: all, options, path: join(scratchFolder(), 'sheet') }),
  )
  expect(textFrom('pdfimages', '-list', path).match(/ image /g)).toHaveLength(24)
  expect(textFrom('pdfinfo', path)).toContain('letter')
  expect(textFrom('pdftotext', path, '-').replace(/\s+/g, '')).toContain(`no.${all.at(-1)}`)
})
