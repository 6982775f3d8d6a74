// All that a show must remember to go on after a power cut. It is plain JSON.
import { panelAspect, type ShowPlan } from '../api/show.ts'
import { noDwell, renumbered, type Dwell } from '../judges/dwell/dwell.ts'
import { ROLL_ASPECT } from '../phenotype/score/types.ts'
import { allSpecies } from '../species/index.ts'

/** The sub-population of one display, or of the music that accompanies them all. */
export interface Herd {
  works: number[]
  /** Its latest grid in the lineage. */
  generation: number | null
  /** In visits of the usual length. */
  energy: number
  births: number
  /** How varied its founders were. */
  spread: number
  pinned: number | null
  /** Since it was last asked whether people pass it by: its visits, their seconds, and all displays' visits. */
  passing: { visits: number; seconds: number; room: number }
}

export interface State {
  /** By the display's place in the plan, or MUSIC. */
  herds: Record<string, Herd>
  traits: Record<number, number[]>
  dwell: Dwell
  seed: number
  day: string
  /** The shapes of frame that its works were found safe in. */
  checkedFor?: number[]
  savedAt: number
}

export const MUSIC = 'music'

export const newState = (seed: number): State => ({
  herds: {},
  traits: {},
  dwell: noDwell(),
  seed,
  day: '',
  savedAt: 0,
})

export const newHerd = (): Herd => ({
  works: [],
  generation: null,
  energy: 0,
  births: 0,
  spread: 0,
  pinned: null,
  passing: { visits: 0, seconds: 0, room: 0 },
})

export const accompanist = allSpecies.find(({ kind }) => kind === 'score')!

/** The herds that a plan calls for. */
export function pensOf({
  displays,
  species,
  music,
  population,
}: ShowPlan): { name: string; species: string; aspect: number; size: number }[] {
  return [
    // A panel needs a work to change to, and a birth needs one off the wall to replace.
    ...displays.map((display, at) => ({
      name: `${at}`,
      species,
      aspect: panelAspect(display),
      size: Math.max(population, display.panels + 4),
    })),
    ...(music ? [{ name: MUSIC, species: accompanist.id, aspect: ROLL_ASPECT, size: population }] : []),
  ]
}

/** The same state, for a library in which the works and generations have other ids. */
export function translated(
  state: State,
  workOf: (id: number) => number,
  generationOf: (id: number) => number,
): State {
  const herds = Object.entries(state.herds).map(([name, herd]) => [
    name,
    {
      ...herd,
      works: herd.works.map(workOf),
      pinned: herd.pinned && workOf(herd.pinned),
      generation: herd.generation && generationOf(herd.generation),
    },
  ])
  const traits = Object.entries(state.traits).map(([work, each]) => [workOf(Number(work)), each])
  return {
    ...state,
    herds: Object.fromEntries(herds),
    traits: Object.fromEntries(traits),
    dwell: renumbered(state.dwell, workOf),
  }
}
