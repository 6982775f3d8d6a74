import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { textFrom } from '../exports/testing/readers.ts'
import { album, decode, fileWith, midiFile, networkXml, photograph, waltz } from '../testing/files.ts'
import { admesh } from '../testing/print-check.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { notesIn } from '../testing/sound.ts'
import { swatches } from '../testing/swatches.ts'

const cwd = scratchFolder()

/** Through the launcher, in another folder and with no display. */
function cultivar(words, ...more) {
  const env = {
    ...process.env,
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
    XDG_DATA_HOME: join(cwd, 'data'),
    ELECTRON_RUN_AS_NODE: undefined,
  }
  const args = [
    join(import.meta.dirname, '../../bin/cultivar.js'),
    ...words.split(' ').filter(Boolean),
    ...more,
  ]
  const { status, stdout, stderr } = spawnSync('node', args, { cwd, env, encoding: 'utf8' })
  const lines = (text) => text.split('\n').filter(Boolean)
  return { status, out: lines(stdout), errors: lines(stderr) }
}
const contents = ({ out }) => out.map((path) => readFileSync(join(cwd, path), 'utf8'))

test('--version and --help', () => {
  expect(cultivar('--version')).toEqual({ status: 0, out: [manifest.version], errors: [] })
  expect(cultivar('--help').out.join()).toMatch(/new .*breed .*export /)
})

test.runIf(process.platform === 'linux')('the studio says that it needs a display', () => {
  expect(cultivar('')).toMatchObject({ status: 1, errors: [expect.stringContaining('needs a display')] })
})

test.each(['expression', 'program', 'cppn', 'biomorph', 'form', 'solid'])(
  'new, breed and export a %s, repeatably and with no library',
  async (species) => {
    const [first, again, other] = [1, 1, 2].map((seed, run) =>
      cultivar(`new --species ${species} --count 3 --seed ${seed} --out run${run}`),
    )
    expect(first.out.map((path) => basename(path))).toEqual(
      [1, 2, 3].map((at) => `${species}-0${at}.cultivar`),
    )
    expect(contents(first)).toEqual(contents(again))
    expect(contents(first)).not.toEqual(contents(other))
    const children = cultivar('breed --count 5 --strength 0.3 --out children', first.out[0], first.out[1])
    expect(new Set(contents(children).map((text) => JSON.stringify(JSON.parse(text).genome))).size).toBe(5)
    const { out } = cultivar('export --format PNG --size 90X60 --samples 3 --out pictures', children.out[0])
    expect(await decode(join(cwd, out[0]))).toMatchObject({ width: 90, height: 60 })
    expect(readdirSync(cwd)).not.toContain('data')
  },
)

test('each bad file gets one line, and the others go through', () => {
  const bad = [
    fileWith('cut.xml', networkXml.slice(0, 500)),
    join(cwd, 'absent.lisp'),
    fileWith('typo.lisp', '(sin\n  q)'),
    cwd,
  ]
  const { status, out, errors } = cultivar(
    'export --format png --size 16 --out mixed',
    ...bad,
    fileWith('good.xml', networkXml),
    fileWith('zoo', album(4, 5)),
  )
  expect([status, out.map((path) => basename(path)).toSorted()]).toEqual([
    1,
    ['good.png', 'zoo-01.png', 'zoo-02.png'],
  ])
  const causes = ['the XML is damaged', 'no such file', 'line 2, column 3', 'it is a folder']
  expect(errors).toHaveLength(4)
  bad.forEach((path, at) =>
    expect(errors).toContainEqual(expect.stringContaining(`cultivar: ${path}: ${causes[at]}`)),
  )
})

test('mistakes that stop nothing are pointed out', () => {
  const words = 'export --format .png --size 16 --height 100 --library typo.db --out picture.png'
  expect(cultivar(words, fileWith('a.lisp', 'x'))).toEqual({
    status: 0,
    out: ['picture.png/a.png'],
    errors: [
      'cultivar: --height is only for glb, stl, 3mf, so it is ignored',
      'cultivar: --out names a folder, so the files go inside picture.png',
      'cultivar: there is no library at typo.db',
    ],
  })
})

test('two files of one name do not overwrite each other', () => {
  const { out } = cultivar(
    'export --format cultivar --overwrite --out same',
    fileWith('a.lisp', 'x'),
    fileWith('a.txt', 'y'),
  )
  expect(out.map((path) => basename(path)).toSorted()).toEqual(['a (2).cultivar', 'a.cultivar'])
})

