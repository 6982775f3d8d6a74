// Sims-style trees over numbers and colours.
import * as v from 'valibot'
import { buildGraph, type Expression } from '../../field/expression.ts'
import { addMotion, blendPhoto, foundPalette, foundTree, lacksMotion, missingPhoto } from '../common/edits.ts'
import { palettePart } from '../common/palette.ts'
import { alignTrees, genesOfTree } from '../common/tree-genes.ts'
import { faultInTree, faultless } from '../common/tree.ts'
import { paletteSchema, type Species } from '../contract.ts'
import { variations, type Genome } from './variations.ts'

export const expression: Species<Genome> = {
  id: 'expression',
  kind: 'field',
  group: 'Pictures',
  style: 'Compositions',
  about: 'Paint, pattern, line and light, layered without limit.',
  schema: v.object({
    tree: v.pipe(
      v.custom<Expression>(() => true),
      faultless<Expression>(faultInTree),
    ),
    palette: v.nullable(paletteSchema),
  }),
  migrations: [],
  create: (random, wishes) => ({ tree: foundTree(random, wishes), palette: foundPalette(random, wishes) }),
  develop: ({ tree, palette }) => ({ kind: 'field', ...buildGraph(tree, palette) }),
  variations,
  plainly: {
    'new branch': 'a new part',
    'nudge number': 'adjusted',
    'nudge vector': 'a colour adjusted',
    'change function': 'another effect in one place',
    wrap: 'an effect added',
    unwrap: 'an effect removed',
    'copy branch': 'a part repeated',
    graft: 'a part from its mate',
    blend: 'laid over its mate',
    'nudge motion': 'motion adjusted',
  },
  genes: (genome) => genesOfTree(genome, genome.tree, ['tree']),
  align(from, to) {
    const [first, second] = alignTrees(from.tree, to.tree)
    return [
      { ...from, tree: first },
      { ...to, tree: second },
    ]
  },
  adapt(random, genome, wishes) {
    const photo = missingPhoto(genome.tree, wishes)
    const tree = photo ? blendPhoto(random, genome.tree, photo) : genome.tree
    return { ...genome, tree: lacksMotion(tree, wishes) ? addMotion(random, tree) : tree }
  },
  takesPhotos: true,
  palette: palettePart(),
  expression: { of: ({ tree }) => tree, with: (genome, tree) => ({ ...genome, tree }) },
}
