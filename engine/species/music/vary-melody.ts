// Variations of the melody. Each tries a few changes and keeps the most tuneful.
import type { Random } from '../../evolution/random.ts'
import { pmx, within } from '../../evolution/variation.ts'
import { consonanceOf } from '../../phenotype/score/impression.ts'
import { singability } from '../../phenotype/score/line.ts'
import { barTicks, stressIn } from '../../phenotype/score/time.ts'
import { QUARTER } from '../../phenotype/score/types.ts'
import { crossover, mutation, type Variation } from '../contract.ts'
import { chordsOf } from './chords.ts'
import { PHRASES, WIDEST_SHIFT, type Motif, type Piece, type Step } from './genome.ts'
import { leadOf, phrasesOf, turned } from './melody.ts'
import { MOODS } from './moods.ts'
import { bestOf, createMotif, createRhythm, createVariant, refitMotif, walk } from './motifs.ts'

type Change = Variation<Piece>['apply']

function tuneful(change: Change): Change {
  return (random, strength, piece, mate) => {
    if (!piece.parts.includes('lead')) return undefined
    const chords = chordsOf(piece)
    const before = JSON.stringify(leadOf(piece, chords))
    const worthOf = (changed: Piece | undefined): number => {
      const lead = changed ? leadOf(changed, chords) : []
      if (lead.length === 0 || JSON.stringify(lead) === before) return 0
      // The lead must stay above the accompaniment and below a whistle.
      const strays = lead.some(({ pitch }) => pitch < 55 || pitch > 88)
      return (singability(lead, piece.bars) + consonanceOf(lead, chords)) * (strays ? 0.5 : 1)
    }
    const best = bestOf(3, () => change(random, strength, piece, mate), worthOf)
    return worthOf(best) > 0 ? best : undefined
  }
}

/** Changes one of the motifs that sound, and so every phrase that states it. */
export function ofMotif(
  change: (random: Random, strength: number, motif: Motif, piece: Piece, mate: Piece) => Motif | undefined,
): Change {
  return tuneful((random, strength, piece, mate) => {
    const { motif: index } = random.pick(phrasesOf(piece))
    const motif = piece.motifs[index].length > 1 && change(random, strength, piece.motifs[index], piece, mate)
    return motif ? { ...piece, motifs: piece.motifs.with(index, motif) } : undefined
  })
}

const sounding = ({ bars }: Piece): number => Math.ceil(bars / 2)

export const melodyVariations: Variation<Piece>[] = [
  mutation(
    'new turn of phrase',
    'melody',
    2.5,
    ofMotif((random, strength, motif) => {
      const count = Math.min(motif.length - 1, Math.ceil(2 + 0.6 * strength * motif.length))
      const first = random.whole(1, motif.length - count)
      const steps = motif.map(([, , step]) => step)
      const line = walk(random, count + 1, steps[first - 1], [Math.min(...steps) - 1, Math.max(...steps) + 2])
      return motif.map((note, at) =>
        at >= first && at < first + count ? [note[0], note[1], line[at - first + 1], 0] : note,
      )
    }),
  ),
  mutation(
    'new motif',
    'melody',
    1,
    ofMotif((random, strength, motif, { mood, metre }) => {
      const rhythm = random.chance(strength)
        ? createRhythm(random, MOODS[mood], metre)
        : motif.map(([at, length]) => ({ at, length }))
      return createMotif(random, metre, rhythm, motif[0][2])
    }),
  ),
  mutation(
    'ornament',
    'melody',
    0.6,
    ofMotif((_, __, motif, { metre }) => {
      const isOverlapping = motif.some(
        ([at, length], index) => at + length > (motif[index + 1]?.[0] ?? Infinity),
      )
      return isOverlapping || motif.length > 14 ? undefined : turned(motif, 'ornament', barTicks(metre))
    }),
  ),
  // A weak short note becomes a semitone below the note that it leads to.
  mutation(
    'chromatic note',
    'melody',
    0.35,
    ofMotif((random, _, motif, { metre }) => {
      const stress = stressIn(metre)
      const weak = motif.slice(0, -1).filter(([at, length]) => stress(at) < 0.5 && length < QUARTER)
      if (weak.length === 0) return undefined
      const note = random.pick(weak)
      const index = motif.indexOf(note)
      const changed: Step = note[3]
        ? [note[0], note[1], note[2], 0]
        : [note[0], note[1], motif[index + 1][2], -1]
      return motif.with(index, changed)
    }),
  ),
  mutation(
    'transform a phrase',
    'melody',
    1.6,
    tuneful((random, _, piece) => {
      const index = piece.order[random.whole(1, sounding(piece) - 1)]
      const { motif } = random.chance(0.7) ? piece.phrases[index] : random.pick(piece.phrases)
      const phrase = random.chance(0.2)
        ? { motif, turn: 'plain' as const, shift: 0 }
        : createVariant(random, motif)
      return { ...piece, phrases: piece.phrases.with(index, phrase) }
    }),
  ),
  mutation(
    'sequence',
    'melody',
    0.7,
    tuneful((random, strength, piece) => {
      const index = piece.order[random.whole(0, sounding(piece) - 1)]
      const moved = piece.phrases[index].shift + random.sign() * random.whole(1, 1 + Math.round(2 * strength))
      const shift = within(moved, -WIDEST_SHIFT, WIDEST_SHIFT)
      return { ...piece, phrases: piece.phrases.with(index, { ...piece.phrases[index], shift }) }
    }),
  ),
  mutation(
    'reorder phrases',
    'melody',
    0.6,
    tuneful((random, _, piece) => {
      const [one, other] = [random.whole(0, sounding(piece) - 1), random.whole(1, PHRASES - 1)]
      return { ...piece, order: piece.order.with(one, piece.order[other]).with(other, piece.order[one]) }
    }),
  ),
  mutation(
    'cadence',
    'melody',
    0.15,
    tuneful((_, __, piece) => ({ ...piece, cadence: !piece.cadence })),
  ),

  crossover(
    'melody cross',
    'melody',
    1.5,
    tuneful((_, __, piece, { motifs, phrases, order, metre }) => ({
      ...piece,
      phrases,
      order,
      follows: true,
      motifs: motifs.map((motif) => refitMotif(motif, metre, piece.metre)),
    })),
  ),
  crossover(
    'motif cross',
    'melody',
    1.5,
    ofMotif((random, _, motif, piece, mate) => {
      const theirs = refitMotif(mate.motifs[random.pick(phrasesOf(mate)).motif], mate.metre, piece.metre)
      const rise = motif[0][2] - (theirs.at(0)?.[2] ?? 0)
      return theirs.map(([at, length, step, accidental]) => [at, length, step + rise, accidental])
    }),
  ),
  crossover(
    'order cross',
    'melody',
    0.6,
    tuneful((random, _, piece, mate) => ({ ...piece, order: pmx(random, piece.order, mate.order) })),
  ),
]
