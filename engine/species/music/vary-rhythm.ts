// Variations of tempo, metre, length, grooves and dynamics.
import type { Random } from '../../evolution/random.ts'
import { nudge, within } from '../../evolution/variation.ts'
import { pulsesOf } from '../../phenotype/score/time.ts'
import { PARTS, QUARTER, SIXTEENTH, type Part } from '../../phenotype/score/types.ts'
import { crossover, mutation, unless, type Variation } from '../contract.ts'
import { MOOD_NAMES, MOST_LANES, type Motif, type Piece } from './genome.ts'
import { withBars, withMetre } from './locks.ts'
import { MOODS, type Mood } from './moods.ts'
import { createRhythm } from './motifs.ts'
import { CELLS, isStruck, type Groove } from './rhythm.ts'
import { ofMotif } from './vary-melody.ts'

/** The wilder the breeding, the likelier that new material comes from another tradition. */
export const sourceFor = (random: Random, strength: number, { mood }: Piece): Mood =>
  MOODS[random.chance(0.15 + 0.6 * strength) ? random.pick(MOOD_NAMES) : mood]

function varyGroove(random: Random, groove: Groove): Groove {
  const at = random.whole(groove.some(isStruck) ? 1 : 0, 3)
  const cell = random.pick(CELLS.filter((each) => each !== groove[at] && each !== 'all'))
  // Changing the other half of the bar to match keeps it a groove.
  return random.chance(0.5) && at % 2 ? groove.with(1, cell).with(3, cell) : groove.with(at, cell)
}

/** Makes one note longer at the cost of its neighbour, or joins the two. */
function lilt(random: Random, motif: Motif): Motif {
  const index = random.whole(1, motif.length - 1)
  const [[at, , ...pitch], [next, length, ...nextPitch]] = [motif[index - 1], motif[index]]
  const end = Math.min(next + length, motif[index + 1]?.[0] ?? Infinity)
  const moved = next + random.sign() * (end - at > 4 * SIXTEENTH ? 2 : 1) * SIXTEENTH
  if (moved <= at || moved >= end) return motif.toSpliced(index - 1, 2, [at, end - at, ...pitch])
  return motif.toSpliced(index - 1, 2, [at, moved - at, ...pitch], [moved, end - moved, ...nextPitch])
}

const ofPart =
  (part: Part, change: Variation<Piece>['apply']): Variation<Piece>['apply'] =>
  (random, strength, piece, mate) =>
    piece.parts.includes(part) ? change(random, strength, piece, mate) : undefined

function figureVariation(part: 'harmony' | 'bass', weight: number): Variation<Piece> {
  const change = ofPart(part, (random, strength, piece) => {
    const old = piece[part]
    const figure = random.either<Partial<typeof old>>(
      [1 + 2 * strength, () => random.pick(sourceFor(random, strength, piece)[part])],
      [1.5, () => ({ groove: varyGroove(random, old.groove) })],
      [0.4, () => ({ gate: nudge(random, old.gate, 0.35, 0.3, 1) })],
    )
    return { ...piece, [part]: { ...old, ...figure } }
  })
  return mutation(`${part} figure`, 'rhythm', weight, change)
}

function varyDrums(random: Random, strength: number, piece: Piece): Partial<Piece['drums']> {
  const { lanes, fills } = piece.drums
  const at = random.whole(0, lanes.length - 1)
  const others = random.pick(sourceFor(random, strength, piece).drums)
  const unused = others.filter(({ drum }) => lanes.every((lane) => lane.drum !== drum))
  return random.either<Partial<Piece['drums']>>(
    [3, () => ({ lanes: lanes.with(at, { ...lanes[at], groove: varyGroove(random, lanes[at].groove) }) })],
    [0.5 + 3 * strength, () => ({ lanes: others })],
    [
      unused.length && lanes.length < MOST_LANES ? 1.5 : 0,
      () => ({ lanes: [...lanes, random.pick(unused)] }),
    ],
    [lanes.length > 2 ? 0.8 : 0, () => ({ lanes: lanes.toSpliced(at, 1) })],
    [0.3, () => ({ fills: !fills })],
  )
}

