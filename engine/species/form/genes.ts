// A form's genes, and how two recipes line up.
import { coatGenes } from '../common/coat.ts'
import { counting, genesIn, paired, type Path } from '../common/genes.ts'
import type { Gene } from '../contract.ts'
import {
  HORN_GENES,
  MOST_COUNT,
  MOST_DEPTH,
  MOST_RIBS,
  MOST_WHORL,
  RATIOS,
  SPROUT_GENES,
  type Genome,
  type Horn,
  type Sprout,
} from './genome.ts'

const WORDS: Record<string, string> = {
  from: 'start',
  to: 'end',
  firstAngle: 'first angle',
  lastAngle: 'last angle',
  around: 'place',
}
/** A slider spans this many of a gene's usual steps on either side. */
const STEPS = 5

export function genes(genome: Genome): Gene<Genome>[] {
  const gene = genesIn(genome)
  const nameOf = (horn: number): string => (horn ? `limb ${horn}` : 'trunk')
  const tabled = (owner: string, path: Path, part: object, table: object): Gene<Genome>[] =>
    Object.entries(table).map(([name, [low, high, step]]) => {
      const [value, ratio] = [part[name as keyof object] as number, RATIOS.includes(name)]
      const [least, most] = [-1, 1].map((way) =>
        ratio ? value * Math.exp((way * STEPS * step) / 1.5) : value + way * STEPS * step,
      )
      const range = { low: Math.max(low, least), high: Math.min(high, most), ratio }
      return gene(`${owner} ${WORDS[name] ?? name}`, [...path, name], range)
    })
  return [
    ...genome.horns.flatMap((horn, at) => [
      ...tabled(nameOf(at), ['horns', at], horn, HORN_GENES),
      gene(`${nameOf(at)} ribs`, ['horns', at, 'ribs'], counting(0, MOST_RIBS)),
      ...horn.sprouts.flatMap((sprout, place) => {
        const [owner, path] = [nameOf(sprout.horn), ['horns', at, 'sprouts', place]]
        const most = Math.min(MOST_COUNT, 2 * sprout.count + 6)
        return [
          ...tabled(owner, path, sprout, SPROUT_GENES),
          gene(`${owner} count`, [...path, 'count'], counting(1, most)),
          gene(`${owner} spokes`, [...path, 'whorl'], counting(1, MOST_WHORL)),
        ]
      }),
    ]),
    gene('branchings', ['depth'], counting(0, MOST_DEPTH)),
    gene('lean', ['lean'], { low: -0.5, high: 0.5 }),
    ...coatGenes(genome),
  ]
}

const areKin = (a: Sprout, b: Sprout): boolean =>
  Object.keys(SPROUT_GENES).filter((name) => a[name as 'size'] !== b[name as 'size']).length <= 5

/** Walks both recipes together. A sprout that one of them lacks is given to it at the least size. */
export function align(from: Genome, to: Genome): [Genome, Genome] {
  // Relatives share horns, and each horn must be known by the recipe that it is in.
  to = structuredClone(to)
  const pairs: [Horn, Horn][] = []
  function placeOf(a: Horn, b: Horn): number {
    const known = pairs.findIndex(([first, second]) => first === a && second === b)
    return known >= 0 ? known : pairs.push([a, b]) - 1
  }
  const homeOf = (horn: Horn): Genome => (from.horns.includes(horn) ? from : to)
  const [first, second]: Horn[][] = [[], []]
  placeOf(from.horns[0], to.horns[0])
  for (const [a, b] of pairs) {
    const isEven = a.sprouts.length === b.sprouts.length
    const sprouts = paired(a.sprouts, b.sprouts, (one, other) => isEven || areKin(one, other)).map((both) => {
      const [one, other] = [a, b].map((parent, side) => both[side] && homeOf(parent).horns[both[side].horn])
      const horn = placeOf((one ?? other)!, (other ?? one)!)
      return both.map((own) => ({
        ...(own ?? { ...(both[0] ?? both[1])!, size: SPROUT_GENES.size[0] }),
        horn,
      }))
    })
    first.push({ ...a, sprouts: sprouts.map(([sprout]) => sprout) })
    second.push({ ...b, sprouts: sprouts.map(([, sprout]) => sprout) })
  }
  return [
    { ...from, horns: first },
    { ...to, horns: second },
  ]
}
