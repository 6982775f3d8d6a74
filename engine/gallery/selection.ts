// Who in a herd makes way, and who breeds.
import type { Random } from '../evolution/random.ts'
import { appealOf, evidenceOn, type Dwell } from '../judges/dwell/dwell.ts'
import type { Herd } from './state.ts'

/** As shares of a birth's cost in visits: the showing that every work is owed, and what a parent must have had. */
const [FAIR_SHOWING, PROVEN] = [0.8, 0.5]
/** A work this many doubts behind its herd is probably worse than it. */
const BEHIND = 0.5
/** With this many births' worth of energy unspent, the herd is level, and the least of the well tried makes way. */
const CROWDED = 1.5
export const MOST_ENERGY = 4
const CROSSES = 0.35

export const isNewborn = (dwell: Dwell, work: number, pace: number): boolean =>
  evidenceOn(dwell, work) < FAIR_SHOWING * pace

const best = (works: readonly number[], score: (work: number) => number): number | undefined =>
  works.map((work) => ({ work, score: score(work) })).sort((a, b) => b.score - a.score)[0]?.work

export const bestOf = (dwell: Dwell, works: readonly number[]): number | undefined =>
  best(works, (work) => {
    const { appeal, doubt } = appealOf(dwell, work, works)
    return appeal - doubt
  })

/** Nobody, unless the herd has earned a birth and the evidence tells against someone. */
export function whoMakesWay(dwell: Dwell, { works, energy, pinned }: Herd, pace: number): number | undefined {
  if (energy < pace) return undefined
  const isCrowded = energy >= CROWDED * pace
  const open = works.filter((work) => {
    if (work === pinned || isNewborn(dwell, work, pace)) return false
    const { appeal, doubt } = appealOf(dwell, work, works)
    return appeal < -BEHIND * doubt || (isCrowded && appeal <= 0 && evidenceOn(dwell, work) >= pace)
  })
  return best(open, (work) => -appealOf(dwell, work, works).appeal)
}

/** Each is as likely to be chosen as it is to be the best (Thompson sampling). */
export function whoBreeds(random: Random, dwell: Dwell, works: readonly number[], pace: number): number[] {
  const proven = works.filter((work) => evidenceOn(dwell, work) >= PROVEN * pace)
  const draw = (among: readonly number[]): number | undefined =>
    best(among, (work) => {
      const { appeal, doubt } = appealOf(dwell, work, works)
      return appeal + random.normal(doubt)
    })
  const first = draw(proven.length ? proven : works)
  const mate = random.chance(CROSSES) ? draw(proven.filter((work) => work !== first)) : undefined
  return [first, mate].filter((work) => work !== undefined)
}
