// What can be chosen about an export, in the window and on the command line alike, and the sizes that follow from it.
import * as v from 'valibot'
import type { Printing } from '../phenotype/mesh/print.ts'
import { between, partsSchema, wholeBetween } from '../phenotype/schemas.ts'
import type { Size } from '../phenotype/types.ts'
import { sizeWithLongSide, sizeWithShortSide } from '../phenotype/view.ts'

export const EXPORT_LIMITS = {
  side: 30_000,
  jpegSide: 8192,
  film: { side: [16, 4096], pixels: 4096 * 2304 },
  samples: 8,
  dpi: [10, 4800],
  seconds: [0.1, 600],
  fps: 60,
  repeats: 100,
  works: 1000,
  /** In millimetres. */
  bleed: 50,
  plotSide: 10_000,
  height: [15, 500],
  wall: [0.4, 10],
} as const

export const USUAL_PRINTING: Printing = { height: 80, wall: 1.2, foot: false }
export const FORMATS = [
  'png',
  'tiff',
  'jpg',
  'svg',
  'glsl',
  'glb',
  'stl',
  '3mf',
  'wav',
  'mid',
  'mp4',
  'webm',
  'pdf',
  'cultivar',
] as const
export type Format = (typeof FORMATS)[number]
/** Those that can carry a work's genome. */
export const CARRIERS: readonly Format[] = ['png', 'tiff', 'svg', 'glb', '3mf', 'wav', 'mid']

export const MILLIMETRES = { mm: 1, cm: 10, in: 25.4 } as const
const UNITS = ['px', 'mm', 'cm', 'in'] as const
export type Unit = (typeof UNITS)[number]
export const PAPERS = ['a4', 'letter'] as const

const flag = v.optional(v.boolean(), false)
const length = v.pipe(v.number('must be a number'), v.gtValue(0, 'must be above 0'))
const frame = wholeBetween(0, Number.MAX_SAFE_INTEGER)
export const nameSchema = v.pipe(v.string(), v.trim(), v.maxLength(200, 'must be at most 200 letters long'))

export const printingEntries = {
  height: v.optional(between(...EXPORT_LIMITS.height), USUAL_PRINTING.height),
  wall: v.optional(between(...EXPORT_LIMITS.wall), USUAL_PRINTING.wall),
  foot: flag,
}

export const optionsSchema = v.object({
  format: v.picklist(FORMATS, `must be one of ${FORMATS.join(', ')}`),
  size: v.optional(v.object({ width: length, height: length, unit: v.optional(v.picklist(UNITS), 'px') })),
  /** The work keeps its own frame, as large as fits the size either way round. */
  fit: flag,
  dpi: v.optional(between(...EXPORT_LIMITS.dpi), 300),
  bleed: v.optional(between(0, EXPORT_LIMITS.bleed), 0),
  depth: v.optional(v.picklist([8, 16], 'must be 8 or 16'), 8),
  dither: flag,
  samples: v.optional(wholeBetween(1, EXPORT_LIMITS.samples), 2),
  transparent: flag,
  lit: flag,

  /** Counting from 0, and including the last. With PNG, it asks for a film as numbered pictures. */
  frames: v.optional(v.object({ first: frame, last: v.optional(frame) })),
  lineage: flag,
  seconds: v.optional(between(...EXPORT_LIMITS.seconds)),
  fps: v.optional(wholeBetween(1, EXPORT_LIMITS.fps), 30),

  /** One PDF of all the works, in place of a record of each. */
  sheet: flag,
  paper: v.optional(v.picklist(PAPERS), 'a4'),

  ...printingEntries,

  /** Without it a WAV is one seamless loop; with it, that many passes and their tail. */
  repeats: v.optional(wholeBetween(1, EXPORT_LIMITS.repeats)),
  stems: flag,
  /** In place of the work's own mutes. */
  mute: v.optional(partsSchema),

  embedGenome: flag,
})

export type ExportOptions = v.InferOutput<typeof optionsSchema>
export type ExportChoices = v.InferInput<typeof optionsSchema>

export const withDefaults = (choices: ExportChoices): ExportOptions => v.parse(optionsSchema, choices)

export const isVideo = ({ format }: ExportChoices): boolean => format === 'mp4' || format === 'webm'
export const isFilm = (options: ExportChoices): boolean => isVideo(options) || options.frames !== undefined

function fitted({ size, fit }: ExportOptions, aspect: number): Size {
  const { width, height } = size!
  if (!fit) return { width, height }
  const shape = Math.max(aspect, 1 / aspect)
  const short = Math.min(Math.min(width, height), Math.max(width, height) / shape)
  return { width: short * Math.max(aspect, 1), height: short / Math.min(aspect, 1) }
}

/** A picture in pixels, with the bleed that lies beyond each of its edges. */
export type Layout = Size & { bleed: number }

const [USUAL_SIDE, USUAL_FILM, USUAL_PLOT] = [2048, { width: 1920, height: 1080, unit: 'px' } as const, 200]
const SCREEN_DPI = 96

function checkFilm({ width, height }: Size): void {
  const { side, pixels } = EXPORT_LIMITS.film
  if (Math.min(width, height) < side[0] || Math.max(width, height) > side[1] || width * height > pixels)
    throw new Error(
      `a film is from ${side[0]} pixels a side up to 4K (4096 × 2304), not ${width} × ${height}`,
    )
  if (width % 2 || height % 2)
    throw new Error(`a film needs an even width and height, not ${width} × ${height}`)
}

/** Throws where the format cannot hold that size. */
export function layoutOf(options: ExportOptions, aspect: number): Layout {
  const { size, dpi, fit, format } = options
  if (!size && isFilm(options)) return layoutOf({ ...options, size: USUAL_FILM, fit: true }, aspect)
  const exact = size ? fitted(options, aspect) : sizeWithLongSide(USUAL_SIDE, aspect)
  const scale = size && size.unit !== 'px' ? (MILLIMETRES[size.unit] * dpi) / MILLIMETRES.in : 1
  const step = fit && isFilm(options) ? 2 : 1
  const [width, height] = [exact.width, exact.height].map((side) => step * Math.round((side * scale) / step))
  const bleed = isFilm(options) ? 0 : Math.round((options.bleed * dpi) / MILLIMETRES.in)
  const most = format === 'jpg' ? EXPORT_LIMITS.jpegSide : EXPORT_LIMITS.side
  if (isVideo(options)) checkFilm({ width, height })
  if (Math.min(width, height) < 1 || Math.max(width, height) + 2 * bleed > most) {
    const asked = `${width + 2 * bleed} × ${height + 2 * bleed}`
    throw new Error(
      `each side of a ${format.toUpperCase()} must be from 1 to ${most} pixels, and this is ${asked}`,
    )
  }
  return { width, height, bleed }
}

/** A plot's page in millimetres. Pixels are those of a browser. */
export function pageOf(options: ExportOptions, aspect: number): Size {
  const { size } = options
  const scale = !size ? 1 : size.unit === 'px' ? MILLIMETRES.in / SCREEN_DPI : MILLIMETRES[size.unit]
  const { width, height } = size ? fitted(options, aspect) : sizeWithShortSide(USUAL_PLOT, aspect)
  if (Math.min(width, height) * scale < 0.1 || Math.max(width, height) * scale > EXPORT_LIMITS.plotSide)
    throw new Error(`each side of a plot must be from 0.1 mm to ${EXPORT_LIMITS.plotSide / 1000} metres`)
  return { width: width * scale, height: height * scale }
}
