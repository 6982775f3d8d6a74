// Everything that the window and the command line can ask of the engine: each request's schema, which
// the engine checks, and the type of its answer.
import * as v from 'valibot'
import { autopilotRequests, type AutopilotAnswers } from './api/autopilot.ts'
import { collectionRequests, type CollectionAnswers, type Labels } from './api/collection.ts'
import { criticRequests, type CriticAnswers, type CriticInfo } from './api/critics.ts'
import { EXPORT_LIMITS, exportRequests, type ExportAnswers } from './api/exports.ts'
import { galleryRequests, rehearsalRequest, type GalleryAnswers, type ShowInfo } from './api/gallery.ts'
import { lineageRequests, type LineageAnswers } from './api/lineage.ts'
import { LIMITS, settingsSchema as settings, strength } from './api/settings.ts'
import { edit, steeringRequests, type SteeringAnswers } from './api/steering.ts'
import { upkeepRequests, type UpkeepAnswers } from './api/upkeep.ts'
import { destination, id, path, screenSize, seed, track, type Written } from './api/values.ts'
import type { Melodies } from './formats/cultivar.ts'
import type { Ancestor, Branch, Shelved } from './library/generations.ts'
import type { Settings } from './library/projects.ts'
import type { Status } from './library/runs.ts'
import { aspectSchema, between, framingSchema, wholeBetween } from './phenotype/schemas.ts'
import { locksSchema } from './phenotype/score/schemas.ts'
import type { Locks, Score, Tune } from './phenotype/score/types.ts'
import type { Framing, Image, Phenotype, Shown, Size } from './phenotype/types.ts'
import { ASPECTS, type Aspect, type Palette } from './species/contract.ts'
import type { Motion } from './workers/jobs.ts'

export type {
  Ancestor,
  Aspect,
  Branch,
  CriticInfo,
  Framing,
  Image,
  Locks,
  Melodies,
  Motion,
  Palette,
  Score,
  Settings,
  Shown,
  Size,
  Written,
}

export * from './api/exports.ts'
export { LIMITS }
export { isFree } from './species/contract.ts'

const picks = v.pipe(v.array(id), v.maxLength(LIMITS.mostTiles))

const view = v.object({
  ...screenSize.entries,
  framing: framingSchema,
  phase: between(0, 1),
  samples: v.union([v.literal('edges'), wholeBetween(1, EXPORT_LIMITS.samples)]),
})

const brood = {
  ...destination,
  count: v.optional(wholeBetween(1, LIMITS.count), 12),
  seed,
  animated: v.optional(v.boolean()),
  music: v.optional(locksSchema),
}

export const requests = {
  ...criticRequests,
  ...autopilotRequests,
  ...galleryRequests,
  ...exportRequests,
  ...steeringRequests,
  ...lineageRequests,
  ...collectionRequests,
  ...upkeepRequests,
  rehearse: rehearsalRequest,
  species: v.object({}),
  example: v.object({ species: v.string(), index: wholeBetween(0, 3), size: screenSize }),

  resume: v.object({}),
  home: v.object({}),
  newProject: v.object({ species: v.string(), settings }),
  openProject: v.object({ project: id }),
  openFiles: v.object({ paths: v.array(path), project: v.nullable(id) }),
  chooseMelody: v.object({ project: id, path, track }),
  configure: v.object({ project: id, settings }),
  /** What is given besides the grid is put back as it once stood. */
  goTo: v.object({
    generation: id,
    settings: v.optional(settings),
    picks: v.optional(picks),
    locks: v.optional(picks),
  }),
  /** With a tile size, the engine starts breeding and drawing before it is asked to. */
  pick: v.object({ project: id, picks, tile: v.optional(screenSize) }),
  /** Where only some tiles were heard, the others were not passed over. */
  deal: v.object({
    project: id,
    picks,
    how: v.picklist(['breed', 'similar', 'fresh', 'further', 'drift', 'surprise']),
    heard: v.optional(picks),
  }),

  draw: v.object({
    work: id,
    view,
    edit: v.optional(edit),
    urgency: v.optional(v.picklist(['first', 'now', 'soon']), 'now'),
  }),
  motion: v.object({ work: id, edit: v.optional(edit), aspect: aspectSchema, framing: framingSchema }),
  mesh: v.object({ work: id, edit: v.optional(edit) }),
  score: v.object({ work: id, edit: v.optional(edit) }),
  describe: v.object({ work: id }),
  frame: v.object({ work: id, framing: framingSchema }),

  newFiles: v.object({ species: v.string(), ...brood }),
  breedFiles: v.object({
    paths: v.array(path),
    strength: v.optional(strength),
    vary: v.optional(v.picklist(ASPECTS)),
    track,
    lockMelody: v.optional(v.boolean()),
    ...brood,
  }),
}

