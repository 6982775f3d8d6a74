import { readdirSync, readFileSync } from 'node:fs'
import { parseMidi } from 'midi-file'
import { expect, test } from 'vitest'
import { Random } from '../../evolution/random.ts'
import { consonanceOf, notesOf } from '../../phenotype/score/impression.ts'
import { keyName } from '../../phenotype/score/keys.ts'
import { conceive } from '../../species/conceive.ts'
import { NO_WISHES } from '../../species/contract.ts'
import { music } from '../../species/music/index.ts'
import { develop } from '../../species/specimen.ts'
import { fileWith, midiFile, waltz } from '../../testing/files.ts'
import { hasOutsideData, outside } from '../../testing/outside.ts'
import { notesIn } from '../../testing/sound.ts'
import { openFile } from '../open.ts'
import { readMidi } from './read.ts'
import { writeMidi } from './write.ts'

async function opened(bytes, track?) {
  const { pieces, melodies } = await openFile(fileWith('Tune.MID', bytes), track)
  const score = develop(pieces[0])
  return {
    score,
    melodies,
    lead: notesOf(score, 'lead').map(({ at, length, pitch }) => [at / 5, length / 5, pitch]),
  }
}
const inThree = { type: 'timeSignature', numerator: 3, denominator: 4 }
const chords = [0, 1, 2, 3, 4, 5, 6].flatMap((bar) =>
  [50, 53, 57].map((pitch) => [96 + 288 * bar, 280, pitch]),
)

test.each([
  ['stated', [inThree]],
  ['inferred', []],
  [
    'stated after a pickup bar',
    [
      { ...inThree, numerator: 1 },
      { ...inThree, deltaTime: 96 },
    ],
  ],
])('a tune comes through note for note, with its metre %s', async (_, markings) => {
  const { score, lead } = await opened(midiFile([waltz], markings))
  expect(lead).toEqual(waltz)
  expect(score).toMatchObject({ metre: [3, 4], bars: 8, pickup: 480, tempo: 120 })
  expect(keyName(score.key)).toBe('D minor')
  expect(consonanceOf(notesOf(score, 'lead'), score.chords)).toBeGreaterThan(0.7)
})

test.each([-36, 24])('its octave is kept, %i semitones away', async (by) => {
  const moved = waltz.map(([at, length, pitch]) => [at, length, pitch + by])
  expect((await opened(midiFile([moved]))).lead).toEqual(moved)
})

test('a short tune is repeated, a long one is cut at sixteen bars, and silence before it is dropped', async () => {
  const scale = (count, from = 0) =>
    Array.from({ length: count }, (_, at) => [from + 96 * at, 96, 60 + [0, 2, 4, 7][at % 4]])
  const inFour = [{ ...inThree, numerator: 4 }]
  expect((await opened(midiFile([scale(4)], inFour))).lead).toEqual(scale(16))
  expect((await opened(midiFile([scale(200, 768)], inFour))).lead).toEqual(scale(64))
  expect((await opened(midiFile([scale(1)]))).lead).toHaveLength(4)
})

test('the likeliest melody is taken from among chords and drums, and another can be chosen', async () => {
  const drums = waltz.map(([at]) => [at, 10, 81])
  const bytes = midiFile([chords, drums, waltz], [inThree], [0, 9, 1])
  expect(await opened(bytes)).toMatchObject({ lead: waltz, melodies: { chosen: 2, names: { length: 2 } } })
  expect((await opened(bytes, 1)).lead.map(([, , pitch]) => pitch)).toEqual(Array(7).fill(57))
  await expect(opened(bytes, 3)).rejects.toThrow('there is no track 3')
  expect((await opened(midiFile([[...chords, ...waltz]], [inThree]))).lead).toEqual(waltz)
})

test('faulty files are refused with the cause', async () => {
  const good = midiFile([waltz])
  for (const [bytes, cause] of [
    [Buffer.from('X:1\nK:D\nDEFG'), 'not a MIDI file'],
    [good.subarray(0, 70), 'cut short'],
    [good.subarray(0, 6), 'cut short'],
    [midiFile([]), 'no notes'],
    [midiFile([waltz], [], [9]), 'only drums'],
    [Buffer.from(good).fill(2, 9, 10), 'type 2'],
    [Buffer.alloc(5 * 2 ** 20), 'limit of 4 MB'],
  ])
    await expect(opened(bytes)).rejects.toThrow(cause)
})

test('a damaged file opens or is refused in plain words', async () => {
  const random = new Random(3)
  for (let trial = 0; trial < 150; trial++) {
    const bytes = midiFile([waltz, chords], [inThree, { type: 'setTempo', microsecondsPerBeat: 4e5 }])
    for (let hit = 0; hit < 2; hit++) bytes[random.whole(8, bytes.length - 1)] = random.whole(0, 255)
    const outcome = await opened(bytes).then(
      ({ score }) => `${score.tracks.every(({ gain }) => gain > 0 && gain < Infinity)}`,
      ({ message }) => message,
    )
    expect(outcome).toMatch(/^(true|its? )/)
  }
})

test('an export holds every note, a track for each part, the tempo and the metre, and opens again', async () => {
  for (let seed = 0; seed < 12; seed++) {
    const { phenotype: score } = conceive(
      music,
      { parents: [], strength: 0, vary: null, wishes: NO_WISHES },
      seed,
    )
    const bytes = writeMidi(score, 'Étude')
    const tracks = Object.entries(notesIn(bytes))
    expect(tracks.map(([name, notes]) => [name.toLowerCase(), notes.map(({ pitch }) => pitch)])).toEqual(
      score.tracks.map(({ part, notes }) => [part, notes.map(({ pitch }) => pitch)]),
    )
    for (const [name, [{ channel }]] of tracks) expect(channel === 9).toBe(name === 'Drums')
    expect(Buffer.from(parseMidi(bytes).tracks[0][0].text, 'latin1').toString()).toBe('Étude')
    const [lead, harmony] = parseMidi(bytes)
      .tracks.slice(1)
      .map((events) => events.find(({ controllerType }) => controllerType === 7).value)
    expect(lead).toBeGreaterThan(harmony)
    const again = await opened(bytes)
    expect(again.score).toMatchObject({ tempo: score.tempo, metre: score.metre })
    expect(again.lead.map(([, , pitch]) => pitch)).toEqual(notesOf(score, 'lead').map(({ pitch }) => pitch))
  }
})

test.runIf(hasOutsideData)('each sample’s first sixteen bars come through note for note', async () => {
  for (const name of readdirSync(outside('midi'))) {
    const bytes = readFileSync(outside(`midi/${name}`))
    const { score, lead, melodies } = await opened(bytes)
    // One sample ends its phrases on spread chords, whose top notes come last.
    const notes = readMidi(bytes).voices[0].notes.filter(
      ({ at, length }, index, all) => !(all[index + 1]?.at < at + length / 2),
    )
    expect([melodies.chosen, score.bars], name).toEqual([1, 16])
    expect(
      lead.map(([, , pitch]) => pitch),
      name,
    ).toEqual(notes.slice(0, lead.length).map(({ pitch }) => pitch))
    const drift = lead.map(([at], index) => Math.abs(5 * (at - lead[0][0]) - notes[index].at + notes[0].at))
    expect(Math.max(...drift), name).toBeLessThanOrEqual(6)
  }
})
