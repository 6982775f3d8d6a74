// The requests that export works of the library.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isFilm, withDefaults, type ExportAnswers, type Handlers, type Preset } from '../api.ts'
import { fileNameFor } from '../file-names.ts'
import { FORMATS_BY_KIND } from '../formats/export.ts'
import type { Database } from '../library/database.ts'
import { getPreference, setPreference } from '../library/preferences.ts'
import { getWork, keptWorks, titleOf } from '../library/works.ts'
import { plainView } from '../phenotype/view.ts'
import { speciesById } from '../species/index.ts'
import { exportFiles } from './files.ts'
import { hasOwnFilm, planFilm, type Film } from './film.ts'
import { draftJob, runJob, titleOfAll } from './job.ts'
import type { LooseExport } from './loose.ts'
import { artistOf, originalOf } from './originals.ts'
import { Press, type Workshop } from './press.ts'
import { previewOf } from './preview.ts'
import { ExportQueue } from './queue.ts'
import { writeFiles } from './writing.ts'

const MOST_PIECES_OFFERED = 200
/** Whatever takes a dragged file may copy it a while after the drop, so the latest few are kept. */
const DRAGS_KEPT = 12

export function openExports(
  db: Database,
  workshop: Workshop,
): Handlers<Exclude<keyof ExportAnswers, LooseExport>> {
  const queue = new ExportQueue(db, (job, signal, progress) => runJob(db, workshop, job, signal, progress))
  const presets = (): Preset[] => getPreference(db, 'exportPresets', [])
  const dragged: string[] = []
  let previewed: { key: string; film: Film } | undefined

  function forgetDrags(kept: number): void {
    while (dragged.length > kept) rmSync(dragged.shift()!, { recursive: true, force: true })
  }

  return {
    planExport({ works }) {
      const originals = works.map((work) => originalOf(db, work))
      const [{ aspect, framing }] = originals
      const kinds = [...new Set(originals.map(({ species }) => speciesById(species).kind))]
      return {
        aspect,
        kinds,
        muted: framing.muted ?? [],
        fileName: fileNameFor(titleOfAll(db, works)),
        formats: kinds
          .map((kind) => FORMATS_BY_KIND[kind])
          .reduce((a, b) => a.filter((each) => b.includes(each))),
        move: originals.every(hasOwnFilm),
        artist: artistOf(db),
        music: keptWorks(db)
          .filter(({ species }) => speciesById(species).kind === 'score')
          .slice(0, MOST_PIECES_OFFERED)
          .map(({ work }) => ({ work, title: titleOf(db, work) })),
      }
    },
    previewPrint({ work, size, ...printing }, signal) {
      const order = { specimen: getWork(db, work), printing, view: plainView(size, 2) }
      return workshop.painter.pool.run('previewPrint', order, { urgency: 'now', long: true, signal })
    },
    async previewExport({ works, options, music, ...look }, signal) {
      // Only a proof is worth every sample.
      const samples = look.spot ? options.samples : Math.min(2, options.samples)
      const press = new Press(workshop, { ...options, samples }, { urgency: 'now', signal })
      const shown = options.sheet ? works : works.slice(0, 1)
      const originals = shown.map((work) => originalOf(db, work))
      const key = JSON.stringify([originals[0], options, music])
      // A film is planned once, and then asked for frame after frame.
      if (isFilm(options) && previewed?.key !== key)
        previewed = {
          key,
          film: await planFilm(press, originals[0], music ? originalOf(db, music) : undefined),
        }
      const film = isFilm(options) ? previewed!.film : undefined
      return previewOf(press, { works: originals, title: titleOfAll(db, shown), film }, look)
    },

    exportPresets: presets,
    savePreset({ name, options }) {
      const others = presets().filter((preset) => preset.name !== name)
      setPreference(db, 'exportPresets', options ? [...others, { name, options }] : others)
      return presets()
    },
    setArtist: ({ artist }) => setPreference(db, 'artist', artist),

    queueExport: (order) => queue.add(draftJob(db, order, queue.paths)),
    exportQueue: ({ seen }, signal) => queue.watch(seen, signal),
    dropExport: ({ job }) => queue.drop(job),
    retryExport: ({ job }) => queue.retry(job),
    haltExports() {
      forgetDrags(0)
      return queue.halt()
    },

    async exportToDrag({ work }, signal) {
      const original = originalOf(db, work)
      const [format] = FORMATS_BY_KIND[speciesById(original.species).kind]
      const press = new Press(workshop, withDefaults({ format }), { urgency: 'soon', signal })
      const folder = mkdtempSync(join(tmpdir(), 'cultivar-drag-'))
      dragged.push(folder)
      forgetDrags(DRAGS_KEPT)
      const pathOf = (): string => join(folder, `${fileNameFor(original.title)}.${format}`)
      const files = await exportFiles(press, original, () => {})
      return (await Array.fromAsync(writeFiles(files, { signal, pathOf, replaces: () => false })))[0]
    },
  }
}
