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
const MAX_WEIGHT = 1000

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

/** Faster than `Map.groupBy`. */
export function byEnd(links: readonly Link[], end: 'from' | 'to'): Wiring {
  const wiring: Wiring = new Map()
  for (const link of links) {
    const id = end === 'from' ? link.from : link.to
    if (!wiring.get(id)?.push(link)) wiring.set(id, [link])
  }
  return wiring
}

export function reach(starts: readonly string[], next: Wiring, far: 'from' | 'to'): Set<string> {
  const found = new Set(starts)
  for (const id of found)
    for (const link of next.get(id) ?? []) found.add(far === 'from' ? link.from : link.to)
  return found
}

/** Some nodes and everything that feeds them. */
export const upstream = (ids: readonly string[], links: readonly Link[]): Set<string> =>
  reach(ids, byEnd(links, 'to'), 'from')
/** A node and everything that it feeds. */
export const downstream = (id: string, links: readonly Link[]): Set<string> =>
  reach([id], byEnd(links, 'from'), 'to')

/** Takes away links from nodes that nothing feeds until none is left, unless some form a cycle (Kahn, 1962). */
function hasCycle(count: number, sources: number[], targets: number[]): boolean {
  const waiting = new Array<number>(count).fill(0)
  // Each node's links form a chain, from its last link to the one before.
  const last = new Array<number>(count).fill(-1)
  const before = sources.map((source, link) => {
    const earlier = last[source]
    last[source] = link
    waiting[targets[link]]++
    return earlier
  })
  const ready: number[] = []
  for (let node = 0; node < count; node++) if (waiting[node] === 0) ready.push(node)
  for (const node of ready) {
    for (let link = last[node]; link >= 0; link = before[link])
      if (--waiting[targets[link]] === 0) ready.push(targets[link])
  }
  return ready.length < count
}

function faultInNetwork({ nodes, links }: Genome): string | undefined {
  if (nodes.length > MAX_NODES) return `the network has more than ${MAX_NODES} nodes`
  if (links.length > MAX_LINKS) return `the network has more than ${MAX_LINKS} links`
  const places = new Map(INPUTS.map((id, at) => [id, at]))
  for (const { id } of nodes) places.set(id, places.size)
  if (places.size < INPUTS.length + nodes.length) return 'two nodes of the network have the same id'
  if (!places.has('brightness')) return 'the network has no ink or brightness output'
  const sources = links.map(({ from }) => places.get(from) ?? -1)
  const targets = links.map(({ to }) => places.get(to) ?? -1)
  const stray = links[sources.indexOf(-1)]?.from ?? links[targets.indexOf(-1)]?.to
  if (stray !== undefined) return `a link joins node ${stray}, which is not in the network`
  if (targets.some((target) => target < INPUTS.length)) return 'a link leads into an input'
  if (hasCycle(places.size, sources, targets)) return 'the network has a cycle'
}

const isId = (id: unknown): boolean => typeof id === 'string' && id.length <= 40
const isNode = ({ id, activation }: Node): boolean => isId(id) && ACTIVATIONS.includes(activation)
const isLink = ({ from, to, weight }: Link): boolean =>
  isId(from) && isId(to) && typeof weight === 'number' && Math.abs(weight) <= MAX_WEIGHT

/** Every child is checked, and a schema for each link would take a third as long as drawing it. */
const listOf = <Part extends object>(
  isPart: (part: Part) => boolean,
  fields: number,
  fault: string,
): v.GenericSchema<readonly Part[]> =>
  v.custom(
    (list) =>
      Array.isArray(list) &&
      list.every((part) => part && isPart(part) && Object.keys(part).length === fields),
    fault,
  )

export const schema: v.GenericSchema<unknown, Genome> = v.pipe(
  v.object({
    nodes: listOf(isNode, 2, 'each node needs just a short id and a known activation'),
    links: listOf(isLink, 3, `each link needs just two ids and a weight within ±${MAX_WEIGHT}`),
    palette: v.nullable(paletteSchema),
  }),
  faultless<Genome>(faultInNetwork),
)
