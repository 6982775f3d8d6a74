// What there is to show of a search.
import type { Member } from './member.ts'
import type { SearchOptions } from './options.ts'
import { living, type Search } from './search.ts'
import { chooseVaried } from './selection.ts'
import { gap, mean, spreadOf } from './statistics.ts'
import { cellOf } from './survival.ts'

/** Of those alive after a generation. */
export interface Progress {
  generation: number
  best: number
  mean: number
  /** From 0 for twins to 1 for as varied as the search has ever been. */
  diversity: number
  alive: number
  plateau: boolean
}

export function progressOf(search: Search, { patience }: SearchOptions): Progress {
  const { generation, widest, gain } = search
  const members = living(search)
  const fitnesses = members.map(({ fitness }) => fitness)
  return {
    generation,
    best: fitnesses[0] ?? 0,
    mean: mean(fitnesses),
    diversity: widest > 0 ? Math.min(1, spreadOf(members) / widest) : 0,
    alive: members.length,
    plateau: generation - (gain?.generation ?? 0) >= patience,
  }
}

/** The best member in each niche, as rows: `map[y][x]`. */
export function mapOf(search: Search, { mapSide }: SearchOptions): (Member | null)[][] {
  const cells = Map.groupBy(living(search), (member) => cellOf(member, mapSide))
  return Array.from({ length: mapSide }, (_, row) =>
    Array.from({ length: mapSide }, (_, column) => cells.get(row * mapSide + column)?.[0] ?? null),
  )
}

/** The best member, then good ones that are unlike it and each other. Fewer than `count` only if fewer live. */
export function finalists(search: Search, count: number): Member[] {
  const members = living(search)
  if (members.length === 0 || count < 1) return []
  const [best, ...rest] = members
  const varied = chooseVaried(rest, count - 1, {
    // Relatives look more alike than their traits let on.
    distance: (a, b) => gap(a.traits, b.traits) * (a.family === b.family ? 0.4 : 1),
    merit: (member) => 1 - (0.7 * members.indexOf(member)) / members.length,
    present: [best],
    enough: search.widest,
  })
  return [best, ...varied]
}
