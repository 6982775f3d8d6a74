// The requests by which the artist steers, as well as chooses.
import * as v from 'valibot'
import type { Grid } from '../api.ts'
import { between } from '../phenotype/schemas.ts'
import type { Gene } from '../species/contract.ts'
import { id } from './values.ts'

const typed = v.optional(v.pipe(v.string(), v.maxLength(2 ** 20, 'is longer than the limit of 1 MB')))

/** A change to a work, which can be looked at before it becomes a work itself. */
export const edit = v.object({
  /** Lisp. */
  expression: typed,
  /** Hex colours. No colours at all removes the palette. */
  palette: typed,
  genes: v.optional(v.record(v.string(), v.pipe(v.number(), v.finite()))),
  blend: v.optional(v.object({ toward: id, share: between(0, 1) })),
})

const inProject = { project: id, work: id }

export const steeringRequests = {
  reroll: v.object(inProject),
  /** Breeds from any work of a project's history, as a new branch. */
  branch: v.object(inProject),
  /** Puts a work from anywhere on a project's grid. */
  bring: v.object(inProject),
  edit: v.object({ ...inProject, edit }),
  genes: v.object({ work: id }),
}

/** A gene's effect is how unlike itself a modest turn makes the work: about 1 for a stranger. */
export type GeneInfo = Omit<Gene, 'set'> & { effect: number }

export interface SteeringAnswers {
  reroll: Grid
  branch: Grid
  bring: Grid
  edit: { grid: Grid; work: number }
  /** The most telling first. */
  genes: GeneInfo[]
}
