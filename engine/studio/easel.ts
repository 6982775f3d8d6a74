// Draws for the window, and remembers recent pictures so that going back, or ahead, is instant.
import { hash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Image, View } from '../phenotype/types.ts'
import type { Specimen } from '../species/specimen.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'

const CACHE_BYTES = 32 * 2 ** 20

interface Drawing {
  image: Promise<Image>
  ticket: Ticket
}

export class Easel {
  private readonly recent = new LRUCache<string, Drawing>({ maxSize: CACHE_BYTES, max: 160 })
  private readonly painter: Painter

  constructor(painter: Painter) {
    this.painter = painter
  }

  async draw(specimen: Specimen, view: View, ticket: Ticket): Promise<Image> {
    // Frames of a moving picture are never asked for twice.
    if (view.phase !== 0) return this.painter.draw(specimen, view, ticket)
    const { width, height, framing, samples } = view
    const key = hash(
      'sha1',
      JSON.stringify([specimen.species, specimen.genome, width, height, framing, samples]),
    )
    const known = this.recent.get(key)
    if (known) {
      if (ticket.urgency === 'now') known.ticket.urgency = 'now'
      // Whoever began this drawing may have cancelled it since.
      const image = await known.image.catch(() => undefined)
      if (image) return image
    }
    const own = { ...ticket }
    const image = this.painter.draw(specimen, view, own)
    this.recent.set(key, { image, ticket: own }, { size: width * height * 4 })
    return image
  }
}
