// The requests about the family tree.
import * as v from 'valibot'
import type { Place, Strand } from '../library/tree.ts'
import { wholeBetween } from '../phenotype/schemas.ts'
import { id } from './values.ts'

export type { Place, Strand }

export const MOST_COLUMNS = 400
const place = v.object({ strand: id, depth: wholeBetween(0, Number.MAX_SAFE_INTEGER) })

export const lineageRequests = {
  /** The grid on show is the project's own, unless it is that of a run. */
  tree: v.object({ project: id, onShow: v.optional(id) }),
  columns: v.object({ places: v.pipe(v.array(place), v.maxLength(MOST_COLUMNS)) }),
  ancestry: v.object({ work: id }),
  changes: v.object({ project: id, works: v.pipe(v.array(id), v.maxLength(100)) }),
}

/** Every judge that is not a person counts as a critic. */
export type Chooser = 'artist' | 'critic' | 'visitors'

export interface Relative {
  work: number
  place: Place
  /** Works that were never on a grid lie between. */
  isRemote: boolean
}

export interface TreeWork {
  work: number
  /** Who chose its parents, and who chose it if it has bred. */
  bredBy: Chooser
  chosenBy?: Chooser
  isKept: boolean
  parents: Relative[]
}

/** The works that one grid was the first to show. */
export interface Column {
  generation: number
  number: number
  cause: string
  works: TreeWork[]
}

export interface Change {
  work: number
  /** Its first grid, or that of its nearest ancestor with one. */
  place?: Place
  number?: number
  parents: number[]
  judge: string | null
  bredBy: Chooser
  /** What kind of change it was, and then the particulars. */
  headline: string
  details: string[]
}

export interface LineageAnswers {
  /** `here` is the grid on show, and `work` the one that matters most on it. */
  tree: { strands: Strand[]; here: Place; work: number }
  columns: Column[]
  /** The line is by first parents, from the founder. */
  ancestry: { ancestors: number[]; line: number[] }
  changes: Change[]
}
