// The requests about autopilot runs.
import * as v from 'valibot'
import type { Grid } from '../api.ts'
import { DEFAULT_SEARCH, DIVERSITIES, WAYS } from '../evolution/options.ts'
import { SELECTIONS } from '../evolution/parents.ts'
import type { Status, Step } from '../library/runs.ts'
import { between, wholeBetween } from '../phenotype/schemas.ts'
import { destination, id, path, seed, type Written } from './values.ts'

export type { Step }
export { DEFAULT_SEARCH, DIVERSITIES, SELECTIONS, WAYS }

export const RUN_LIMITS = {
  population: [4, 1000],
  generations: [1, 100_000],
  pressure: [1, 20],
  elites: [0, 100],
  crossover: [0, 1],
  strength: [0, 1],
  adaptation: [0, 1],
  islands: [1, 32],
  judges: 12,
  fewestKept: 3,
} as const
export const USUAL_GENERATIONS = 200

const oneOf = <const Names extends readonly string[]>(names: Names): v.PicklistSchema<Names, string> =>
  v.picklist(names, `must be one of ${names.join(', ')}`)

const weight = v.optional(between(0.01, 100), 1)
const judge = v.variant('kind', [
  v.object({ kind: v.literal('measure'), id: v.string(), weight }),
  v.object({ kind: v.literal('critic'), source: v.union([id, path]), weight }),
  v.object({ kind: v.literal('likeness'), path, weight }),
  v.object({ kind: v.literal('novelty'), weight }),
  /** Without files, it is the library's kept works that the population must pass for. */
  v.object({ kind: v.literal('rivals'), paths: v.optional(v.array(path)), weight }),
])

const course = {
  judges: v.pipe(
    v.array(judge),
    v.nonEmpty('a run needs a judge'),
    v.maxLength(RUN_LIMITS.judges, `a run takes at most ${RUN_LIMITS.judges} judges`),
  ),
  /** Exactly this many. Without it a run stops at a plateau, or at `limit`. */
  generations: v.optional(wholeBetween(...RUN_LIMITS.generations)),
  limit: v.optional(wholeBetween(...RUN_LIMITS.generations), USUAL_GENERATIONS),
  axes: v.optional(v.pipe(v.array(v.string()), v.length(2, 'a map has two'))),
  seed,
  ...v.partial(
    v.object({
      population: wholeBetween(...RUN_LIMITS.population),
      way: oneOf(WAYS),
      selection: oneOf(SELECTIONS),
      diversity: oneOf(DIVERSITIES),
      pressure: between(...RUN_LIMITS.pressure),
      elites: wholeBetween(...RUN_LIMITS.elites),
      crossover: between(...RUN_LIMITS.crossover),
      strength: between(...RUN_LIMITS.strength),
      adaptation: between(...RUN_LIMITS.adaptation),
      islands: wholeBetween(...RUN_LIMITS.islands),
    }),
  ).entries,
}

export const autopilotRequests = {
  judges: v.object({ species: v.string() }),
  /** From some works of the grid, or with none from founders. It runs in the background. */
  startRun: v.object({ project: id, starters: v.array(id), ...course }),
  /** The steps after those that the asker has, and the grid of one step, or of the latest. */
  watchRun: v.object({
    run: id,
    after: wholeBetween(0, 1e9),
    step: v.optional(id),
    withMap: v.optional(v.boolean()),
  }),
  pauseRun: v.object({ run: id }),
  /** A run that has ended goes on for as long again. */
  resumeRun: v.object({ run: id }),
  /** Pauses it, and makes one of its grids the project's. With a work from its map, that work is bred from. */
  takeOver: v.object({ run: id, generation: id, work: v.optional(id) }),

  /** A run in a project of its own, which moves only when it is stepped. */
  evolve: v.object({ species: v.string(), from: v.optional(v.array(path), []), ...course }),
  stepRun: v.object({ run: id }),
  saveRun: v.object({ run: id, ...destination }),
}

export type Course = v.InferOutput<v.ObjectSchema<typeof course, undefined>>
export type JudgeChoice = v.InferInput<typeof judge>

export interface AxisInfo {
  id: string
  label: string
  ends: readonly [string, string]
}

export interface RunView {
  status: Status
  /** Why it paused by itself. */
  fault?: string
  judge: string
  limit: number
  steps: Step[]
  /** Null until the first generation is stored. */
  grid: Grid | null
  axes: AxisInfo[]
  /** Works by niche, as rows from the low end of the second axis. */
  map?: ({ work: number; isKept: boolean } | null)[][]
}

export interface AutopilotAnswers {
  judges: {
    measures: { id: string; label: string; about: string; source: string }[]
    /** The ids of those that make a good run for someone who has no critic yet. */
    usual: string[]
    axes: AxisInfo[]
    /** How many works of this kind have been kept. */
    kept: number
  }
  startRun: number
  watchRun: RunView
  pauseRun: void
  resumeRun: void
  takeOver: Grid
  evolve: number
  stepRun: Step & { status: Status; limit: number }
  saveRun: Written
}
