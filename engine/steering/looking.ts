// What the ways of steering share: looking at genomes, and telling how unlike two of them are.
import { distance, meanDifference, PREVIEW_SIDE } from '../phenotype/glance.ts'
import { contrastBetween } from '../phenotype/score/impression.ts'
import type { Specimen } from '../species/specimen.ts'
import type { Look, Viewing } from '../workers/nursery-jobs.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'

export const NOW: Ticket = { urgency: 'now' }

export async function lookAt(
  painter: Painter,
  specimen: Specimen,
  viewing: Viewing,
  ticket = NOW,
): Promise<Look> {
  return painter.pool.run('look', { ...(await painter.subject(specimen, PREVIEW_SIDE)), viewing }, ticket)
}

/** Gives a measure for the relatives of one work: 0 between copies, and about 1 between strangers. */
export function gaugeFor({ reach }: Look): (a: Look, b: Look) => number {
  return (a, b) => {
    if (a.heard && b.heard) return contrastBetween(a.heard, b.heard)
    const closeTo = Math.max(
      meanDifference(a.preview.data, b.preview.data),
      a.later && b.later ? meanDifference(a.later.data, b.later.data) : 0,
    )
    return (distance(a.glance, b.glance) + closeTo) / (4 * reach)
  }
}
