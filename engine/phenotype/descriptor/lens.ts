// A lens is what one critic sees through: a list of blocks, and the size of the picture that they are given.
import { PREVIEW_SIDE } from '../glance.ts'
import type { Image, Phenotype } from '../types.ts'
import { joinRows, type Block, type Feature } from './block.ts'
import {
  DESCRIBED_SIDE,
  MESH_BLOCKS,
  PICTURE_BLOCKS,
  QUICK_PICTURE_BLOCKS,
  QUICK_PREVIEW_BLOCKS,
} from './index.ts'
import { SCORE_BLOCKS } from './music.ts'

export interface Lens {
  /** The picture's shorter side. */
  side: number
  /** Each as name@version. */
  blocks: readonly string[]
}

/** A picture from a file has no phenotype. A work is drawn only if some block looks at it. */
export interface Seen {
  picture: () => Image
  phenotype?: Phenotype
}

const idOf = ({ name, version }: Block<never>): string => `${name}@${version}`

const entries = <Subject>(
  blocks: readonly Block<Subject>[],
  subjectIn: (seen: Seen) => Subject | false,
): [string, Block<Seen>][] =>
  blocks.map((block) => {
    function describe(seen: Seen): Float32Array {
      const subject = subjectIn(seen)
      return subject ? block.describe(subject) : new Float32Array(block.features.length).fill(NaN)
    }
    return [idOf(block), { ...block, describe }]
  })

/** A released block stays here unchanged, since shared critics name it. A better one joins it under a new version. */
const KNOWN = new Map([
  ...entries([...PICTURE_BLOCKS, ...QUICK_PICTURE_BLOCKS], ({ picture }) => picture()),
  ...entries(MESH_BLOCKS, ({ phenotype }) => phenotype?.kind === 'mesh' && phenotype),
  ...entries(SCORE_BLOCKS, ({ phenotype }) => phenotype?.kind === 'score' && phenotype),
])

/** A quick lens is for the hundreds of candidates behind a grid; a close one is for learning from files. */
export function lensFor(kind: Phenotype['kind'], care: 'quick' | 'close'): Lens {
  const quick = kind === 'mesh' ? QUICK_PREVIEW_BLOCKS : QUICK_PICTURE_BLOCKS
  const picture = care === 'quick' ? quick : PICTURE_BLOCKS
  const blocks = kind === 'score' ? SCORE_BLOCKS : [...picture, ...(kind === 'mesh' ? MESH_BLOCKS : [])]
  return { side: care === 'quick' ? PREVIEW_SIDE : DESCRIBED_SIDE, blocks: blocks.map(idOf) }
}

function blocksOf({ blocks }: Lens): Block<Seen>[] {
  if (!blocks.every((id) => KNOWN.has(id))) throw new Error('it was made by a newer version of Cultivar')
  return blocks.map((id) => KNOWN.get(id)!)
}

export const featuresOf = (lens: Lens): Feature[] => blocksOf(lens).flatMap(({ features }) => features)
export const familiesOf = (lens: Lens): number[] => blocksOf(lens).map(({ features }) => features.length)

/** The broad strokes, which variations change most. The features of each are in about the same unit. */
const SALIENT = ['layout@2', 'profile@1', 'coat@1', 'playing@1']

export const salienceOf = (lens: Lens): boolean[] =>
  blocksOf(lens).flatMap((block) => block.features.map(() => SALIENT.includes(idOf(block))))

/** What a subject lacks, such as a picture's melody, comes out as NaN. */
export function describe(lens: Lens, { picture, phenotype }: Seen): Float32Array {
  let drawn: Image | undefined
  const seen = { phenotype, picture: () => (drawn ??= picture()) }
  return joinRows(blocksOf(lens).map((block) => block.describe(seen)))
}
