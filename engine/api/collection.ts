// The requests about kept works, and about whole projects.
import * as v from 'valibot'
import type { Grid, ProjectCard } from '../api.ts'
import type { Keeping, Labels } from '../library/collection.ts'
import { aspectSchema, wholeBetween } from '../phenotype/schemas.ts'
import { id, path, sizeUpTo } from './values.ts'

export type { Keeping, Labels }

export const PROJECT_FILE = 'cultivarproject'
export const LABEL_LIMITS = { title: 300, tag: 60, tags: 50, notes: 10_000, search: 200 } as const
export const LARGEST_THUMBNAIL = 640

const text = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.trim(), v.maxLength(most, `is longer than the limit of ${most} characters`))

export const labelsSchema = v.object({
  title: text(LABEL_LIMITS.title),
  tags: v.pipe(
    v.array(text(LABEL_LIMITS.tag)),
    v.maxLength(LABEL_LIMITS.tags, `a work has at most ${LABEL_LIMITS.tags}`),
  ),
  notes: text(LABEL_LIMITS.notes),
})

/** A work of the library, or one on the starter shelf. */
const subject = v.union([v.object({ work: id }), v.object({ starter: wholeBetween(0, 999) })])
export type Subject = v.InferOutput<typeof subject>

export const collectionRequests = {
  /** `as` puts a work back just as it was kept before. */
  keep: v.object({
    work: id,
    kept: v.boolean(),
    as: v.optional(v.object({ keptAt: wholeBetween(0, Number.MAX_SAFE_INTEGER), aspect: aspectSchema })),
  }),
  rate: v.object({ work: id, stars: wholeBetween(0, 5) }),
  label: v.object({ work: id, ...v.partial(labelsSchema).entries }),
  /** With `like`, the works of that one's kind, the most alike first. */
  findKept: v.object({
    text: v.optional(text(LABEL_LIMITS.search)),
    tag: v.optional(text(LABEL_LIMITS.tag)),
    stars: v.optional(wholeBetween(0, 5)),
    group: v.optional(v.string()),
    like: v.optional(id),
  }),
  keptCards: v.object({ works: v.pipe(v.array(id), v.maxLength(1000)) }),
  tags: v.object({}),
  starters: v.object({}),
  thumbnail: v.object({ of: subject, size: sizeUpTo(LARGEST_THUMBNAIL) }),

  /** Starts a project from one work. */
  startFrom: v.object({ of: subject }),
  projects: v.object({}),
  renameProject: v.object({
    project: id,
    name: v.pipe(text(LABEL_LIMITS.title), v.nonEmpty('must not be empty')),
  }),
  duplicateProject: v.object({ project: id }),
  binProject: v.object({ project: id, isBinned: v.boolean() }),
  emptyBin: v.object({}),
  exportProject: v.object({ project: id, path }),
  importProject: v.object({ path }),
}

export interface KeptCard {
  work: number
  title: string
  species: string
  stars: number
  aspect: number
}

export interface CollectionAnswers {
  /** How it was kept before, if it was. */
  keep: Keeping | undefined
  rate: void
  label: void
  findKept: number[]
  keptCards: KeptCard[]
  tags: { tag: string; count: number }[]
  starters: { title: string; species: string }[]
  /** A WebP file. */
  thumbnail: Uint8Array
  startFrom: Grid
  projects: ProjectCard[]
  renameProject: void
  duplicateProject: number
  binProject: void
  emptyBin: void
  exportProject: string
  /** `before` is how the project stood, if it was here already. */
  importProject: { grid: Grid; before?: Grid }
}
