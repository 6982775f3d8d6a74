// The requests that write works out as files.
import * as v from 'valibot'
import type { Printing } from '../phenotype/mesh/print.ts'
import { between } from '../phenotype/schemas.ts'
import type { Image, Phenotype } from '../phenotype/types.ts'
import type { PrintPreview } from '../workers/print-jobs.ts'
import { EXPORT_LIMITS, nameSchema, optionsSchema, printingEntries, type Format } from './export-options.ts'
import type { Preset } from './export-presets.ts'
import { destination, id, path, screenSize, track, type Written } from './values.ts'

export * from './export-options.ts'
export * from './export-presets.ts'
export type { Printing, PrintPreview }

const works = v.pipe(
  v.array(id),
  v.nonEmpty('must not be empty'),
  v.maxLength(EXPORT_LIMITS.works, `at most ${EXPORT_LIMITS.works} can be exported together`),
)
/** `music` is a piece for a film to play. */
const order = { works, options: optionsSchema, music: v.optional(id) }

const loose = {
  ...optionsSchema.entries,
  ...destination,
  track,
  artist: v.optional(nameSchema),
  music: v.optional(path),
  /** Seeks each file's work in the library, as a lineage film or a record always does. */
  inLibrary: v.optional(v.boolean(), false),
  /** Only the command line, which shares the engine's process, can give this. */
  onprogress: v.optional(v.custom<(share: number) => void>((given) => typeof given === 'function')),
}

export const exportRequests = {
  planExport: v.object({ works }),
  previewPrint: v.object({ work: id, size: screenSize, ...printingEntries }),
  /** Of the first work, within a size. With a spot it is that part, pixel for pixel. */
  previewExport: v.object({
    ...order,
    size: screenSize,
    spot: v.optional(v.object({ x: between(0, 1), y: between(0, 1) })),
    moment: v.optional(between(0, 1), 0),
  }),
  exportPresets: v.object({}),
  /** With no options, it deletes the preset. */
  savePreset: v.object({
    name: v.pipe(nameSchema, v.nonEmpty('must not be empty')),
    options: v.optional(optionsSchema),
  }),
  setArtist: v.object({ artist: nameSchema }),

  queueExport: v.object({ ...order, path }),
  /** Sets the queue going, and answers once it differs from the version that was seen. */
  exportQueue: v.object({ seen: v.optional(v.number()) }),
  /** Cancels an export, or dismisses one that has ended. */
  dropExport: v.object({ job: id }),
  retryExport: v.object({ job: id }),
  /** Leaves what is unfinished for the next time that the library is opened. */
  haltExports: v.object({}),

  /** Writes a work to a temporary folder in its usual format, to be dragged out of the window. */
  exportToDrag: v.object({ work: id }),
  exportFile: v.object({ path, ...loose }),
  exportSheet: v.object({ paths: v.array(path), ...loose }),
}

/** What the dialog needs to know about the works that it exports. */
export interface ExportPlan {
  /** Of the first. */
  aspect: number
  muted: readonly string[]
  /** A name that any file system accepts, without an extension. */
  fileName: string
  kinds: Phenotype['kind'][]
  /** Those that all the works have. */
  formats: Format[]
  /** Whether they all have a film of their own: a loop, a turntable or a piece being played. */
  move: boolean
  artist: string
  /** The pieces in the collection. */
  music: { work: number; title: string }[]
}

export interface QueuedExport {
  job: number
  /** Once it is done: its one file, or the folder of its several. */
  path: string
  files: number
  state: 'waiting' | 'running' | 'done' | 'failed'
  share: number
  secondsLeft?: number
  notes: string[]
  fault?: string
}

export interface ExportAnswers {
  planExport: ExportPlan
  previewPrint: PrintPreview
  previewExport: { image: Image; film?: { frames: number; fps: number } }
  exportPresets: Preset[]
  savePreset: Preset[]
  setArtist: void
  queueExport: number
  exportQueue: { version: number; jobs: QueuedExport[] }
  dropExport: void
  retryExport: void
  haltExports: void
  exportToDrag: string
  exportFile: Written
  exportSheet: Written
}

/** These may have taken effect before an engine died, so they are never put to the next one. */
export const ONCE_ONLY_EXPORTS: (keyof ExportAnswers)[] = ['queueExport']
