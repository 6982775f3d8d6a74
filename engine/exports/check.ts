// Which of an export's options go together.
import { CARRIERS, isFilm, isVideo, layoutOf, pageOf, type ExportOptions } from '../api.ts'
import type { Piece } from '../formats/cultivar.ts'
import { FORMATS_BY_KIND } from '../formats/export.ts'
import { speciesById } from '../species/index.ts'

/** Refuses at once what could not be done, or would be quietly ignored. */
export function checkExport({ species, aspect }: Piece, options: ExportOptions): void {
  const { format, frames } = options
  const offered = FORMATS_BY_KIND[speciesById(species).kind]
  const isPicture = format === 'png' || format === 'tiff'
  const refusals: [unknown, string][] = [
    [!offered.includes(format), `it does not export as ${format}; choose ${offered.join(', ')}`],
    [options.stems && format !== 'wav', 'only wav has stems'],
    [options.sheet && format !== 'pdf', 'a contact sheet is a pdf'],
    [options.depth === 16 && !isPicture, 'only png and tiff have 16 bits'],
    [options.transparent && !isPicture && format !== 'svg', 'only png, tiff and svg can be transparent'],
    [frames && !isPicture && !isVideo(options), 'only png, tiff, mp4 and webm have frames'],
    [frames && frames.first > (frames.last ?? Infinity), 'the first frame comes after the last'],
    [options.lineage && !isFilm(options), 'a lineage is filmed as mp4 or webm, or as png with --frames'],
    [
      options.embedGenome && format !== 'cultivar' && !CARRIERS.includes(format),
      `only ${CARRIERS.join(', ')} can carry the genome`,
    ],
  ]
  for (const [applies, cause] of refusals) if (applies) throw new Error(cause)
  if (format === 'svg') pageOf(options, aspect)
  if (isPicture || format === 'jpg' || isVideo(options)) layoutOf(options, aspect)
}
