// NEAT's operators (Stanley and Miikkulainen, 2002), applied to the shape and the colour apart. The shape
// is every node that feeds brightness; the colour is the rest, so changing it cannot move an edge.
import type { Random } from '../../evolution/random.ts'
import { nudge, tidy } from '../../evolution/variation.ts'
import { createPalette, paletteVariations } from '../common/palette.ts'
import { crossover, mutation, type Aspect, type Variation } from '../contract.ts'
import {
  byEnd,
  downstream,
  INPUTS,
  linkKey,
  OUTPUTS,
  reach,
  SPACE_INPUTS,
  TIME_INPUTS,
  upstream,
} from './network.ts'
import type { Activation, Genome, Link, Node } from './network.ts'

const WEIGHT = 3
/** Growth slows to a stop as a network nears this many links. */
const BREEDING_LINKS = 320

type Apply = Variation<Genome>['apply']

const randomActivation = (random: Random): Activation =>
  random.pick([
    'sin',
    'sin',
    'cos',
    'gaussian',
    'gaussian',
    'gaussian',
    'sigmoid',
    'sigmoid',
    'identity',
  ] as const)

export const newNode = (random: Random, activation = randomActivation(random)): Node => ({
  id: random.whole(0, 2 ** 32 - 1).toString(36) + random.whole(0, 35).toString(36),
  activation,
})

function belongsTo({ links }: Genome, aspect: Aspect): (id: string) => boolean {
  const shape = upstream(['brightness'], links)
  return (id) => shape.has(id) === (aspect !== 'colour')
}

function nodesOf(genome: Genome, aspect: Aspect): Node[] {
  const belongs = belongsTo(genome, aspect)
  return genome.nodes.filter(({ id }) => belongs(id))
}

function linksOf(genome: Genome, aspect: Aspect): Link[] {
  if (aspect === 'motion') return genome.links.filter(({ from }) => TIME_INPUTS.includes(from))
  const isTarget = belongsTo(genome, aspect)
  return genome.links.filter(({ from, to }) => isTarget(to) && !TIME_INPUTS.includes(from))
}

/** Drops nodes that no longer reach an output. */
export function pruned(genome: Genome): Genome {
  const used = upstream(OUTPUTS, genome.links)
  return {
    ...genome,
    nodes: genome.nodes.filter(({ id }) => used.has(id)),
    links: genome.links.filter(({ to }) => used.has(to)),
  }
}

const tooBig = (random: Random, { links }: Genome): boolean =>
  random.chance((links.length / BREEDING_LINKS) ** 3)

const nudgeWeights =
  (aspect: Aspect): Apply =>
  (random, strength, genome) => {
    const open = linksOf(genome, aspect)
    if (open.length === 0) return undefined
    const chosen = new Set(random.shuffled(open).slice(0, random.whole(1, 2 + Math.round(5 * strength))))
    const spread = (0.06 + 1.3 * strength) * (aspect === 'motion' ? 0.4 : 1)
    const links = genome.links.map((link) => {
      const bound = Math.max(WEIGHT, Math.abs(link.weight))
      return chosen.has(link) ? { ...link, weight: nudge(random, link.weight, spread, -bound, bound) } : link
    })
    return { ...genome, links }
  }

/** A source and a target that can be joined without a cycle, and without pulling colour into shape. */
function openPair(random: Random, genome: Genome, aspect: Aspect): [string, string] | undefined {
  const targets = nodesOf(genome, aspect)
  if (targets.length === 0 || tooBig(random, genome)) return undefined
  const to = random.pick(targets).id
  const later = downstream(to, genome.links)
  const sources = (aspect === 'colour' ? genome.nodes : targets)
    .map(({ id }) => id)
    .filter((id) => !later.has(id))
  return [random.pick([...SPACE_INPUTS, ...sources]), to]
}

const gentleWeight = (random: Random, strength: number): number =>
  tidy(random.sign() * random.between(0.3, 1) * (0.1 + 1.6 * strength))

const addLink =
  (aspect: Aspect): Apply =>
  (random, strength, genome) => {
    const pair = openPair(random, genome, aspect)
    const link = pair && { from: pair[0], to: pair[1], weight: gentleWeight(random, strength) }
    if (!link || genome.links.some(({ from, to }) => from === link.from && to === link.to)) return undefined
    return { ...genome, links: [...genome.links, link] }
  }

/** The new node comes in beside what is there, on a light link, so that it adds detail and keeps the picture. */
const addNode =
  (aspect: Aspect): Apply =>
  (random, strength, genome) => {
    const pair = openPair(random, genome, aspect)
    if (!pair) return undefined
    const node = newNode(random)
    const sources = new Set([pair[0], random.pick(SPACE_INPUTS)])
    const links = [
      ...[...sources].map((from) => ({
        from,
        to: node.id,
        weight: tidy(random.sign() * random.between(1, WEIGHT)),
      })),
      { from: node.id, to: pair[1], weight: gentleWeight(random, strength * 0.7) },
    ]
    return { ...genome, nodes: [...genome.nodes, node], links: [...genome.links, ...links] }
  }

