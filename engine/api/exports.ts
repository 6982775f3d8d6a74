// The requests that write works out as files.
import * as v from 'valibot'
import type { Format } from '../formats/export.ts'
import type { Printing } from '../phenotype/mesh/print.ts'
import { between, partsSchema, wholeBetween } from '../phenotype/schemas.ts'
import type { PrintPreview } from '../workers/print-jobs.ts'
import { destination, id, path, screenSize, sizeUpTo, track, type Written } from './values.ts'

export type { Format, Printing, PrintPreview }

export const EXPORT_LIMITS = {
  side: 30_000,
  samples: 8,
  repeats: 100,
  /** In millimetres. */
  height: [15, 500],
  wall: [0.4, 10],
} as const
export const USUAL_PRINTING: Printing = { height: 80, wall: 1.2, foot: false }
export const FORMATS = [
  'png',
  'svg',
  'glb',
  'stl',
  '3mf',
  'wav',
  'mid',
  'cultivar',
] as const satisfies Format[]

const printing = {
  height: v.optional(between(...EXPORT_LIMITS.height), USUAL_PRINTING.height),
  wall: v.optional(between(...EXPORT_LIMITS.wall), USUAL_PRINTING.wall),
  foot: v.optional(v.boolean(), USUAL_PRINTING.foot),
}
const exporting = {
  ...printing,
  format: v.picklist(FORMATS, `must be one of ${FORMATS.join(', ')}`),
  size: v.optional(sizeUpTo(EXPORT_LIMITS.side)),
  samples: v.optional(wholeBetween(1, EXPORT_LIMITS.samples), 2),
  /** Without it a WAV is one seamless loop; with it, that many passes and their tail. */
  repeats: v.optional(wholeBetween(1, EXPORT_LIMITS.repeats)),
  stems: v.optional(v.boolean()),
  mute: v.optional(partsSchema),
}

export const exportRequests = {
  previewPrint: v.object({ work: id, size: screenSize, ...printing }),
  exportWork: v.object({ work: id, path, ...exporting }),
  /** Writes a work to a temporary folder in its usual format, to be dragged out of the window. */
  exportToDrag: v.object({ work: id }),
  exportFile: v.object({ path, track, ...destination, ...exporting }),
}

export interface ExportAnswers {
  previewPrint: PrintPreview
  exportWork: string[]
  exportToDrag: string
  exportFile: Written
}

/** These may have taken effect before an engine died, so they are never put to the next one. */
export const ONCE_ONLY_EXPORTS: (keyof ExportAnswers)[] = []
