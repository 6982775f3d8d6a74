// The genes that a piece offers the artist.
import { FASTEST, SLOWEST } from '../../phenotype/score/time.ts'
import { counting, genesIn, SHARE } from '../common/genes.ts'
import type { Gene } from '../contract.ts'
import { WIDEST_SHIFT, type Piece } from './genome.ts'
import { KIT_GENES } from './kit.ts'
import { EFFECT_GENES, TIMBRE_GENES } from './sounds.ts'

const WORDS: Record<string, string> = { bright: 'brightness', ratio: 'chime pitch', cutoff: 'openness' }

export function genes(piece: Piece): Gene<Piece>[] {
  const gene = genesIn(piece)
  const sounds = piece.parts.flatMap((part) =>
    [...(part === 'drums' ? KIT_GENES : TIMBRE_GENES), ...EFFECT_GENES].map((name) =>
      gene(
        `${part} ${WORDS[name] ?? name}`,
        part === 'drums' ? ['kit', name] : ['sounds', part, name],
        SHARE,
        'sound',
      ),
    ),
  )
  const shifts = piece.order
    .slice(0, Math.ceil(piece.bars / 2))
    .map((phrase, at) =>
      gene(
        `phrase ${at + 1} pitch`,
        ['phrases', phrase, 'shift'],
        counting(-WIDEST_SHIFT, WIDEST_SHIFT),
        'melody',
      ),
    )
  return [
    gene(
      'tempo',
      ['tempo'],
      counting(
        Math.max(SLOWEST, Math.floor(piece.tempo / 2)),
        Math.min(FASTEST, Math.ceil(piece.tempo * 1.6)),
      ),
      'rhythm',
    ),
    gene('swing', ['swing'], SHARE, 'rhythm'),
    gene('accents', ['dynamics', 'accent'], SHARE, 'rhythm'),
    gene('swell', ['dynamics', 'swell'], SHARE, 'rhythm'),
    gene('key', ['key', 'tonic'], counting(0, 11), 'harmony'),
    gene('harmony height', ['harmony', 'register'], counting(-12, 24), 'harmony'),
    gene('lead note length', ['legato'], { low: 0.4, high: 1 }, 'rhythm'),
    ...(['harmony', 'bass'] as const).map((part) =>
      gene(`${part} note length`, [part, 'gate'], { low: 0.2, high: 1 }, 'rhythm'),
    ),
    gene('echo time', ['echo'], counting(2, 6), 'sound'),
    ...shifts,
    ...sounds,
  ]
}
