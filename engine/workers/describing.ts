// Describes works and pictures on the threads.
import type { Lens } from '../phenotype/descriptor/lens.ts'
import type { Image } from '../phenotype/types.ts'
import type { Specimen } from '../species/specimen.ts'
import type { Painter } from './painter.ts'
import type { Ticket } from './pool.ts'

/** A work, in the shape in which it was seen. */
export type Portrait = Specimen & { aspect: number }

export async function describe(
  painter: Painter,
  shown: Portrait | { image: Image },
  lens: Lens,
  ticket: Ticket,
): Promise<Float32Array> {
  const subject =
    'image' in shown ? shown : { ...(await painter.subject(shown, lens.side)), aspect: shown.aspect }
  return painter.pool.run('describe', { subject, lens }, ticket)
}