export interface SpeciesInfo {
  id: string
  kind: Phenotype['kind']
  medium: CriticInfo['medium']
  group: string
  style: string
  about: string
  aspects: Aspect[]
  takesPhotos: boolean
}

export interface Grid {
  project: { id: number; name: string; species: string; settings: Settings }
  generation: { id: number; number: number; previous: number | null; next: number | null; cause: string }
  /** The project's latest autopilot run. */
  run: { id: number; status: Status } | null
  tiles: (Shelved & { preview?: Image })[]
  ancestors: Ancestor[]
  branches: Branch[]
}

export interface ProjectCard {
  id: number
  name: string
  /** A name that any file system accepts, without an extension. */
  fileName: string
  species: string
  generation: number
  touchedAt: number
  works: number[]
  isRunning: boolean
}

export interface Home {
  projects: ProjectCard[]
  binned: ProjectCard[]
  /** The latest few. */
  kept: number[]
  shows: ShowInfo[]
}

export interface Description {
  title: string
  moves: boolean
  aspect: number
  framing: Framing
  kind: Phenotype['kind']
  palette: Palette | null
  expression: string | null
  tune: Tune | null
  stars: number
  isKept: boolean
  labels: Labels
  species: string
  parents: number[]
  variation: string
  /** Who or what chose its parents. */
  judge: string | null
}

export interface Answers
  extends
    CriticAnswers,
    AutopilotAnswers,
    GalleryAnswers,
    ExportAnswers,
    SteeringAnswers,
    LineageAnswers,
    CollectionAnswers,
    UpkeepAnswers {
  species: SpeciesInfo[]
  example: Image
  /** Null where the person left off on the home screen. */
  resume: Grid | null
  home: Home
  newProject: Grid
  openProject: Grid
  /** `reopened` are works of this library that the files were exported from. */
  openFiles: {
    grid: Grid | null
    reopened?: number[]
    failures: string[]
    note?: string
    melodies?: Melodies & { path: string }
  }
  chooseMelody: Grid
  configure: Grid
  goTo: Grid
  pick: void
  deal: Grid
  draw: Image
  motion: Motion
  mesh: Shown
  score: Score
  describe: Description
  frame: void
  newFiles: Written
  breedFiles: Written
}

export type RequestName = keyof typeof requests
export type Request<Name extends RequestName> = v.InferInput<(typeof requests)[Name]>
/** A request with its defaults filled in. */
export type Checked<Name extends RequestName> = v.InferOutput<(typeof requests)[Name]>
export type Edit = v.InferOutput<typeof edit>

export type Ask = <Name extends RequestName>(
  name: Name,
  request: Request<Name>,
  signal?: AbortSignal,
) => Promise<Answers[Name]>

export type Handlers<Names extends RequestName = RequestName> = {
  [Name in Names]: (request: Checked<Name>, signal?: AbortSignal) => Answers[Name] | Promise<Answers[Name]>
}

/** What crosses the port between the window and the engine. */
export type Question = { id: number; name: RequestName; request: unknown } | { id: number; cancel: true }
export type Reply = { id: number; answer: unknown } | { id: number; error: string }
