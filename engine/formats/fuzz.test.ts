// Good files, mangled at random. Each must open and draw, or be refused in words, and never trip over its own code.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { toBuffer } from 'osc-min'
import { afterAll, expect, test } from 'vitest'
import { Random } from '../evolution/random.ts'
import { readOsc } from '../gallery/osc.ts'
import { checkLibrary } from '../library/check.ts'
import { draw } from '../phenotype/draw.ts'
import { WHOLE } from '../phenotype/types.ts'
import { plainView } from '../phenotype/view.ts'
import { NO_WISHES } from '../species/contract.ts'
import { allSpecies } from '../species/index.ts'
import { develop } from '../species/specimen.ts'
import { album, midiFile, networkXml, waltz } from '../testing/files.ts'
import { testEngine } from '../testing/library.ts'
import { scratchFolder } from '../testing/scratch.ts'
import { writeCultivar } from './cultivar.ts'
import { openFile } from './open.ts'

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 150)
const ODD = [
  '',
  '-1',
  '0',
  '0.5',
  '7',
  '1e999',
  '1e9',
  'NaN',
  'null',
  '[]',
  '{}',
  '"x"',
  '"__proto__"',
  'constructor',
  '((',
  ')',
]
const SLIPS =
  /Cannot (read|destructure|convert)|is not (a function$|iterable)|call stack|Invalid (typed )?array length|is out of range\. |out of bounds|outside (the|of) bounds|undefined|\[object/

function mangled(random: Random, good: Uint8Array, isText: boolean): Uint8Array {
  if (isText && random.chance(0.75)) {
    const words = Buffer.from(good)
      .toString()
      .split(/("[^"]*"|[\w.-]+)/)
    const anyWord = () => 1 + 2 * random.whole(0, (words.length - 3) / 2)
    for (let count = random.whole(1, 2); count > 0; count--)
      words[anyWord()] = random.chance(0.6) ? random.pick(ODD) : words[anyWord()]
    return Buffer.from(words.join(''))
  }
  const [from, to] = [0, 1].map(() => random.whole(0, good.length - 1)).sort((a, b) => a - b)
  const bytes = Uint8Array.from(good)
  if (random.chance(0.25))
    return Buffer.concat([bytes.subarray(0, from), bytes.subarray(random.chance(0.5) ? to : Infinity)])
  for (let count = random.whole(1, 4); count > 0; count--)
    bytes[random.whole(0, good.length - 1)] = random.pick([0, 127, 128, 255, random.whole(0, 255)])
  return bytes
}

function expectRefusal(error, round: number): void {
  expect(error.message, `round ${round}`).not.toMatch(SLIPS)
  expect(error.message.length).toBeLessThan(400)
}

const genomeFile = (species) => {
  const genome = species.create(new Random(3), NO_WISHES)
  return writeCultivar({ species: species.id, genome, title: 'A', aspect: 1, framing: WHOLE }, new Map())
}

test.each([
  ['a.lisp', '(dissolve (sin (* x 9)) (blur (noise 2 3 1) 0.1) #(0.2 0.5 1))\n(hsv-to-rgb (+ x y))'],
  ['album', album(3, 5)],
  ['a.xml', networkXml],
  ['a.zip', zipSync({ 'a.xml': Buffer.from(networkXml) })],
  ['a.mid', midiFile([waltz])],
  ...allSpecies.map((species) => [`${species.id}.cultivar`, genomeFile(species)]),
])('%s', async (name, good) => {
  const [random, path] = [new Random(11), join(scratchFolder(), name)]
  writeFileSync(path, good)
  expect((await openFile(path)).pieces.length).toBeGreaterThan(0)
  let refused = 0
  for (let round = 0; round < ROUNDS; round++) {
    writeFileSync(path, mangled(random, Buffer.from(good), typeof good === 'string'))
    const opened = await openFile(path).catch((error) => void (expectRefusal(error, round), refused++))
    for (const piece of opened?.pieces ?? [])
      expect(draw(develop(piece), plainView({ width: 8, height: 8 })).data).toHaveLength(256)
  }
  expect(refused).toBeGreaterThan(0)
})

test('OSC', () => {
  const message = { address: '/zone/1', args: [2] }
  const good = toBuffer({ timetag: [0, 1], elements: [message, { timetag: [0, 1], elements: [message] }] })
  const [bytes, random] = [new Uint8Array(good.buffer, good.byteOffset, good.byteLength), new Random(12)]
  expect(readOsc(bytes)).toEqual(Array(2).fill(['/zone/1', 2]))
  for (let round = 0; round < 30 * ROUNDS; round++)
    for (const [, people] of readOsc(mangled(random, bytes, false)))
      expect(Number.isInteger(people) && people >= 0).toBe(true)
})

const [here, there] = [testEngine(), testEngine()]
afterAll(() => Promise.all([here.close(), there.close()]))

test('project files', async () => {
  const { project, tiles } = await here.ask('newProject', { species: 'biomorph', settings: { tiles: 4 } })
  await here.ask('deal', { project: project.id, picks: [tiles[0].work], how: 'breed' })
  const path = await here.ask('exportProject', { project: project.id, path: join(scratchFolder(), 'a') })
  const [good, random] = [readFileSync(path), new Random(13)]
  // Most of so small a file is empty, so the harm is aimed at the bytes in use.
  const used = [...good.keys()].filter((at) => good[at] !== 0)
  let refused = 0
  for (let round = 0; round < ROUNDS; round++) {
    const bytes = Buffer.from(good)
    for (let count = random.whole(1, 3); count > 0; count--)
      bytes[random.pick(used)] ^= 1 << random.whole(0, 7)
    writeFileSync(path, bytes)
    const imported = await there
      .ask('importProject', { path })
      .catch((error) => void (expectRefusal(error, round), refused++))
    if (!imported) continue
    expect(checkLibrary(there.path).faults, `round ${round}`).toEqual([])
    await there.ask('tree', { project: imported.grid.project.id })
    await there.ask('binProject', { project: imported.grid.project.id, isBinned: true })
    await there.ask('emptyBin', {})
  }
  expect(refused).toBeGreaterThan(0)
})
