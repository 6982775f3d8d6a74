// Assist fills a grid: mostly with what the critic expects to please, and partly with what it could not foresee.
import { chooseVaried, type Spread } from '../../evolution/selection.ts'
import type { Opinion } from './committee.ts'

export type Reason = 'favoured' | 'uncertain' | 'novel'

export interface Place<T> {
  candidate: T
  reason: Reason
}

/** The nursery's own terms of choice, and the critic's opinion. */
export interface Assisting<T> extends Spread<T> {
  opinion: (candidate: T) => Opinion
  /** Favour falls by a factor of e as this share of the candidates scores higher. */
  leniency: number
}

/** Shares of the places. With fewer for the novel, a grid of music loses over a fifth of its variety. */
const [UNCERTAIN, NOVEL] = [1 / 12, 1 / 4]
/** The leniency for the uncertain, who are ranked by doubt and by score together. */
const DOUBT_LENIENCY = 0.48
/**
 * How far each kind of place tries to be from the others, in the nursery's `enough`. The favoured keep their
 * distance too, or a critic that has learned to like the parent would fill the grid with its near-copies.
 */
const REACH: Record<Reason, number> = { favoured: 1.2, uncertain: 3, novel: 10 }

/** For each value, the share of all that are greater. Ranks make the choice the same on any scale of scores. */
function sharesAbove(values: number[]): number[] {
  const falling = values.toSorted((a, b) => b - a)
  return values.map((value) => falling.indexOf(value) / values.length)
}

/** Each place keeps away from those before it, so the grid stays varied. Fewer candidates fill fewer places. */
export function assist<T>(candidates: readonly T[], count: number, assisting: Assisting<T>): Place<T>[] {
  const { opinion, leniency, merit, distance, present, enough } = assisting
  const opinions = candidates.map(opinion)
  const byScore = sharesAbove(opinions.map(({ score }) => score))
  const byDoubt = sharesAbove(opinions.map(({ uncertainty }) => uncertainty))
  // The nursery's merit, which is low for a child too like its parent, has more say under a lenient critic.
  const meritPower: Record<Reason, number> = { favoured: 5 * leniency, uncertain: 0.3, novel: 0.5 }
  const places: Place<T>[] = []
  const open = new Set(candidates.keys())

  function fill(reason: Reason, wanted: number, appeal: (at: number) => number): void {
    const chosen = chooseVaried<{ work: T; at: number }>(
      [...open].map((at) => ({ work: candidates[at], at })),
      wanted,
      {
        distance: (a, b) => distance(a.work, b.work),
        merit: ({ work, at }) => appeal(at) * merit(work) ** meritPower[reason],
        present: [...present, ...places.map(({ candidate }) => candidate)].map((work) => ({ work, at: -1 })),
        enough: REACH[reason] * enough,
      },
    )
    for (const { work, at } of chosen) {
      open.delete(at)
      places.push({ candidate: work, reason })
    }
  }

  const [uncertain, novel] = [UNCERTAIN, NOVEL].map((share) => Math.round(count * share))
  fill('favoured', count - uncertain - novel, (at) => Math.exp(-byScore[at] / leniency))
  // Doubt is worth a place only where the work might turn out to be good.
  fill('uncertain', uncertain, (at) => Math.exp(-(byDoubt[at] + byScore[at]) / DOUBT_LENIENCY))
  // What the critic would pass over differs in ways that matter to the person, and lets them correct it.
  fill('novel', novel, (at) => 0.1 + byScore[at])
  return places
}
