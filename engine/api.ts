// Everything that the window and the command line can ask of the engine: each request's schema, which
// the engine checks, and the type of its answer.
import * as v from 'valibot'
import { autopilotRequests, type AutopilotAnswers } from './api/autopilot.ts'
import { criticRequests, type CriticAnswers, type CriticInfo } from './api/critics.ts'
import { EXPORT_LIMITS, exportRequests, type ExportAnswers, type Format } from './api/exports.ts'
import { galleryRequests, rehearsalRequest, type GalleryAnswers, type ShowInfo } from './api/gallery.ts'
import {
  destination,
  id,
  LONGEST_SCREEN_SIDE,
  path,
  screenSize,
  seed,
  track,
  type Written,
} from './api/values.ts'
import type { Melodies } from './formats/cultivar.ts'
import type { Ancestor, Branch, Shelved } from './library/generations.ts'
import type { Settings } from './library/projects.ts'
import type { Status } from './library/runs.ts'
import { aspectSchema, between, framingSchema, wholeBetween } from './phenotype/schemas.ts'
import { locksSchema } from './phenotype/score/schemas.ts'
import type { Locks, Score, Tune } from './phenotype/score/types.ts'
import type { Framing, Image, Phenotype, Shown, Size } from './phenotype/types.ts'
import { ASPECTS, paletteSchema, photoIdSchema, type Aspect, type Palette } from './species/contract.ts'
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
export { isFree } from './species/contract.ts'

export const LIMITS = {
  fewestTiles: 4,
  mostTiles: 36,
  count: 10_000,
  photos: 8,
  screenSide: LONGEST_SCREEN_SIDE,
} as const

const picks = v.pipe(v.array(id), v.maxLength(LIMITS.mostTiles))
const strength = between(0, 1)

const view = v.object({
  ...screenSize.entries,
  framing: framingSchema,
  phase: between(0, 1),
  samples: v.union([v.literal('edges'), wholeBetween(1, EXPORT_LIMITS.samples)]),
})

const photos: v.GenericSchema<readonly string[]> = v.pipe(v.array(photoIdSchema), v.maxLength(LIMITS.photos))

const settings = v.partial(
  v.object({
    tiles: wholeBetween(LIMITS.fewestTiles, LIMITS.mostTiles),
    strength,
    aspect: aspectSchema,
    animated: v.boolean(),
    vary: v.nullable(v.picklist(ASPECTS)),
    palette: v.nullable(paletteSchema),
    photos,
    music: locksSchema,
    assist: v.nullable(id),
  }),
)

const typed = v.optional(v.pipe(v.string(), v.maxLength(2 ** 20, 'is longer than the limit of 1 MB')))
/** Lisp for the expression, and hex colours for the palette; no colours at all removes the palette. */
const edit = v.object({ expression: typed, palette: typed })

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
  rehearse: rehearsalRequest,
  species: v.object({}),
  example: v.object({ species: v.string(), index: wholeBetween(0, 3), size: screenSize }),

  resume: v.object({}),
  home: v.object({}),
  newProject: v.object({ species: v.string(), settings }),
  openProject: v.object({ project: id }),
  openFiles: v.object({ paths: v.array(path), project: v.nullable(id) }),
  chooseMelody: v.object({ project: id, path, track }),
  branchFrom: v.object({ work: id }),
  configure: v.object({ project: id, settings }),
  goTo: v.object({ generation: id }),
  /** With a tile size, the engine starts breeding and drawing before it is asked to. */
  pick: v.object({ project: id, picks, tile: v.optional(screenSize) }),
  /** Where only some tiles were heard, the others were not passed over. */
  deal: v.object({
    project: id,
    picks,
    how: v.picklist(['breed', 'similar', 'fresh']),
    heard: v.optional(picks),
  }),

  draw: v.object({
    work: id,
    view,
    edit: v.optional(edit),
    urgency: v.optional(v.picklist(['first', 'now', 'soon']), 'now'),
  }),
  motion: v.object({ work: id, aspect: aspectSchema, framing: framingSchema }),
  mesh: v.object({ work: id, edit: v.optional(edit) }),
  score: v.object({ work: id }),
  describe: v.object({ work: id }),
  keep: v.object({ work: id, kept: v.boolean() }),
  rate: v.object({ work: id, stars: wholeBetween(0, 5) }),
  frame: v.object({ work: id, framing: framingSchema }),
  edit: v.object({ project: id, work: id, edit }),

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

export interface Home {
  projects: {
    id: number
    name: string
    generation: number
    touchedAt: number
    works: number[]
    isRunning: boolean
  }[]
  kept: { work: number }[]
  shows: ShowInfo[]
}

export interface Description {
  title: string
  /** A name that any file system accepts, without an extension. */
  fileName: string
  moves: boolean
  aspect: number
  framing: Framing
  kind: Phenotype['kind']
  formats: Format[]
  palette: Palette | null
  expression: string | null
  tune: Tune | null
  stars: number
  variation: string
  /** Who or what chose its parents. */
  judge: string | null
}

export interface Answers extends CriticAnswers, AutopilotAnswers, GalleryAnswers, ExportAnswers {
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
  branchFrom: Grid
  configure: Grid
  goTo: Grid
  pick: void
  deal: Grid
  draw: Image
  motion: Motion
  mesh: Shown
  score: Score
  describe: Description
  keep: void
  rate: void
  frame: void
  edit: { grid: Grid; work: number }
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
