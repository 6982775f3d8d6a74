// The genes that a biomorph offers the artist.
import { counting, genesIn } from '../common/genes.ts'
import type { Gene } from '../contract.ts'
import { MAX_BRANCHES, MAX_DEPTH, MAX_GENE, type Genome } from './genome.ts'

/** Each shape gene is how far the twigs that head one way go, across or along. */
const SHAPE_NAMES = [
  'spread of rising twigs',
  'spread of level twigs',
  'spread of falling twigs',
  'length of the trunk',
  'reach of rising twigs',
  'reach of level twigs',
  'reach of falling twigs',
  'length of the tail',
]

export function genes(genome: Genome): Gene<Genome>[] {
  const gene = genesIn(genome)
  const { shape, depth, segments, spacing, pen } = genome
  const around = (size: number): ReturnType<typeof counting> => {
    const most = Math.min(MAX_GENE, Math.ceil(2 * size))
    return counting(-most, most)
  }
  const deepest = Math.min(MAX_DEPTH, Math.floor(Math.log2((MAX_BRANCHES - 1) / segments)))
  return [
    ...SHAPE_NAMES.map((name, at) => gene(name, ['shape', at], around(Math.max(10, ...shape.map(Math.abs))))),
    gene('branchings', ['depth'], counting(1, deepest)),
    gene('segments', ['segments'], counting(1, Math.min(12, Math.floor((MAX_BRANCHES - 1) / 2 ** depth)))),
    gene('spacing', ['spacing'], around(Math.max(250, Math.abs(spacing)))),
    gene('line weight', ['pen', 'weight'], {
      low: Math.max(0.05, pen.weight / 4),
      high: Math.min(40, pen.weight * 4),
      ratio: true,
    }),
    gene('curl', ['pen', 'curl'], { low: -1, high: 1 }),
    gene('buds', ['pen', 'buds'], { low: 0, high: 12 }),
  ]
}
