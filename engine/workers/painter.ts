// Draws whole pictures by sharing their rows out among the threads.
import type { Band, Framing, Image, View } from '../phenotype/types.ts'
import type { Specimen } from '../species/specimen.ts'
import { photoIdsIn, type Darkroom } from './darkroom.ts'
import type { Motion } from './jobs.ts'
import type { Pool, Ticket } from './pool.ts'
import type { Photos } from './subjects.ts'

/** Samples to a job: few enough that stale work stops within a frame or two. */
const SCREEN_JOB = 36_000

function bandsOf({ width, height, samples }: View): Band[] {
  const perRow = width * (samples === 'edges' ? 1 : samples ** 2)
  const rows = Math.max(16, Math.ceil(height / Math.ceil((height * perRow) / SCREEN_JOB)))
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

  async draw(specimen: Specimen, view: View, ticket: Ticket): Promise<Image> {
    const subject = await this.subject(specimen, Math.min(view.width, view.height) * view.framing.zoom)
    const { width, height } = view
    const data = new Uint8ClampedArray(width * height * 4)
    await Promise.all(
      bandsOf(view).map(async (band) => {
        const rows = await this.pool.run('drawBand', { ...subject, view, band }, ticket)
        data.set(rows.data, band.first * width * 4)
      }),
    )
    return { width, height, data }
  }

  async motion(specimen: Specimen, aspect: number, framing: Framing, ticket: Ticket): Promise<Motion> {
    return this.pool.run('motion', { ...(await this.subject(specimen, 600)), aspect, framing }, ticket)
  }
}
