// Picbreeder-style networks that grow in complexity.
import type { Random } from '../../evolution/random.ts'
import { tidy } from '../../evolution/variation.ts'
import { createPalette, palettePart } from '../common/palette.ts'
import type { Species } from '../contract.ts'
import { networkGraph } from './develop.ts'
import { align, genes } from './genes.ts'
import { schema, TIME_INPUTS, type Activation, type Genome, type Link, type Node } from './network.ts'
import { addColourOutputs, addMotion, newNode, pruned, variations } from './variations.ts'

/** Starts a few layers deep, since a minimal network draws only blobs. The first layer sets the symmetry. */
function createFounder(random: Random): Genome {
  const nodes: Node[] = []
  const links: Link[] = []
  function join(node: Node, sources: readonly string[], low: number, high: number): string {
    nodes.push(node)
    for (const from of sources)
      links.push({ from, to: node.id, weight: tidy(random.sign() * random.between(low, high)) })
    return node.id
  }
  const even = (input: string): string =>
    join(newNode(random, random.pick<Activation>(['gaussian', 'cos'])), [input], 1.2, 3)

  let layer = random.either(
    [5, () => [even('x'), 'y', 'd']],
    [1.5, () => [even('x'), even('y'), 'd']],
    [3.5, () => ['x', 'y', 'd']],
  )
  let earlier = layer
  for (let depth = random.whole(3, 4); depth > 0; depth--) {
    const sources = (): string[] => [
      ...new Set([
        ...random.shuffled(layer).slice(0, random.whole(2, 3)),
        random.pick([...earlier, 'bias', 'bias']),
      ]),
    ]
    layer = Array.from({ length: random.whole(3, 5) }, () => join(newNode(random), sources(), 0.3, 2.1))
    earlier = [...earlier, ...layer]
  }
  join(
    { id: 'brightness', activation: random.pick<Activation>(['sigmoid', 'sigmoid', 'sin', 'gaussian']) },
    layer,
    0.25,
    1.1,
  )
  const genome = pruned({ nodes, links, palette: createPalette(random, random.chance(0.3)) })
  return random.chance(0.7) ? addColourOutputs(random, genome) : genome
}

export const cppn: Species<Genome> = {
  id: 'cppn',
  kind: 'field',
  group: 'Pictures',
  style: 'Liquid forms',
  about: 'Smooth, glowing shapes that drift toward faces and creatures. Opens Picbreeder files.',
  schema,
  migrations: [],
  create: createFounder,
  develop: (genome) => ({ kind: 'field', graph: networkGraph(genome), photos: [] }),
  variations,
  plainly: {
    weights: 'adjusted',
    'add node': 'a new fold',
    'add link': 'a new link',
    activation: 'a fold reshaped',
    'remove link': 'a link removed',
    'aligned cross': 'mingled with its mate',
    'colour weights': 'colours adjusted',
    'colour node': 'a new band of colour',
    'colour link': 'colours relinked',
    'nudge motion': 'motion adjusted',
  },
  genes,
  align,
  adapt: (random, genome, { animated }) =>
    animated && !genome.links.some(({ from }) => TIME_INPUTS.includes(from))
      ? addMotion(random, genome)
      : genome,
  takesPhotos: false,
  palette: palettePart(),
}
