// The jobs that make parts of files.
import { compressBand, type PngBand } from '../formats/png.ts'
import { previewPrint, printFile } from './print-jobs.ts'
import { drawBand } from './subjects.ts'

export const exportJobs = {
  previewPrint,
  printFile,
  pngBand: (request: Parameters<typeof drawBand>[0]): PngBand => compressBand(drawBand(request)),
}
