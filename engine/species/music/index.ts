// Looping pieces of music: motifs over chords, played by four parts on evolved instruments.
import { palettePart } from '../common/palette.ts'
import type { Species } from '../contract.ts'
import { develop } from './develop.ts'
import { genes } from './genes.ts'
import { pieceSchema, type Piece } from './genome.ts'
import { createWithLocks, tuneOf, withLocks } from './locks.ts'
import { harmonyVariations } from './vary-harmony.ts'
import { melodyVariations } from './vary-melody.ts'
import { rhythmVariations } from './vary-rhythm.ts'
import { soundVariations } from './vary-sound.ts'

export const music: Species<Piece> = {
  id: 'music',
  kind: 'score',
  group: 'Music',
  style: 'Loops',
  about: 'Tunes with chords, bass and drums.',
  schema: pieceSchema,
  migrations: [],
  create: (random, wishes) => createWithLocks(random, wishes.music),
  develop,
  variations: [...melodyVariations, ...harmonyVariations, ...rhythmVariations, ...soundVariations],
  genes,
  extraMutations: 3,
  takesPhotos: false,
  palette: palettePart(),
  tune: { of: tuneOf, within: withLocks },
}
