// The jobs that make parts of files.
import type { Label } from '../formats/label.ts'
import { toBytes, toVideo, type Levels } from '../formats/levels.ts'
import { compressBand, type PngBand } from '../formats/png.ts'
import { writeShadertoy, type Staging } from '../formats/shadertoy.ts'
import { writeSvg, type Page } from '../formats/svg.ts'
import { compressStrip } from '../formats/tiff.ts'
import { expose } from '../phenotype/expose.ts'
import { averaged } from '../phenotype/light.ts'
import { roundedFor } from '../phenotype/mesh/rounding.ts'
import type { Drawing, Exposure, Field, Image, Mesh, Patch, Shot, Shown } from '../phenotype/types.ts'
import { previewPrint, printFile } from './print-jobs.ts'
import { phenotypes, shownOf, texelsFor, type Subject } from './subjects.ts'

export interface Strip {
  /** The work to draw, or the samples that the hidden page has drawn. */
  source: Subject | Uint8Array
  shot: Shot
  patch: Patch
  levels: Levels
}

function exposureOf({ source, shot, patch }: Strip): Exposure {
  if (source instanceof Uint8Array) return averaged(source, patch, shot.samples)
  const phenotype = phenotypes.memo(source.specimen)
  return expose(phenotype, shot, patch, texelsFor(phenotype, source.photos))
}

export const stripJobs = {
  pngStrip: (strip: Strip): PngBand => compressBand(exposureOf(strip), strip.patch, strip.levels),
  tiffStrip: (strip: Strip): Uint8Array => compressStrip(exposureOf(strip), strip.patch, strip.levels),
  videoStrip: (strip: Strip): Uint8Array[] => toVideo(exposureOf(strip), strip.patch),
  imageStrip(strip: Strip): Image {
    const { buffer } = toBytes(exposureOf(strip), strip.patch, { ...strip.levels, channels: 4 })
    return { width: strip.patch.width, height: strip.patch.height, data: new Uint8ClampedArray(buffer) }
  },
}

export const exportJobs = {
  ...stripJobs,
  previewPrint,
  printFile,
  meshPart: ({ specimen, shot, patch }: { specimen: string; shot: Shot; patch: Patch }): Shown =>
    shownOf(roundedFor(phenotypes.memo(specimen) as Mesh, shot, patch)),
  plotFile: ({ specimen, page, label }: Subject & { page: Page; label: Label }): string =>
    writeSvg(phenotypes.memo(specimen) as Drawing, page, label),
  shaderFile({ specimen, photos, staging, label }: Subject & { staging: Staging; label: Label }): string {
    const field = phenotypes.memo(specimen) as Field
    return writeShadertoy(field, { ...staging, texels: texelsFor(field, photos) }, label)
  },
}
