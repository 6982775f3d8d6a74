import { afterAll, expect, test } from 'vitest'
import { Random } from '../../evolution/random.ts'
import { draw } from '../../phenotype/draw.ts'
import { consonanceOf, notesOf } from '../../phenotype/score/impression.ts'
import { chordName, keyName } from '../../phenotype/score/keys.ts'
import { intervalsOf, shareOf, singability } from '../../phenotype/score/line.ts'
import { loopTicks } from '../../phenotype/score/time.ts'
import { plainView } from '../../phenotype/view.ts'
import { conforms } from '../../testing/conformance.ts'
import { Rig } from '../../testing/rig.ts'
import { conceive } from '../conceive.ts'
import { NO_WISHES } from '../contract.ts'
import { admit } from '../specimen.ts'
import { spell } from './chords.ts'
import { TURNS } from './genome.ts'
import { music } from './index.ts'
import { tuneOf } from './locks.ts'
import { leadOf, motifsHeard, phrasesOf, turned } from './melody.ts'
import { barOf, cells, swinger } from './rhythm.ts'

conforms(music, import.meta.dirname)

const rig = new Rig()
afterAll(() => rig.close())

const born = (seed, parents = [], changes = {}) =>
  conceive(music, { parents, strength: 0.7, vary: null, wishes: NO_WISHES, ...changes }, seed)
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed)
const pitches = (score, part) => notesOf(score, part).map(({ at, pitch }) => [at, pitch])

test('24 founders span moods, metres and voices, and each repeats and varies a motif', async () => {
  const pieces = (await rig.breed('music', 4, { count: 24 })).map(({ genome }) => genome)
  const scores = pieces.map(music.develop)
  const kinds = (of) => new Set(scores.map(of)).size
  expect(kinds(({ mood }) => mood)).toBeGreaterThanOrEqual(5)
  expect(kinds(({ metre }) => metre.join())).toBeGreaterThanOrEqual(3)
  expect(kinds(({ tracks }) => tracks[0].instrument.name)).toBeGreaterThanOrEqual(8)
  for (const [at, piece] of pieces.entries()) {
    expect(motifsHeard(piece)).toEqual({ repeats: true, varies: true })
    const lead = notesOf(scores[at], 'lead')
    expect(singability(lead)).toBeGreaterThanOrEqual(0.85)
    expect(singability(new Random(at).shuffled(lead))).toBeLessThan(0.85)
    expect(consonanceOf(lead, scores[at].chords)).toBeGreaterThan(0.5)
  }
})

test('founders use every turn, and most short ones are singable too', () => {
  const turns = seeds(100).flatMap((seed) => phrasesOf(born(seed).genome).map(({ turn }) => turn))
  for (const turn of TURNS) expect(turns.filter((each) => each === turn).length, turn).toBeGreaterThan(3)
  const wishes = { ...NO_WISHES, music: { bars: 4 } }
  const short = seeds(40).map((seed) => leadOf(born(seed, [], { wishes }).genome))
  expect(shareOf(short, (lead) => singability(lead, 4) >= 0.85)).toBeGreaterThan(0.7)
})

test('many changes of mode do not drift into the rare ones, and dotted metres never swing', () => {
  const apply = (name, ...args) => music.variations.find((each) => each.name === name).apply(...args)
  const random = new Random(1)
  const modes = seeds(20).flatMap((seed) => {
    let { genome } = born(seed)
    expect(apply('swing', random, 1, { ...genome, metre: [6, 8], swing: 0 })).toBeUndefined()
    return seeds(20).map(() => (genome = apply('mode', random, 0.5, genome)).key.mode)
  })
  expect(shareOf(modes, (mode) => ['lydian', 'phrygian'].includes(mode))).toBeLessThan(0.2)
})

test('a change of key moves the melody by a fourth at most', () => {
  const { apply } = music.variations.find(({ name }) => name === 'key')
  for (const seed of seeds(40)) {
    const { genome } = born(seed)
    const moved = leadOf(apply(new Random(seed), 1, genome))[0].pitch - leadOf(genome)[0].pitch
    expect([2, 3, 5]).toContain(Math.abs(moved))
  }
})

test('every note lies within the loop, and no pitch is struck while it still sounds', () => {
  for (const seed of seeds(6)) {
    let genome = born(seed).genome
    for (const step of seeds(25)) {
      const child = born(100 * seed + step, [genome, born(step).genome], { strength: 1 })
      genome = child.genome
      for (const { part, notes, gain } of child.phenotype.tracks) {
        expect(gain > 0 && gain < 20, part).toBe(true)
        const ends = new Map()
        const faults = notes.filter(({ at, length, pitch }) => {
          const overlaps = at < ends.get(pitch)
          ends.set(pitch, at + length)
          return (
            overlaps ||
            length < 1 ||
            at + length > loopTicks(child.phenotype) ||
            !Number.isInteger(at + length + pitch)
          )
        })
        expect(faults, part).toEqual([])
      }
    }
  }
})

test('chords are led smoothly', () => {
  const moves = seeds(30).flatMap((seed) => {
    const { genome } = born(seed)
    const held = {
      ...genome,
      harmony: { ...genome.harmony, groove: cells('hold hold hold hold'), tones: [] },
    }
    const chords = Map.groupBy(notesOf(music.develop(held), 'harmony'), ({ at }) => at)
    return intervalsOf([...chords.values()].map((voices) => voices.at(-1)))
  })
  expect(shareOf(moves, (move) => Math.abs(move) <= 2)).toBeGreaterThan(0.85)
})

