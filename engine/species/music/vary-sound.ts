// Variations of the instruments and their effects. None changes a note.
import type { Random } from '../../evolution/random.ts'
import { nudge, tidy } from '../../evolution/variation.ts'
import type { Part } from '../../phenotype/score/types.ts'
import { crossover, mutation, type Variation } from '../contract.ts'
import { createKit, createSound } from './founders.ts'
import type { Piece } from './genome.ts'
import { KIT_GENES } from './kit.ts'
import { EFFECT_GENES, TIMBRE_GENES } from './sounds.ts'
import { sourceFor } from './vary-rhythm.ts'

type Genes = Readonly<Record<string, number>>

const NOTICED: Record<Part, number> = { lead: 4, harmony: 3, bass: 1, drums: 1 }

const genesOf = (piece: Piece, part: Part): Genes => ({
  ...(part === 'drums' ? piece.kit : piece.sounds[part]),
})

function withGenes(piece: Piece, part: Part, changes: Genes): Piece {
  const genes = { ...genesOf(piece, part), ...changes }
  return part === 'drums'
    ? { ...piece, kit: genes as never }
    : { ...piece, sounds: { ...piece.sounds, [part]: genes } }
}

/** Changes some genes of one part, and likelier of a prominent one. */
function ofPart(
  change: (random: Random, strength: number, part: Part, piece: Piece, mate: Piece) => Genes,
): Variation<Piece>['apply'] {
  return (random, strength, piece, mate) => {
    const part = random.pickBy(piece.parts, (each) => NOTICED[each])
    return withGenes(piece, part, change(random, strength, part, piece, mate))
  }
}

const timbreGenes = (part: Part): readonly string[] => (part === 'drums' ? KIT_GENES : TIMBRE_GENES)

const mapped = (names: readonly string[], value: (name: string) => number): Genes =>
  Object.fromEntries(names.map((name) => [name, value(name)]))

export const soundVariations: Variation<Piece>[] = [
  mutation(
    'timbre',
    'sound',
    1.8,
    ofPart((random, strength, part, piece) => {
      const genes = genesOf(piece, part)
      const names = random.shuffled(timbreGenes(part)).slice(0, 4 + Math.round(4 * strength))
      return mapped(names, (name) => nudge(random, genes[name], 0.12 + 0.25 * strength, 0, 1))
    }),
  ),
  mutation(
    'instrument',
    'sound',
    2.2,
    ofPart((random, strength, part, piece) => {
      const mood = sourceFor(random, strength, piece)
      const old = genesOf(piece, part)
      const goal: Genes = {
        ...(part === 'drums' ? createKit(random, mood) : createSound(random, mood, part)),
      }
      const share = Math.min(1, 0.45 + 1.2 * strength)
      return mapped(timbreGenes(part), (name) => tidy(old[name] + share * (goal[name] - old[name])))
    }),
  ),
  mutation('effects', 'sound', 0.8, (random, strength, piece) => {
    const changed = piece.parts.reduce((result, part) => {
      const genes = genesOf(piece, part)
      return withGenes(
        result,
        part,
        mapped(EFFECT_GENES, (name) => nudge(random, genes[name], 0.12 + 0.3 * strength, 0, 1)),
      )
    }, piece)
    return { ...changed, echo: random.chance(0.4 * strength) ? random.pick([2, 3, 4, 6]) : piece.echo }
  }),
  crossover(
    'instrument cross',
    'sound',
    2,
    ofPart((_, __, part, ___, mate) => genesOf(mate, part)),
  ),
  crossover('ensemble cross', 'sound', 1, (_, __, piece, { sounds, kit, echo }) => ({
    ...piece,
    sounds,
    kit,
    echo,
  })),
]
