// Who lives on when children join a population. A child wins a tie, so that a population drifts across level ground.
import { bestFirst, type Member } from './member.ts'
import { gap } from './statistics.ts'
import { within } from './variation.ts'

export interface Contest {
  elders: readonly Member[]
  children: readonly Member[]
  /** The elders that may defend their places. The others give way to any child. */
  defenders: readonly Member[]
  places: number
}

/** The best stay, whatever they are like. With every elder defending, this is Whitley's GENITOR (1989) in batches. */
export const fittest = ({ children, defenders, places }: Contest): Member[] =>
  bestFirst([...children, ...defenders]).slice(0, places)

/**
 * Of those within `radius` of each other only the best stays (Pétrowski, 1996), even if that leaves places empty.
 * That alone lets one founder's variations fill a population, so each family has a quota as well.
 */
export function clearing(
  { children, defenders, places }: Contest,
  radius: number,
  families: number,
): Member[] {
  const contenders = bestFirst([...children, ...defenders])
  const quota = places / Math.min(families, new Set(contenders.map(({ family }) => family)).size)
  const held = new Map<number, number>()
  const kept: Member[] = []
  for (const member of contenders) {
    if (kept.length === places) break
    const kin = held.get(member.family) ?? 0
    if (kin >= quota || kept.some(({ traits }) => gap(traits, member.traits) <= radius)) continue
    held.set(member.family, kin + 1)
    kept.push(member)
  }
  return kept
}

function nearest(members: readonly Member[], { traits }: Member): number {
  const gaps = members.map((member) => gap(member.traits, traits))
  return gaps.indexOf(Math.min(...gaps))
}

/** A child competes only for the place of the member most like it (De Jong, 1975; Harik, 1995). */
export function crowding({ elders, children, defenders, places }: Contest): Member[] {
  const kept = bestFirst(elders).slice(0, places)
  const defended = new Set([...defenders, ...children])
  for (const child of children) {
    const at = kept.length < places ? kept.length : nearest(kept, child)
    if (!defended.has(kept[at]) || child.fitness >= kept[at].fitness) kept[at] = child
  }
  return bestFirst(kept)
}

/** Counts the cells of a square map row by row. */
export function cellOf({ niche }: Member, side: number): number {
  const [column, row] = niche.map((position) => within(Math.floor(position * side), 0, side - 1))
  return row * side + column
}

/** The best in each cell of a map stays (MAP-Elites: Mouret and Clune, 2015). */
export function bestInEachCell({ elders, children }: Contest, side: number): Member[] {
  const cells = Map.groupBy(bestFirst([...children, ...elders]), (member) => cellOf(member, side))
  return [...cells.values()].map(([best]) => best)
}

/** Each island's best are copied to the next in a ring (Tanese, 1989), and compete there as children do. */
export function migrate(
  islands: readonly (readonly Member[])[],
  migrants: number,
  settle: (arrivals: Member[], island: number) => Member[],
): Member[][] {
  return islands.map((residents, island) => {
    const leaving = bestFirst(islands.at(island - 1) ?? []).slice(0, migrants)
    return settle(
      leaving.filter(({ id }) => residents.every((resident) => resident.id !== id)),
      island,
    )
  })
}
