// Draws whole pictures by sharing their rows out among the threads.
import { pngFile } from '../formats/png.ts'
import type { Printing } from '../phenotype/mesh/print.ts'
import type { Band, Framing, Image, View } from '../phenotype/types.ts'
import type { Specimen } from '../species/specimen.ts'
import { photoIdsIn, type Darkroom } from './darkroom.ts'
import type { Motion } from './jobs.ts'
import type { Pool, Ticket } from './pool.ts'
import type { Photos } from './subjects.ts'

/** Samples to a job: few enough that stale work stops within a frame or two. */
const SCREEN_JOB = 36_000
const EXPORT_JOB = 400_000

function bandsOf({ width, height, samples }: View, samplesInJob: number): Band[] {
  const perRow = width * (samples === 'edges' ? 1 : samples ** 2)
  const rows = Math.max(16, Math.ceil(height / Math.ceil((height * perRow) / samplesInJob)))
  return Array.from({ length: Math.ceil(height / rows) }, (_, band) => ({
    first: band * rows,
    count: Math.min(rows, height - band * rows),
  }))
}

export class Painter {
  readonly pool: Pool
  readonly darkroom: Darkroom

  constructor(pool: Pool, darkroom: Darkroom) {
    this.pool = pool
    this.darkroom = darkroom
  }

  async subject(
    { species, genome }: Specimen,
    detail: number,
    most?: number,
  ): Promise<{ specimen: string; photos: Photos }> {
    const specimen = JSON.stringify({ species, genome })
    return { specimen, photos: await this.darkroom.rasters(photoIdsIn(specimen), detail, most) }
  }

  private subjectFor(specimen: Specimen, view: View, most?: number): ReturnType<Painter['subject']> {
    return this.subject(specimen, Math.min(view.width, view.height) * view.framing.zoom, most)
  }

  async draw(specimen: Specimen, view: View, ticket: Ticket): Promise<Image> {
    const subject = await this.subjectFor(specimen, view)
    const { width, height } = view
    const data = new Uint8ClampedArray(width * height * 4)
    await Promise.all(
      bandsOf(view, SCREEN_JOB).map(async (band) => {
        const rows = await this.pool.run('drawBand', { ...subject, view, band }, ticket)
        data.set(rows.data, band.first * width * 4)
      }),
    )
    return { width, height, data }
  }

  /** A PNG file, piece by piece. Only a few bands are in hand at once, however large the picture. */
  async *png(specimen: Specimen, view: View, ticket: Ticket): AsyncGenerator<Uint8Array> {
    const subject = await this.subjectFor(specimen, view, Infinity)
    const { pool } = this
    async function* bands(): Parameters<typeof pngFile>[1] {
      const ahead = []
      for (const band of bandsOf(view, EXPORT_JOB)) {
        const job = pool.run('pngBand', { ...subject, view, band }, ticket)
        // A failure surfaces when the band's turn comes, not as an unhandled rejection before it.
        job.catch(() => {})
        if (ahead.push(job) > 4 * pool.size) yield await ahead.shift()!
      }
      for (const job of ahead) yield await job
    }
    yield* pngFile(view, bands())
  }

  async *print(
    specimen: Specimen,
    printing: Printing,
    format: 'stl' | '3mf',
    ticket: Ticket,
    note?: (text: string) => void,
  ): AsyncGenerator<Uint8Array> {
    const { bytes, wall } = await this.pool.run(
      'printFile',
      { specimen, printing, format },
      { ...ticket, long: true },
    )
    ticket.signal?.throwIfAborted()
    if (wall > printing.wall + 0.05) note?.(`at this size the thinnest walls are ${wall.toFixed(1)} mm`)
    yield bytes
  }

  async motion(specimen: Specimen, aspect: number, framing: Framing, ticket: Ticket): Promise<Motion> {
    return this.pool.run('motion', { ...(await this.subject(specimen, 600)), aspect, framing }, ticket)
  }
}