test('each aspect varies alone', () => {
  let sameLead = 0
  for (const seed of seeds(30)) {
    const { genome, phenotype: parent } = born(seed)
    const child = (vary, wishes = NO_WISHES) => born(seed, [genome], { vary, wishes }).phenotype
    const instruments = ({ tracks }) => tracks.slice(0, 3).map(({ instrument }) => instrument)
    const notes = ({ tracks }) => tracks.map((track) => track.notes)
    expect(notes(child('sound'))).toEqual(notes(parent))
    const melody = child('melody')
    expect(notes(melody)[0]).not.toEqual(notes(parent)[0])
    expect(notes(melody).slice(1)).toEqual(notes(parent).slice(1))
    for (const vary of ['melody', 'harmony', 'rhythm'])
      expect(instruments(child(vary))).toEqual(instruments(parent))
    const harmony = child('harmony', { ...NO_WISHES, music: { key: genome.key } })
    expect(pitches(harmony, 'drums')).toEqual(pitches(parent, 'drums'))
    sameLead +=
      shareOf(pitches(harmony, 'lead'), (note, at) => `${note}` === `${pitches(parent, 'lead')[at]}`) / 30
  }
  expect(sameLead).toBeGreaterThan(0.95)
})

test('eight bars, 96 BPM, D minor, no drums holds for founders, children and crosses of strangers', () => {
  const locks = {
    bars: 8,
    tempo: 96,
    key: { tonic: 2, mode: 'minor' },
    metre: [7, 8],
    parts: ['lead', 'harmony', 'bass'],
  }
  const wishes = { ...NO_WISHES, music: locks }
  for (const seed of seeds(25)) {
    for (const parents of [[], [born(seed).genome], [born(seed).genome, born(seed + 50).genome]]) {
      const { genome, phenotype } = born(seed, parents, { wishes, strength: 1 })
      expect({ ...phenotype, parts: phenotype.tracks.map(({ part }) => part) }).toMatchObject(locks)
      expect(admit('music', genome).genome).toEqual(genome)
    }
  }
})

test('a locked melody survives breeding, crossing and fresh blood, while the rest changes', () => {
  for (const seed of seeds(8)) {
    const first = born(seed)
    const wishes = { ...NO_WISHES, music: { tune: tuneOf(first.genome) } }
    let { genome } = first
    for (const step of seeds(8)) {
      const fresh = born(10 * seed + step + 100, [], { wishes })
      const child = born(step, [genome, fresh.genome], { wishes, strength: 1 })
      for (const { phenotype } of [fresh, child])
        expect(pitches(phenotype, 'lead')).toEqual(pitches(first.phenotype, 'lead'))
      genome = child.genome
    }
    expect(genome.sounds).not.toEqual(first.genome.sounds)
  }
})

test('a piano roll drawn in bands is the roll drawn whole', () => {
  const view = plainView({ width: 480, height: 320 })
  for (const { phenotype } of seeds(4).map((seed) => born(seed))) {
    const whole = draw(phenotype, view).data
    const bands = seeds(20).flatMap((band) => [
      ...draw(phenotype, view, undefined, { first: 16 * band, count: 16 }).data,
    ])
    // Skia smooths an edge a little differently where a band cuts it.
    expect(whole.filter((value, at) => Math.abs(value - bands[at]) > 8).length / whole.length).toBeLessThan(
      0.003,
    )
  }
})

test('motifs turn as their names say', () => {
  const motif = [
    [0, 480, 0, 0],
    [480, 480, 2, 0],
    [1920, 960, 3, 0],
  ]
  const as = (turn) =>
    turned(motif, turn, 1920)
      .map(([at, , step]) => `${at}:${step}`)
      .join(' ')
  expect(as('inversion')).toBe('0:3 480:1 1920:0')
  expect(as('retrograde')).toBe('0:3 480:2 1920:0')
  expect(as('augmentation')).toBe('0:0 960:2')
  expect(as('ornament')).toBe('0:0 240:1 480:2 720:1 840:2 1920:3')
})

test('grooves suit any metre, and swing delays only what is off the beat', () => {
  const backbeat = cells('rest one rest one')
  expect(
    [
      [3, 4],
      [6, 8],
      [5, 4],
    ].map((metre) => barOf(backbeat, metre).join(' ')),
  ).toEqual(['rest one one', 'rest one', 'rest one one rest one'])
  expect([0, 240, 480, 720].map(swinger([4, 4], 1))).toEqual([0, 320, 480, 800])
})

test('keys and chords are spelt as musicians spell them', () => {
  const key = { tonic: 2, mode: 'minor' }
  const genes = [
    [0, 'triad'],
    [5, 'seventh'],
    [4, 'major'],
    [1, 'triad'],
  ]
  expect(genes.map((gene) => chordName(spell(gene, key), key))).toEqual(['Dm', 'B♭maj7', 'A', 'C7'])
  expect(
    [
      { tonic: 10, mode: 'major' },
      { tonic: 6, mode: 'minor' },
    ].map(keyName),
  ).toEqual(['B♭ major', 'F♯ minor'])
})

test('a genome that contradicts itself is refused with the cause', () => {
  const { genome } = born(1)
  for (const [change, cause] of [
    [{ order: Array(8).fill(0) }, 'names a phrase twice'],
    [{ motifs: [genome.motifs[0]] }, 'not there'],
    [{ motifs: [[], [], []] }, 'no notes'],
    [{ motifs: genome.motifs.map((motif) => motif.toReversed()) }, 'in order'],
    [{ bars: 5 }, 'two chords'],
    [{ metre: [4, 3] }, 'a metre is counted'],
  ])
    expect(() => admit('music', { ...genome, ...change })).toThrow(cause)
})