const changeActivation =
  (aspect: Aspect): Apply =>
  (random, _, genome) => {
    const chosen = random.pick(nodesOf(genome, aspect))
    const nodes = genome.nodes.map((node) =>
      node === chosen ? { ...node, activation: randomActivation(random) } : node,
    )
    return chosen && { ...genome, nodes }
  }

const removeLink =
  (aspect: Aspect): Apply =>
  (random, _, genome) => {
    const open = linksOf(genome, aspect)
    if (open.length === 0) return undefined
    const weakest = random.pickBy(open, ({ weight }) => 1 / (0.05 + Math.abs(weight)))
    return pruned({ ...genome, links: genome.links.filter((link) => link !== weakest) })
  }

/** Grows hue and saturation outputs that read the shape's own features, so colour follows form. */
export function addColourOutputs(random: Random, genome: Genome): Genome {
  const features = nodesOf(genome, 'shape').map(({ id }) => id)
  const reading = (to: string, spread: number): Link[] =>
    random
      .shuffled(features)
      .slice(0, 2)
      .map((from) => ({ from, to, weight: tidy(random.normal(spread)) }))
  const swing = genome.palette ? 1.2 : 0.12
  return {
    ...genome,
    nodes: [...genome.nodes, { id: 'hue', activation: 'sin' }, { id: 'saturation', activation: 'sigmoid' }],
    links: [
      ...genome.links,
      ...reading('hue', swing),
      ...reading('saturation', 0.5),
      { from: 'bias', to: 'hue', weight: tidy(genome.palette ? 0 : random.between(-0.5, 0.5)) },
      { from: 'bias', to: 'saturation', weight: tidy(random.between(1, 2.5)) },
    ],
  }
}

export function addMotion(random: Random, genome: Genome): Genome {
  const links = TIME_INPUTS.map((from) => ({
    from,
    to: random.pick(nodesOf(genome, 'shape')).id,
    weight: tidy(random.sign() * random.between(0.1, 0.45)),
  }))
  const replaced = new Set(links.map(linkKey))
  return { ...genome, links: [...genome.links.filter((link) => !replaced.has(linkKey(link))), ...links] }
}

/** Links with the same history take either parent's weight. The mate's own links join at reduced weight. */
const cross: Apply = (random, _, genome, mate) => {
  const arriving = byEnd(mate.links, 'to')
  const matchOf = ({ from, to }: Link): Link | undefined =>
    arriving.get(to)?.findLast((link) => link.from === from)
  const theirs = new Set(mate.links.map((link) => matchOf(link)!))
  const matches = genome.links.map(matchOf)
  const share = random.between(0.2, 0.7)
  const isHistory = ({ from, to }: Link): boolean => !(INPUTS.includes(from) && OUTPUTS.includes(to))
  const related = matches.some((match) => match && isHistory(match))
  const links = matches.map((match, at) =>
    match && theirs.delete(match) && random.chance(share) ? match : genome.links[at],
  )
  const own = new Set(genome.nodes.map(({ id }) => id))
  const grafted = related ? 1 : random.between(0.15, 0.6)
  const leaving = byEnd(links, 'from')
  for (const link of theirs) {
    const joins = own.has(link.to)
    if (joins && related && !random.chance(share)) continue
    if (!INPUTS.includes(link.from) && reach([link.to], leaving, 'to').has(link.from)) continue
    leaving.set(link.from, [...(leaving.get(link.from) ?? []), link])
    links.push(joins ? { ...link, weight: tidy(link.weight * grafted) } : link)
  }
  const child = pruned({
    ...genome,
    nodes: [...genome.nodes, ...mate.nodes.filter(({ id }) => !own.has(id))],
    links,
  })
  return child.links.length > Math.max(BREEDING_LINKS, genome.links.length) ? undefined : child
}

const isGrey = (genome: Genome): boolean =>
  !genome.nodes.some(({ id }) => id === 'hue' || id === 'saturation')

export const variations: Variation<Genome>[] = [
  mutation('weights', 'shape', 6, nudgeWeights('shape')),
  mutation('add node', 'shape', 2, addNode('shape')),
  mutation('add link', 'shape', 2, addLink('shape')),
  mutation('activation', 'shape', 0.6, changeActivation('shape')),
  mutation('remove link', 'shape', 0.8, removeLink('shape')),
  crossover('aligned cross', 'shape', 4, cross),
  ...paletteVariations<Genome>(2),
  mutation('colour weights', 'colour', 1.2, nudgeWeights('colour')),
  mutation('colour node', 'colour', 0.4, addNode('colour')),
  mutation('colour link', 'colour', 0.4, addLink('colour')),
  mutation('first colour', 'colour', 1, (random, _, genome) => {
    if (!isGrey(genome)) return undefined
    return genome.palette || random.chance(0.3)
      ? addColourOutputs(random, genome)
      : { ...genome, palette: createPalette(random, false) }
  }),
  mutation('add motion', 'motion', 1, (random, _, genome) => addMotion(random, genome)),
  mutation('nudge motion', 'motion', 1.5, nudgeWeights('motion')),
  mutation('drop motion', 'motion', 1, removeLink('motion')),
]
