// The genome of a compositional pattern-producing network (Stanley, 2007), and questions about its wiring.
import * as v from 'valibot'
import { faultless } from '../common/tree.ts'
import { paletteSchema, type Palette } from '../contract.ts'

export const ACTIVATIONS = ['identity', 'sin', 'cos', 'gaussian', 'sigmoid'] as const
export type Activation = (typeof ACTIVATIONS)[number]

export const SPACE_INPUTS = ['x', 'y', 'd', 'bias']
/** Together they trace a circle through zero, once a loop. */
export const TIME_INPUTS = ['sin-t', 'cos-t']
export const INPUTS = [...SPACE_INPUTS, ...TIME_INPUTS]
export const OUTPUTS = ['brightness', 'hue', 'saturation']

const MAX_NODES = 1000
const MAX_LINKS = 5000

/** A node keeps its id down the generations, which is how crossover lines two networks up. */
export interface Node {
  id: string
  activation: Activation
}

export interface Link {
  from: string
  to: string
  weight: number
}

export interface Genome {
  /** Hidden and output nodes; the inputs are always there. */
  nodes: readonly Node[]
  links: readonly Link[]
  /** Without a palette the outputs are hue, saturation and brightness, as in Picbreeder. */
  palette: Palette | null
}

export const linkKey = ({ from, to }: Link): string => `${from} ${to}`

type Wiring = Map<string, Link[]>

export const byEnd = (links: readonly Link[], end: 'from' | 'to'): Wiring =>
  Map.groupBy(links, (link) => link[end])

export function reach(starts: readonly string[], next: Wiring, far: 'from' | 'to'): Set<string> {
  const found = new Set(starts)
  for (const id of found) for (const link of next.get(id) ?? []) found.add(link[far])
  return found
}

/** Some nodes and everything that feeds them. */
export const upstream = (ids: readonly string[], links: readonly Link[]): Set<string> =>
  reach(ids, byEnd(links, 'to'), 'from')
/** A node and everything that it feeds. */
export const downstream = (id: string, links: readonly Link[]): Set<string> =>
  reach([id], byEnd(links, 'from'), 'to')

function hasCycle({ nodes, links }: Genome): boolean {
  const leaving = byEnd(links, 'from')
  const waiting = new Map(nodes.map(({ id }) => [id, 0]))
  for (const { to } of links) waiting.set(to, waiting.get(to)! + 1)
  const ready = [...INPUTS, ...nodes.filter(({ id }) => waiting.get(id) === 0).map(({ id }) => id)]
  for (const id of ready) {
    for (const { to } of leaving.get(id) ?? []) {
      if (waiting.set(to, waiting.get(to)! - 1).get(to) === 0) ready.push(to)
    }
  }
  return ready.length < INPUTS.length + nodes.length
}

function faultInNetwork(genome: Genome): string | undefined {
  const ids = new Set([...INPUTS, ...genome.nodes.map(({ id }) => id)])
  if (ids.size < INPUTS.length + genome.nodes.length) return 'two nodes of the network have the same id'
  if (!ids.has('brightness')) return 'the network has no ink or brightness output'
  const stray = genome.links.find(({ from, to }) => !ids.has(from) || !ids.has(to))
  if (stray)
    return `a link joins node ${ids.has(stray.from) ? stray.to : stray.from}, which is not in the network`
  if (genome.links.some(({ to }) => INPUTS.includes(to))) return 'a link leads into an input'
  if (hasCycle(genome)) return 'the network has a cycle'
}

const id = v.pipe(v.string(), v.maxLength(40))

export const schema: v.GenericSchema<unknown, Genome> = v.pipe(
  v.object({
    nodes: v.pipe(
      v.array(v.object({ id, activation: v.picklist(ACTIVATIONS) })),
      v.check((nodes) => nodes.length <= MAX_NODES, `the network has more than ${MAX_NODES} nodes`),
      v.readonly(),
    ),
    links: v.pipe(
      v.array(
        v.object({ from: id, to: id, weight: v.pipe(v.number(), v.minValue(-1000), v.maxValue(1000)) }),
      ),
      v.check((links) => links.length <= MAX_LINKS, `the network has more than ${MAX_LINKS} links`),
      v.readonly(),
    ),
    palette: v.nullable(paletteSchema),
  }),
  faultless<Genome>(faultInNetwork),
)
