// Exports works of the library.
import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import filenamify from 'filenamify'
import { USUAL_PRINTING, type ExportAnswers, type Handlers } from '../api.ts'
import { concerning } from '../failure.ts'
import { exportFiles, FORMATS_BY_KIND, type Workshop } from '../formats/export.ts'
import { save } from '../formats/save.ts'
import type { Database } from '../library/database.ts'
import { pieceOf } from '../library/pieces.ts'
import { getWork } from '../library/works.ts'
import { plainView } from '../phenotype/view.ts'
import { speciesById } from '../species/index.ts'

export function openExports(
  db: Database,
  workshop: Workshop,
): Handlers<Exclude<keyof ExportAnswers, 'exportFile'>> {
  return {
    previewPrint({ work, size, ...printing }, signal) {
      const order = { specimen: getWork(db, work), printing, view: plainView(size, 2) }
      return workshop.painter.pool.run('previewPrint', order, { urgency: 'now', long: true, signal })
    },
    exportWork({ work, path, ...options }, signal) {
      // The save dialog asked before replacing the very name it gave, and no other.
      const asChosen = extname(path).toLowerCase() === `.${options.format}`
      const target = asChosen ? path : `${path}.${options.format}`
      return concerning(target, async () => {
        const saved: string[] = []
        for (const { suffix, bytes } of exportFiles(workshop, pieceOf(db, work), options, signal))
          saved.push(await save(target.replace(/\.\w+$/, `${suffix}$&`), bytes, asChosen && !suffix))
        return saved
      })
    },
    async exportToDrag({ work }, signal) {
      const piece = pieceOf(db, work)
      const [format] = FORMATS_BY_KIND[speciesById(piece.species).kind]
      const folder = await mkdtemp(join(tmpdir(), 'cultivar-'))
      const [{ bytes }] = exportFiles(workshop, piece, { ...USUAL_PRINTING, format, samples: 2 }, signal)
      return save(join(folder, `${filenamify(piece.title, { replacement: '-' })}.${format}`), bytes, true)
    },
  }
}
