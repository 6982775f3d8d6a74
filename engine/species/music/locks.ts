// Brings a piece into line with a project's locks, and sets a given melody in it.
import { isDeepStrictEqual as same } from 'node:util'
import { Random, seedFrom } from '../../evolution/random.ts'
import { degreeOf, semitonesOf } from '../../phenotype/score/keys.ts'
import { barTicks } from '../../phenotype/score/time.ts'
import { PARTS, QUARTER, type Key, type Locks, type Metre, type Tune } from '../../phenotype/score/types.ts'
import { beneath } from './accompaniment.ts'
import { createPiece } from './founders.ts'
import { IN_ORDER, type Motif, type Piece, type Step } from './genome.ts'
import { harmonise, paceOf } from './harmonise.ts'
import { homeOf, leadOf } from './melody.ts'
import { MOODS } from './moods.ts'
import { refitMotif } from './motifs.ts'

export function tuneOf(piece: Piece): Tune {
  const { metre, bars, key, pickup, swing } = piece
  return { metre, bars, key, pickup, swing, notes: leadOf(piece) }
}

/** Outside the scale, the second, third and seventh are taken as flattened, and the rest as sharpened. */
function stepOf(pitch: number, key: Key): [step: number, accidental: number] {
  const above = pitch - homeOf(key)
  let step = 7 * Math.floor(above / 12)
  while (semitonesOf(key.mode, step + 1) <= above) step++
  if (semitonesOf(key.mode, step) === above) return [step, 0]
  return [1, 2, 6].includes(degreeOf(step + 1)) ? [step + 1, -1] : [step, 1]
}

/** Cuts a tune into motifs. Where it repeats itself they are one motif, and go on varying as one. */
function withTune(random: Random, piece: Piece, tune: Tune): Piece {
  const { notes, ...frame } = tune
  const span = 2 * barTicks(tune.metre)
  const cut = Array.from({ length: Math.ceil(tune.bars / 2) }, (_, index): Motif =>
    notes
      .filter(({ at }) => Math.floor(at / span) === index)
      .map(({ at, length, pitch }): Step => [at % span, length, ...stepOf(pitch, tune.key)]),
  )
  const motifs = cut.filter((motif, index) => cut.findIndex((other) => same(other, motif)) === index)
  const phrases = IN_ORDER.map((index) => ({
    motif: motifs.findIndex((motif) => same(motif, cut[index % cut.length])),
    turn: 'plain' as const,
    shift: 0,
  }))
  const set = { ...piece, ...frame, motifs, phrases, order: IN_ORDER, follows: false, cadence: false }
  // A melody that cannot bend needs chords that change often enough to keep up.
  const pace = Math.min(2, random.pick(MOODS[piece.mood].paces))
  return beneath({ ...set, progression: harmonise(random, set, notes, { pace }) }, notes)
}

export function withMetre(piece: Piece, metre: Metre): Piece {
  if (same(piece.metre, metre)) return piece
  return {
    ...piece,
    metre,
    pickup: 0,
    motifs: piece.motifs.map((motif) => refitMotif(motif, piece.metre, metre)),
  }
}

/** The old chords are kept wherever they suit. */
export function withBars(random: Random, piece: Piece, bars: number): Piece {
  if (piece.bars === bars) return piece
  const { progression: old } = piece
  const cut = { ...piece, bars }
  const bias = (half: number, degree: number): number =>
    half < old.length - 2 && old[half][0] === degree ? 1 : 0
  const progression = harmonise(random, cut, leadOf({ ...cut, follows: false }), {
    pace: paceOf(piece),
    bias,
  })
  return { ...cut, progression }
}

/** A locked key carries a locked melody with it, step for step. */
export function withLocks(piece: Piece, { tempo, metre, bars, key, parts, tune }: Locks): Piece {
  const random = new Random(seedFrom(piece.tempo, piece.sounds.lead.pan))
  let result = piece
  if (!tune) result = withBars(random, withMetre(piece, metre ?? piece.metre), bars ?? piece.bars)
  else if (!same(tuneOf({ ...piece, key: key ? tune.key : piece.key }), tune))
    result = withTune(random, piece, tune)
  return {
    ...result,
    tempo: tempo ?? piece.tempo,
    key: key ?? result.key,
    parts: PARTS.filter((part) => (parts ?? piece.parts).includes(part) || (part === 'lead' && tune)),
  }
}

export function createWithLocks(random: Random, locks: Locks): Piece {
  const { tune } = locks
  return withLocks(createPiece(random, { ...locks, ...(tune && { metre: tune.metre, bars: 4 }) }), locks)
}

/** A founder around someone's own tune, in a mood that suits its pace. The same tune always gives the same one. */
export function pieceFromTune(tune: Tune, tempo: number): Piece {
  const random = new Random(seedFrom(JSON.stringify(tune)))
  const notesInBar = tune.notes.length / tune.bars
  const isStately = notesInBar / (barTicks(tune.metre) / QUARTER) < 1.25 && tempo <= 130
  const piece = createPiece(random, { metre: tune.metre, bars: 4, tempo }, isStately ? 'chorale' : 'folk')
  return { ...withTune(random, piece, tune), legato: 1 }
}
