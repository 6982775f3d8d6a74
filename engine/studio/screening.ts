// Which candidates are worth a tile, and which of those make the most varied grid.
import { chooseVaried } from '../evolution/selection.ts'
import type { Mating } from '../species/conceive.ts'
import { speciesById } from '../species/index.ts'
import type { Hatchling, Look } from '../workers/nursery-jobs.ts'
import { ear } from './ear.ts'
import { eye } from './eye.ts'

export interface Judged {
  hatchling: Hatchling
  merit: number
  sound: boolean
}

export interface Sense {
  judge(hatchling: Hatchling, parents: Look[], brood: Mating): Judged
  /** Whether one candidate would be a wasted tile beside another. */
  isCopy(a: Look, b: Look, brood: Mating): boolean
  unlikeness(a: Look, b: Look, brood: Mating): number
  /** The unlikeness beyond which two candidates are simply different. */
  enough(parents: Look[], brood: Mating): number
}

/** How many children are usually bred for each place. */
export const CHILDREN_EACH = 2

export const senseFor = (species: string): Sense => (speciesById(species).kind === 'score' ? ear : eye)

export function choose(
  sense: Sense,
  judged: Judged[],
  count: number,
  parents: Look[],
  brood: Mating,
): Hatchling[] {
  const merits = new Map<Look, number>(judged.map(({ hatchling, merit }) => [hatchling, merit]))
  const pick = (sound: boolean, wanted: number, present: Look[]): Hatchling[] => {
    const open = judged.filter((each) => each.sound === sound).map(({ hatchling }) => hatchling)
    return chooseVaried<Look>(open, wanted, {
      distance: (a, b) => sense.unlikeness(a, b, brood),
      merit: (look) => merits.get(look)!,
      present,
      enough: sense.enough(parents, brood),
    }) as Hatchling[]
  }
  const chosen = pick(true, count, parents)
  return chosen.length === count
    ? chosen
    : [...chosen, ...pick(false, count - chosen.length, [...parents, ...chosen])]
}
