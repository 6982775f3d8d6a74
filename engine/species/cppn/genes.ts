// A network's genes are its weights. Two networks line up by their nodes' ids.
import { genesIn } from '../common/genes.ts'
import type { Gene } from '../contract.ts'
import { downstream, linkKey, OUTPUTS, upstream, type Genome, type Link, type Node } from './network.ts'

const SOURCES: Record<string, string> = { x: 'across', y: 'down', d: 'outward', bias: 'offset' }
const SHAPES = { identity: 'slope', sin: 'ripples', cos: 'ripples', gaussian: 'ridge', sigmoid: 'edge' }

export function genes(genome: Genome): Gene<Genome>[] {
  const gene = genesIn(genome)
  const shaping = upstream(['brightness'], genome.links)
  const names = new Map(
    genome.nodes.map(({ id, activation }) => [id, OUTPUTS.includes(id) ? id : SHAPES[activation]]),
  )
  const ids = new Set<string>()
  return genome.links.flatMap((link, at) => {
    const { from, to, weight } = link
    const source = names.has(from) ? 'depth' : SOURCES[from]
    const range = { low: Math.max(weight - 3, -1000), high: Math.min(weight + 3, 1000) }
    const aspect = !source ? 'motion' : shaping.has(to) ? 'shape' : 'colour'
    // An imported network may hold one link twice.
    if (ids.has(linkKey(link))) return []
    ids.add(linkKey(link))
    return {
      ...gene(`${names.get(to)} ${source ?? 'motion'}`, ['links', at, 'weight'], range, aspect),
      id: linkKey(link),
    }
  })
}

/** Sets some nodes apart under new ids. An output passes on what its stand-in gives, so that it keeps its own id. */
function apart(genome: Genome, ids: ReadonlySet<string>, taken: Set<string>): Genome {
  const fresh = new Map<string, string>()
  for (const { id } of genome.nodes.filter(({ id }) => ids.has(id))) {
    let count = taken.size
    while (taken.has(`m${count}`)) count++
    taken.add(`m${count}`)
    fresh.set(id, `m${count}`)
  }
  const renamed = (id: string): string => fresh.get(id) ?? id
  const outputs = OUTPUTS.filter((id) => fresh.has(id))
  return {
    ...genome,
    nodes: [
      ...genome.nodes.map((node) => ({ ...node, id: renamed(node.id) })),
      ...outputs.map((id): Node => ({ id, activation: 'identity' })),
    ],
    links: [
      ...genome.links.map(({ from, to, weight }) => ({ from: renamed(from), to: renamed(to), weight })),
      ...outputs.map((id) => ({ from: renamed(id), to: id, weight: 1 })),
    ],
  }
}

/** Both get every node and link of either. The links that one lacked have no weight in it. */
export function align(from: Genome, to: Genome): [Genome, Genome] {
  const theirs = new Map(to.nodes.map(({ id, activation }) => [id, activation]))
  const own = new Set(from.links.map(linkKey))
  const all = [...from.links, ...to.links]
  const loops = to.links.some((link) => !own.has(linkKey(link)) && downstream(link.to, all).has(link.from))
  const clashing = new Set(
    from.nodes
      .filter(({ id, activation }) =>
        theirs.has(id) ? loops || theirs.get(id) !== activation : OUTPUTS.includes(id),
      )
      .map(({ id }) => id),
  )
  // With no weights, an output must give nothing, as a missing one does.
  for (const id of OUTPUTS) if (!from.nodes.some((node) => node.id === id)) clashing.add(id)
  const taken = new Set([...from.nodes, ...to.nodes].map(({ id }) => id))
  const pair = [apart(from, clashing, taken), apart(to, clashing, taken)]

  const nodes = [...new Map(pair.flatMap((each) => each.nodes).map((node) => [node.id, node])).values()]
  const links = [...new Map(pair.flatMap((each) => each.links).map((link) => [linkKey(link), link])).values()]
  const [first, second] = pair.map((genome) => {
    const kept = Map.groupBy(genome.links, linkKey)
    const has = new Set([...OUTPUTS, ...genome.nodes.map(({ id }) => id)])
    // A node that it lacks is wired as in the other, and only its effect fades.
    const weightOf = (link: Link): number =>
      has.has(link.to)
        ? (kept.get(linkKey(link)) ?? []).reduce((sum, { weight }) => sum + weight, 0)
        : link.weight
    return { ...genome, nodes, links: links.map((link) => ({ ...link, weight: weightOf(link) })) }
  })
  return [first, second]
}
