// Draws for the window, and remembers recent pictures so that going back, or ahead, is instant.
import { hash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Image, Shown, View } from '../phenotype/types.ts'
import type { Specimen } from '../species/specimen.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'

const CACHE_BYTES = 32 * 2 ** 20
const USUAL_MESH_BYTES = 1.2e6

interface Making {
  made: Promise<unknown>
  ticket: Ticket
}

export class Easel {
  private readonly recent = new LRUCache<string, Making>({ maxSize: CACHE_BYTES, max: 160 })
  private readonly painter: Painter

  constructor(painter: Painter) {
    this.painter = painter
  }

  private async remember<Made>(
    identity: unknown[],
    size: number,
    ticket: Ticket,
    make: (ticket: Ticket) => Promise<Made>,
  ): Promise<Made> {
    const key = hash('sha1', JSON.stringify(identity))
    const known = this.recent.get(key)
    if (known) {
      if (ticket.urgency === 'now') known.ticket.urgency = 'now'
      // Whoever began it may have cancelled it since.
      const made = await known.made.catch(() => undefined)
      if (made) return made as Made
    }
    const own = { ...ticket }
    const made = make(own)
    this.recent.set(key, { made, ticket: own }, { size })
    return made
  }

  draw(specimen: Specimen, view: View, ticket: Ticket): Promise<Image> {
    // Frames of a moving picture are never asked for twice.
    if (view.phase !== 0) return this.painter.draw(specimen, view, ticket)
    const { width, height, framing, samples } = view
    const identity = [specimen.species, specimen.genome, width, height, framing, samples]
    return this.remember(identity, width * height * 4, ticket, (own) =>
      this.painter.draw(specimen, view, own),
    )
  }

  mesh(specimen: Specimen, ticket: Ticket, grown?: Shown): Promise<Shown> {
    return this.remember(
      [specimen.species, specimen.genome],
      USUAL_MESH_BYTES,
      ticket,
      async (own) => grown ?? this.painter.pool.run('mesh', await this.painter.subject(specimen, 0), own),
    )
  }
}