const tuneIsLocked = unless<Piece>(({ music }) => music.tune)
const tempoIsLocked = unless<Piece>(({ music }) => music.tempo)

export const rhythmVariations: Variation<Piece>[] = [
  figureVariation('harmony', 1.8),
  figureVariation('bass', 1),
  mutation(
    'drum pattern',
    'rhythm',
    1.5,
    ofPart('drums', (random, strength, piece) => ({
      ...piece,
      drums: { ...piece.drums, ...varyDrums(random, strength, piece) },
    })),
  ),
  unless<Piece>(({ music }) => music.parts)(
    mutation('drums in or out', 'rhythm', 0.4, (_, __, piece) => {
      const parts = PARTS.filter((part) => piece.parts.includes(part) !== (part === 'drums'))
      return parts.length ? { ...piece, parts } : undefined
    }),
  ),
  tuneIsLocked(
    mutation(
      'melody’s rhythm',
      'rhythm',
      1.2,
      ofMotif((random, strength, motif, { mood, metre }) => {
        if (!random.chance(0.2 + 0.7 * strength)) return lilt(random, motif)
        // The same contour is stretched over a new rhythm.
        const rhythm = createRhythm(random, MOODS[mood], metre)
        return rhythm.map(({ at, length }, index) => {
          const [, , step, accidental] =
            motif[Math.round((index * (motif.length - 1)) / (rhythm.length - 1 || 1))]
          return [at, length, step, accidental]
        })
      }),
    ),
  ),
  tempoIsLocked(
    mutation('tempo', 'rhythm', 0.7, (random, strength, piece) => {
      const factor = (1.06 + 0.25 * strength * random.next()) ** random.sign()
      const tempo = Math.round(
        within(piece.tempo * factor, Math.min(50, piece.tempo), Math.max(180, piece.tempo)),
      )
      return { ...piece, tempo }
    }),
  ),
  tuneIsLocked(
    mutation('swing', 'rhythm', 0.4, (random, strength, piece) => {
      const swings = sourceFor(random, strength, piece).swings.filter(Boolean)
      // Dotted pulses already go in threes.
      const canSwing = swings.length > 0 && pulsesOf(piece.metre)[0].length === QUARTER
      if (piece.swing > 0.3) return { ...piece, swing: 0 }
      return canSwing ? { ...piece, swing: random.pick(swings) } : undefined
    }),
  ),
  unless<Piece>(({ music }) => music.metre ?? music.tune)(
    mutation('metre', 'rhythm', 0.4, (random, strength, piece) =>
      random.chance(2 * strength)
        ? withMetre(piece, random.pick(sourceFor(random, 1, piece).metres))
        : undefined,
    ),
  ),
  unless<Piece>(({ music }) => music.bars ?? music.tune)(
    mutation('length', 'rhythm', 0.2, (random, _, piece) =>
      withBars(random, piece, piece.bars === 8 ? random.pick([12, 16, 16]) : 8),
    ),
  ),
  mutation('dynamics', 'rhythm', 0.4, (random, strength, piece) => ({
    ...piece,
    legato: nudge(random, piece.legato, 0.15 + 0.3 * strength, 0.45, 1),
    dynamics: {
      accent: nudge(random, piece.dynamics.accent, 0.2 + 0.4 * strength, 0, 1),
      swell: nudge(random, piece.dynamics.swell, 0.2 + 0.4 * strength, 0, 1),
    },
  })),

  crossover('groove cross', 'rhythm', 1.5, (random, _, piece, mate) => {
    const [one, other] = random.shuffled(['harmony', 'bass', 'drums'] as const)
    return { ...piece, [one]: mate[one], [other]: mate[other] }
  }),
  // The whole band changes, and plays this parent's tune.
  crossover(
    'band cross',
    'rhythm',
    1.5,
    (_, __, piece, { mood, harmony, bass, drums, parts, swing, tempo }) => ({
      ...piece,
      mood,
      harmony,
      bass,
      drums,
      parts,
      swing,
      tempo: Math.round(Math.sqrt(tempo * piece.tempo)),
    }),
  ),
]
