// The settings of a search.
import type { SELECTIONS } from './parents.ts'

export const WAYS = ['generational', 'steady-state', 'islands', 'map-elites'] as const
export const DIVERSITIES = ['clearing', 'crowding', 'none'] as const

export interface SearchOptions {
  seed: number
  /** Orders in each generation, and the most that stay alive, except on a map. */
  population: number
  way: (typeof WAYS)[number]
  /** A map ignores this and the next four: it breeds from every niche alike, and its grid keeps it varied. */
  selection: (typeof SELECTIONS)[number]
  /** From 1 up: the size of a tournament, and its like in Boltzmann, rank and truncation selection. */
  pressure: number
  diversity: (typeof DIVERSITIES)[number]
  /** For clearing: the least gap between survivors, as a share of the widest spread that the search has seen. */
  spacing: number
  /** For clearing: no founder's descendants hold more than one place in this many, while as many families live. */
  families: number
  /** How many of the best may outlive a generational search's turnover. The other ways always keep the best. */
  elites: number
  /** The share of orders with two parents. */
  crossover: number
  /** The founders' mutation strength. */
  strength: number
  /** The spread of the log-normal step that a child's strength takes; 0 keeps it fixed. */
  adaptation: number
  islands: number
  /** Generations between migrations, and how many leave each island. */
  migrationInterval: number
  migrants: number
  /** Niches along each side of a map. */
  mapSide: number
  /** A plateau is this many generations that together gain no more than the tolerance. */
  patience: number
  tolerance: number
}

export const DEFAULT_SEARCH: SearchOptions = {
  seed: 0,
  population: 60,
  way: 'steady-state',
  selection: 'tournament',
  pressure: 6,
  diversity: 'clearing',
  spacing: 0.4,
  families: 10,
  elites: 2,
  crossover: 0.4,
  strength: 0.5,
  adaptation: 0.3,
  islands: 4,
  migrationInterval: 8,
  migrants: 1,
  mapSide: 8,
  patience: 25,
  tolerance: 0.001,
}