test('a photograph breeds, and an album exports as SVG', () => {
  const [child] = contents(cultivar('breed --count 1 --out photos', fileWith('p.webp', photograph('webp'))))
  expect(Object.keys(JSON.parse(child).photos)).toHaveLength(1)
  expect(contents(cultivar('export --format svg --out lines', fileWith('insect', album(6))))[0]).toMatch(
    /^<svg [^]*<path /,
  )
})

test('sizes on paper, presets, frames, a contact sheet, and an export that carries its genome', () => {
  const rings = fileWith('rings.xml', networkXml)
  const measured = ({ out }) => textFrom('identify', '-format', '%m %w %h', join(cwd, out[0]))
  const open = cultivar(
    'export --format TIF --size 2x1.5in --dpi 100 --bleed 0.1in --embed-genome --out paper',
    rings,
  )
  expect(measured(open)).toBe('TIFF 220 170')
  expect(measured(cultivar('export --dpi 10 --out paper', '--preset=a4 print', open.out[0]))).toBe(
    'PNG 83 83',
  )
  expect(cultivar('export --format pdf --sheet --out paper', rings, open.out[0]).out).toEqual([
    'paper/contact-sheet.pdf',
  ])
  const moving = fileWith('wave.lisp', '(* x t)')
  expect(cultivar('export --format png --size 16 --frames 9-10 --out film', moving).out).toEqual([
    'film/wave-0009.png',
    'film/wave-0010.png',
  ])
  expect(cultivar('export --format mp4 --out film', moving).errors).toEqual([
    expect.stringContaining('a film needs a display'),
  ])
})

test.runIf(process.platform === 'linux')('a disk that fills up gives one line, and leaves nothing', () => {
  const command = [
    join(import.meta.dirname, '../../bin/cultivar.js'),
    'export',
    fileWith('rings.xml', networkXml),
  ]
  const script = 'ulimit -f 100; exec node "$@" --format tiff --size 1500 --out full'
  const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', ...command], { cwd, encoding: 'utf8' })
  expect([status, stderr, readdirSync(join(cwd, 'full'))]).toEqual([
    1,
    expect.stringMatching(/^.*rings.tiff: file too large\n$/),
    [],
  ])
})

test('a sculpture exports as a model at the height asked for', async () => {
  const [file] = cultivar('new --species solid --count 1 --seed 4 --out solids').out
  const [stl, glb, zip] = ['stl', 'glb', '3mf'].map((format) =>
    readFileSync(
      join(cwd, cultivar(`export --format ${format} --height 30 --wall 1 --foot --out models`, file).out[0]),
    ),
  )
  expect(await admesh(stl)).toMatchObject({ isClosed: true, parts: 1, top: 30 })
  expect([glb.toString('latin1', 0, 4), zip.toString('latin1', 0, 2)]).toEqual(['glTF', 'PK'])
})

test.each([
  ['new --species dragon --out x', 'expression, program, cppn, biomorph'],
  ['new --species cppn', '--out'],
  ['new --species cppn --count 0 --out x', '--count: must be a whole number from 1 to 10000'],
  ['new --species biomorph --animated --out x', 'cannot be animated'],
  ['breed RINGS --strength 2 --out x', '--strength: must be a number from 0 to 1'],
  ['new --species music --parts=piano --out x', 'cultivar: --parts: must be among lead'],
  ['new --species music --key D minor --out x', 'in quotes if it has spaces'],
  [
    'evolve --species cppn --judge novelty:0 --library none.db --out x',
    '--judge weight: must be a number from 0.01',
  ],
  ['breed RINGS ZOO --out x', 'different species'],
  ['export RINGS --format svg --out x', 'does not export as svg; choose png, tiff'],
  ['export RINGS --format png --size big --out x', 'like 3000x2000'],
  ['export RINGS --format png --size 99999x10 --out x', 'from 1 to 30000'],
  ['export RINGS --format png --size 6cmx4in --out x', '60x40cm or 24x36in'],
  ['export RINGS --preset huge --out x', 'no preset called "huge"'],
  ['export RINGS --format png --out ZOO', 'file already exists'],
  ['paint', 'unknown command'],
])('%s fails in one line', (words, cause) => {
  const files = { RINGS: fileWith('rings.xml', networkXml), ZOO: fileWith('zoo', album(4)) }
  expect(cultivar('', ...words.split(' ').map((word) => files[word] ?? word))).toEqual({
    status: 1,
    out: [],
    errors: [expect.stringContaining(cause)],
  })
  expect(readdirSync(cwd)).not.toContain('x')
})

