import { expect, test } from 'vitest'
import { Random } from '../../evolution/random.ts'
import { NO_WISHES } from '../../species/contract.ts'
import { speciesById } from '../../species/index.ts'
import { SIXTEENTH, type Score } from '../score/types.ts'
import { describeWith } from './block.ts'
import { SCORE_BLOCKS } from './music.ts'

const music = speciesById('music')
const pieces = Array.from(
  { length: 30 },
  (_, seed) => music.develop(music.create(new Random(seed), NO_WISHES)) as Score,
)
const piece = pieces.find(({ tracks }) => tracks.length === 4)!
const features = SCORE_BLOCKS.flatMap((block) => block.features)

const withBass = (change) => ({
  ...piece,
  tracks: piece.tracks.map((track) =>
    track.part === 'bass' ? { ...track, notes: track.notes.map(change) } : track,
  ),
})

test.each([
  ['a high bass', (note) => ({ ...note, pitch: note.pitch + 12 })],
  ['long bass notes', (note) => ({ ...note, length: 2 * note.length })],
  ['bass in quick subdivisions', (note) => ({ ...note, at: note.at + SIXTEENTH })],
  ['bass all through the bar', (note, at) => ({ ...note, at: piece.pickup + at * SIXTEENTH })],
])('"%s" means what it says', (phrase, change) => {
  const at = features.findLastIndex(({ phrases }) => phrases?.includes(phrase))
  const sign = features[at].phrases![1] === phrase ? 1 : -1
  const [changed, usual] = [withBass(change), piece].map((score) => describeWith(SCORE_BLOCKS, score)[at])
  expect(sign * (changed - usual)).toBeGreaterThan(0.1)
})

test('every value is finite and modest, whichever parts play', () => {
  const solos = piece.tracks.map((track) => ({ ...piece, tracks: [track] }))
  for (const score of [...pieces, ...solos])
    expect(describeWith(SCORE_BLOCKS, score).filter((value) => !(Math.abs(value) < 4))).toHaveLength(0)
})
