// Variations of the key, the chords and the way that they are laid out.
import type { Random } from '../../evolution/random.ts'
import { twoPoint } from '../../evolution/variation.ts'
import { consonanceOf } from '../../phenotype/score/impression.ts'
import { pitchClass } from '../../phenotype/score/keys.ts'
import { MODES, type Mode } from '../../phenotype/score/types.ts'
import { crossover, mutation, unless, type Variation } from '../contract.ts'
import { chordsOf } from './chords.ts'
import { HIGHEST_TONE, MOST_TONES, QUALITIES, type ChordGene, type Piece } from './genome.ts'
import { harmonise, paceOf } from './harmonise.ts'
import { homeOf, leadOf } from './melody.ts'
import { MOODS } from './moods.ts'
import { bestOf } from './motifs.ts'
import { sourceFor } from './vary-rhythm.ts'

/** Of a few new progressions, takes the one that suits the melody best and bends it least. */
function underMelody(
  change: (random: Random, strength: number, piece: Piece, mate: Piece) => readonly ChordGene[],
): Variation<Piece>['apply'] {
  return (random, strength, piece, mate) => {
    const lead = leadOf(piece)
    const worthOf = (changed: Piece): number => {
      if (changed.progression.join() === piece.progression.join()) return -Infinity
      const chords = chordsOf(changed)
      const bent = leadOf(changed, chords).filter(({ pitch }, at) => pitch !== lead[at].pitch).length
      return consonanceOf(lead, chords) - (4 * bent) / (lead.length || 1)
    }
    const best = bestOf(4, () => ({ ...piece, progression: change(random, strength, piece, mate) }), worthOf)
    return worthOf(best) > consonanceOf(lead, chordsOf(piece)) - 0.45 ? best : undefined
  }
}

function varyTones(random: Random, tones: readonly number[]): readonly number[] {
  const [at, tone] = [random.whole(0, tones.length - 1), random.whole(0, HIGHEST_TONE - 1)]
  return random.either<readonly number[]>(
    [2, () => tones.with(at, tone)],
    [tones.length < MOST_TONES ? 1.5 : 0, () => tones.toSpliced(at + 1, 0, tone)],
    [tones.length > 2 ? 1 : 0, () => tones.toSpliced(at, 1)],
    [tones.length > 2 ? 1 : 0, () => random.shuffled(tones)],
  )
}

const keyIsLocked = unless<Piece>(({ music }) => music.key ?? music.tune)

export const harmonyVariations: Variation<Piece>[] = [
  mutation(
    'new chords',
    'harmony',
    2.5,
    underMelody((random, strength, piece) => {
      const pace = random.chance(0.3 * strength) ? random.pick([1, 2]) : paceOf(piece)
      // The same bars of every four are unsettled, so that repeats change together.
      const unsettled = random.shuffled([1, 2, 3]).slice(0, 1 + Math.round(2 * strength))
      const bias = (half: number, degree: number): number =>
        degree !== piece.progression[half][0] ? 0 : unsettled.includes(Math.floor(half / 2) % 4) ? -0.9 : 0.8
      return harmonise(random, piece, leadOf(piece), { pace, bias })
    }),
  ),
  mutation(
    'chord colour',
    'harmony',
    1.2,
    underMelody((random, strength, { progression }) => {
      const quality = random.pick(QUALITIES)
      const [chosen] = random.pick(progression)
      const everywhere = ['triad', 'seventh', 'ninth'].includes(quality) && random.chance(0.4 + strength)
      return progression.map((gene) => (everywhere || gene[0] === chosen ? [gene[0], quality] : gene))
    }),
  ),
  keyIsLocked(
    mutation('mode', 'harmony', 0.9, (random, strength, piece) => {
      // Taking it from a tradition keeps a long line from drifting into the two rarest modes.
      const others = sourceFor(random, strength, piece).modes.filter((mode) => mode !== piece.key.mode)
      const flatsAway = (mode: Mode): number => Math.abs(MODES.indexOf(mode) - MODES.indexOf(piece.key.mode))
      const mode = random.pickBy(others, (each) => flatsAway(each) ** (2 * strength - 2))
      return { ...piece, key: { ...piece.key, mode } }
    }),
  ),
  keyIsLocked(
    mutation('key', 'harmony', 0.25, (random, _, piece) => {
      const keys = [-5, -3, -2, 2, 3, 5].map((by) => ({
        ...piece.key,
        tonic: pitchClass(piece.key.tonic + by),
      }))
      // Past the end of its octave the melody would leap the other way, and fall in among the chords.
      const near = keys.filter((key) => Math.abs(homeOf(key) - homeOf(piece.key)) <= 5)
      return { ...piece, key: random.pick(near) }
    }),
  ),
  mutation('voicing', 'harmony', 0.9, (random, _, piece) => {
    const { tones, open } = piece.harmony
    if (!piece.parts.includes('harmony')) return undefined
    const change =
      tones.length > 0 && random.chance(0.8) ? { tones: varyTones(random, tones) } : { open: !open }
    return { ...piece, harmony: { ...piece.harmony, ...change } }
  }),
  mutation('bass line', 'harmony', 0.8, (random, _, piece) => {
    const { tones, inverts } = piece.bass
    if (!piece.parts.includes('bass')) return undefined
    const change = random.either<Partial<Piece['bass']>>(
      [3, () => ({ tones: varyTones(random, tones.length ? tones : [0]) })],
      [1, () => ({ tones: random.pick(MOODS[piece.mood].bass).tones })],
      [1, () => ({ inverts: !inverts })],
    )
    return { ...piece, bass: { ...piece.bass, ...change } }
  }),

  crossover(
    'chord cross',
    'harmony',
    1.2,
    underMelody((random, _, piece, mate) => {
      const { progression } = piece
      const theirs = progression.map((_, half) => mate.progression[half % mate.progression.length])
      const mixed = twoPoint(random, progression, theirs)
      const bias = (half: number, degree: number): number => (mixed[half][0] === degree ? 0.9 : 0)
      return harmonise(random, { ...piece, mood: mate.mood }, leadOf(piece), { pace: paceOf(mate), bias })
    }),
  ),
  keyIsLocked(crossover('key cross', 'harmony', 0.5, (_, __, piece, { key }) => ({ ...piece, key }))),
]
