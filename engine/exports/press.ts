// Draws the pictures of one export in strips, over all the threads. Only a few strips are in hand at once,
// however large the picture.
import type { ExportOptions, Layout } from '../api.ts'
import type { Recorder } from '../backstage.ts'
import { jpegFile } from '../formats/jpeg.ts'
import type { Label } from '../formats/label.ts'
import type { Levels } from '../formats/levels.ts'
import { pngFile } from '../formats/png.ts'
import type { Bytes } from '../formats/save.ts'
import { tiffFile } from '../formats/tiff.ts'
import type { Framing, Image, Patch, Shot, Size } from '../phenotype/types.ts'
import { enlarged, patchOf } from '../phenotype/view.ts'
import { speciesById } from '../species/index.ts'
import type { Specimen } from '../species/specimen.ts'
import { photoIdsIn, sideFor } from '../workers/darkroom.ts'
import type { Strip, stripJobs } from '../workers/export-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import type { Photos } from '../workers/subjects.ts'
import { inOrder } from './in-order.ts'

/** What turns works into pixels and sound. */
export interface Workshop {
  painter: Painter
  record: Recorder
}

/** A work at one moment, from one point of view. */
export interface Scene extends Specimen {
  framing: Framing
  phase?: number
}

export type Progress = (share: number) => void
type StripJob = keyof typeof stripJobs
type Made<Job extends StripJob> = ReturnType<(typeof stripJobs)[Job]>

/** Samples to a strip: few enough that breeding never waits long, but more where each means a trip to the hidden page. */
const [STRIP, LIT_STRIP] = [400_000, 1_000_000]
/** With fewer rows of samples than this, what is hoisted out of a column is hardly reused. */
const FEWEST_ROWS = 16

export class Press {
  readonly workshop: Workshop
  readonly options: ExportOptions
  readonly ticket: Ticket
  /** Photographs too large for the darkroom to keep would otherwise be decoded for every frame. */
  private photos: { key: string; decoding: Promise<Photos> } | undefined

  constructor(workshop: Workshop, options: ExportOptions, ticket: Ticket) {
    this.workshop = workshop
    this.options = options
    this.ticket = ticket
  }

  private isLit = ({ species }: Specimen): boolean => this.options.lit && speciesById(species).kind === 'mesh'

  private isClear = ({ species }: Specimen): boolean =>
    this.options.transparent && ['drawing', 'mesh'].includes(speciesById(species).kind)

  private levelsOf(scene: Scene): Levels {
    return { depth: this.options.depth, dither: this.options.dither, channels: this.isClear(scene) ? 4 : 3 }
  }

  /** Always even, since video shares colour between pairs of rows. */
  private rowsOf(scene: Scene, { width }: Patch): number {
    const { samples } = this.options
    const rows = (this.isLit(scene) ? LIT_STRIP : STRIP) / (width * samples ** 2)
    return 2 * Math.ceil(Math.max(rows, FEWEST_ROWS / samples ** 2) / 2)
  }

  private async sourceOf(scene: Scene, specimen: string, shot: Shot, patch: Patch): Promise<Strip['source']> {
    const { painter, record } = this.workshop
    if (this.isLit(scene)) {
      const shown = await painter.pool.run('meshPart', { specimen, shot, patch }, this.ticket)
      const { framing, samples, transparent } = shot
      const view = { width: shot.width * samples, height: shot.height * samples, framing }
      return record('light', { shown, view, patch: enlarged(patch, samples), transparent })
    }
    const [ids, detail] = [photoIdsIn(specimen), Math.min(shot.width, shot.height) * shot.framing.zoom]
    const key = `${ids} ${sideFor(detail)}`
    if (this.photos?.key !== key)
      this.photos = { key, decoding: painter.darkroom.rasters(ids, detail, Infinity) }
    return { specimen, photos: await this.photos.decoding }
  }

  /** The strips of one scene after another, with no lull between them. Progress is that of the scene in hand. */
  async *strips<Job extends StripJob>(
    job: Job,
    scenes: Iterable<Scene>,
    { width, height }: Size,
    whole: Patch,
    progress?: Progress,
  ): AsyncGenerator<Made<Job>> {
    const { pool } = this.workshop.painter
    const steps = Iterator.from(scenes).flatMap((scene) => {
      const { framing, phase = 0 } = scene
      const shot = {
        width,
        height,
        framing,
        phase,
        samples: this.options.samples,
        transparent: this.isClear(scene),
      }
      const specimen = JSON.stringify({ species: scene.species, genome: scene.genome })
      const rows = this.rowsOf(scene, whole)
      return Array.from({ length: Math.ceil(whole.height / rows) }, (_, at) => async () => {
        const patch = {
          ...whole,
          top: whole.top + at * rows,
          height: Math.min(rows, whole.height - at * rows),
        }
        const strip = {
          source: await this.sourceOf(scene, specimen, shot, patch),
          shot,
          patch,
          levels: this.levelsOf(scene),
        }
        const made = (await pool.run<StripJob>(job, strip, this.ticket)) as Made<Job>
        return { made, share: (at * rows + patch.height) / whole.height }
      })
    })
    for await (const { made, share } of inOrder(steps, (this.options.lit ? 2 : 4) * pool.size, (step) =>
      step(),
    )) {
      progress?.(share)
      yield made
    }
  }

  async image(scene: Scene, size: Size, patch = patchOf(size)): Promise<Image> {
    const data = new Uint8ClampedArray(4 * patch.width * patch.height)
    let at = 0
    for await (const strip of this.strips('imageStrip', [scene], size, patch)) {
      data.set(strip.data, at)
      at += strip.data.length
    }
    return { width: patch.width, height: patch.height, data }
  }

  /** A PNG, TIFF or JPEG. */
  file(scene: Scene, layout: Layout, label: Label, progress?: Progress): Bytes {
    const { format, dpi } = this.options
    const patch = patchOf(layout, layout.bleed)
    const plate = { width: patch.width, height: patch.height, ...this.levelsOf(scene), dpi, label }
    const strips = <Job extends StripJob>(job: Job): AsyncGenerator<Made<Job>> =>
      this.strips(job, [scene], layout, patch, progress)
    if (format === 'tiff') return tiffFile(plate, this.rowsOf(scene, patch), strips('tiffStrip'))
    return format === 'jpg' ? jpegFile(plate, strips('imageStrip')) : pngFile(plate, strips('pngStrip'))
  }
}
