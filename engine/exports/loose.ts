// Exports works from files, for the command line. The library is opened only where a work's history is wanted.
import { mkdir } from 'node:fs/promises'
import { basename, dirname, extname, join, resolve } from 'node:path'
import type { Checked, Handlers } from '../api.ts'
import { concerning, eachFile } from '../failure.ts'
import type { Contents } from '../formats/cultivar.ts'
import { numbered } from '../formats/open.ts'
import type { Database } from '../library/database.ts'
import { exportFiles } from './files.ts'
import { originalOf, workBehind, workExportedAs, type Original } from './originals.ts'
import { Press, type Workshop } from './press.ts'
import { sheetFile } from './sheet.ts'
import { writeFiles, type ExportFile } from './writing.ts'

export type LooseExport = 'exportFile' | 'exportSheet'
type Order = Omit<Checked<'exportFile'>, 'path'>
export type Read = (
  path: string,
  track: number | undefined,
  notes: string[],
) => Promise<Contents & { name: string }>

/** Writes the files of one command into their folder. Each suffix is a file's whole name. */
export class Outbox {
  private readonly claimed = new Set<string>()

  async write(
    files: ExportFile[],
    order: Pick<Order, 'out' | 'overwrite' | 'format' | 'onprogress'>,
  ): Promise<string[]> {
    const { out, overwrite, format, onprogress } = order
    await concerning(`cannot make the folder ${out}`, () => mkdir(out, { recursive: true }))
    const written = writeFiles(files, {
      pathOf: (name) => join(out, `${name}.${format}`),
      // Overwriting is for files from before, never for one that was just written.
      replaces: (path) => overwrite && !this.claimed.has(path) && !!this.claimed.add(path),
      progress: onprogress,
    })
    return Array.fromAsync(written)
  }
}

export function openLooseExports(
  workshop: Workshop,
  read: Read,
  outbox: Outbox,
  library: () => Database | undefined,
): Handlers<LooseExport> {
  async function originalsIn(
    path: string,
    order: Order,
    notes: string[],
  ): Promise<{ name: string; works: Original[] }> {
    const wantsHistory = order.lineage || (order.format === 'pdf' && !order.sheet)
    const db = order.inLibrary || wantsHistory ? library() : undefined
    const signed = (work: Original): Original => ({
      ...work,
      origin: { ...work.origin, artist: order.artist ?? work.origin?.artist },
    })
    const exported = db && (await workExportedAs(db, path))
    if (exported) return { name: basename(path, extname(path)), works: [signed(originalOf(db, exported))] }

    const { name, pieces } = await read(path, order.track, notes)
    if (pieces.length === 0)
      throw new Error('it is a photograph, or an export without its genome, and not a work')
    const works = pieces.map((piece) => {
      const work = db && workBehind(db, piece)
      if (!work) return signed(piece)
      const { origin, line } = originalOf(db, work)
      return signed({
        ...piece,
        line,
        origin: { id: origin!.id, artist: piece.origin?.artist || origin!.artist },
      })
    })
    return { name, works }
  }

  const pressFor = (order: Order): Press => new Press(workshop, order, { urgency: 'background' })

  return {
    async exportFile({ path, ...order }) {
      const notes: string[] = []
      const { results, failures } = await eachFile([path], async () => {
        const { name, works } = await originalsIn(path, order, notes)
        const { music: tune } = order
        const plain = { ...order, lineage: false, track: undefined }
        const music = tune
          ? (await concerning(tune, () => originalsIn(tune, plain, notes))).works[0]
          : undefined
        const files: ExportFile[] = []
        for (const [at, work] of works.entries()) {
          const stem = works.length > 1 ? numbered(name, at, works.length) : name
          for (const file of await exportFiles(
            pressFor(order),
            work,
            (text) => notes.push(`${path}: ${text}`),
            music,
          ))
            files.push({ ...file, suffix: stem + file.suffix })
        }
        return outbox.write(files, order)
      })
      return { written: results.flat(), failures, notes }
    },

    async exportSheet({ paths, ...order }) {
      if (order.format !== 'pdf') throw new Error('a contact sheet is a pdf')
      const notes: string[] = []
      const { results, failures } = await eachFile(paths, (path) => originalsIn(path, order, notes))
      if (results.length === 0) return { written: [], failures }
      const title = paths.length > 1 ? basename(dirname(resolve(paths[0]))) : results[0].name
      const file = sheetFile(
        pressFor(order),
        results.flatMap(({ works }) => works),
        title,
      )
      return { written: await outbox.write([{ ...file, suffix: 'contact-sheet' }], order), failures, notes }
    },
  }
}