test('music takes locks, breeds from a MIDI file, and says that sound needs a display', () => {
  const made = cultivar(
    'new --species music --count 2 --bars 8 --tempo 96 --metre 3/4 --out loops',
    '--key=Bb Minor',
    '--parts=Lead, bass',
  )
  for (const text of contents(made)) {
    const locks = {
      bars: 8,
      tempo: 96,
      metre: [3, 4],
      key: { tonic: 10, mode: 'minor' },
      parts: ['lead', 'bass'],
    }
    expect(JSON.parse(text).genome).toMatchObject(locks)
  }
  const { out } = cultivar(
    'breed --count 3 --lock-melody --out waltzes',
    fileWith('waltz.mid', midiFile([waltz])),
  )
  const exported = cultivar('export --format mid --mute bass --out waltzes', ...out).out
  expect(exported).toHaveLength(3)
  for (const path of exported) {
    const { Lead, Bass } = notesIn(readFileSync(join(cwd, path)))
    expect([Lead.map(({ pitch }) => pitch), Bass]).toEqual([waltz.map(([, , pitch]) => pitch), undefined])
  }
  for (const [words, cause] of [
    [`export ${out[0]} --format wav`, 'needs a display'],
    [`export ${out[0]} --format mid --mute lead,harmony,bass,drums`, 'every part of it is muted'],
    ['new --species music --key H', 'a note and a mode'],
    ['new --species cppn --tempo 90', 'has no tempo'],
  ])
    expect(cultivar(`${words} --out refused`)).toMatchObject({
      status: 1,
      errors: [expect.stringContaining(cause)],
    })
})

test('critic teach and score, then evolve by that critic', () => {
  const { table, all } = swatches(12, 1)
  expect(cultivar('critic teach --seed 1 --out critics/reds.critic', table)).toMatchObject({
    status: 0,
    out: ['critics/reds.critic'],
  })
  const [tune] = cultivar('new --species music --count 1 --out judged').out
  const scored = cultivar('critic score critics/reds.critic --json', all[0].path, tune, 'missing.png')
  expect(JSON.parse(scored.out[0])).toEqual(
    [all[0].path, tune].map((file) => ({ file, score: expect.any(Number) })),
  )
  expect(scored).toMatchObject({
    status: 1,
    errors: [expect.stringContaining('means little'), expect.stringContaining('missing.png')],
  })

  const evolve = (out) =>
    cultivar(
      `evolve --species cppn --judge critics/reds.critic --judge Novelty:0.2 --generations 3 --population 20 --seed 4 --library runs.db --json --out ${out}`,
    )
  const { out, status } = evolve('found')
  expect(status).toBe(0)
  expect(out.map((line) => JSON.parse(line))).toEqual(
    [1, 2, 3].map((generation) => ({
      generation,
      best: expect.any(Number),
      mean: expect.any(Number),
      evaluated: 20,
    })),
  )
  expect(readdirSync(join(cwd, 'found'))).toHaveLength(12)
  expect(evolve('again').out).toEqual(out)
})

test('a show is rehearsed repeatably with no library, and is packed, merged and given a PIN', () => {
  const show = fileWith(
    'lobby.json',
    '{ "species": "cppn", "animated": false, "displays": [{ "panels": 2 }] }',
  )
  const [first, again] = ['', '--out sheets'].map((more) =>
    JSON.parse(cultivar(`rehearse --days 3 --seed 2 --json --library unmade.db ${more}`, show).out[0]),
  )
  expect(first.rankCorrelation).toBeGreaterThan(0.5)
  expect(first.appealGain).toBeGreaterThan(0)
  expect(again).toMatchObject({
    rawRankCorrelation: first.rawRankCorrelation,
    appealGain: first.appealGain,
    sheet: 'sheets/rehearsal.png',
  })
  expect(readdirSync(cwd)).not.toContain('unmade.db')

  expect(cultivar('show pin --library a.db', show).out).toEqual([expect.stringMatching(/^\d{4}$/)])
  expect(cultivar('show pin --library a.db', show, '12').errors).toEqual([
    expect.stringContaining('4 to 12 digits'),
  ])
  expect(cultivar('show pack --library a.db --out lobby', show).out).toEqual(['lobby.cultivarshow'])
  expect(cultivar('show merge --library b.db lobby.cultivarshow').out).toEqual([
    'lobby: 0 works added, 0 visits in all',
  ])
  expect(cultivar('gallery --sped 2', show).errors).toEqual([
    expect.stringContaining('does not know "--sped"'),
  ])
  if (process.platform === 'linux')
    expect(cultivar('gallery', show).errors).toEqual([expect.stringContaining('needs a display')])
})
