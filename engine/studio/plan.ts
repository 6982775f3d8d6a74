// Decides what the next grid is made of: who stays, who breeds, and how many newcomers join.
import { LIMITS } from '../api.ts'
import type { Member } from '../library/generations.ts'
import type { Settings } from '../library/projects.ts'

export type How = 'breed' | 'similar' | 'fresh' | 'resize'

export interface Plan {
  /** The new grid, with a gap for each newcomer. */
  places: (Member | undefined)[]
  parents: number[]
  strength: number
  /** Whether a choice was made, which starts a new generation. */
  advances: boolean
}

const FEWEST_NEWCOMERS = 3
const GENTLER = 0.4

/** Those who stay keep their places where the grid is large enough. */
function seat(members: (Member | undefined)[], size: number): Plan['places'] {
  const places = Array.from({ length: size }, (_, at) => members[at])
  for (const member of members.slice(size)) if (member) places[places.indexOf(undefined)] = member
  return places
}

export function planGrid(
  how: How,
  members: readonly Member[],
  picks: readonly number[],
  { tiles, strength }: Settings,
): Plan {
  if (picks.some((pick) => !members.some(({ work }) => work === pick)))
    throw new Error('that work is not on the grid')
  const picked = ({ work }: Member): boolean => picks.includes(work)
  const oldParents = members.filter(({ isParent }) => isParent).map(({ work }) => work)

  if (how === 'resize') {
    const matters = (member: Member): boolean => picked(member) || member.isParent
    const size = Math.max(tiles, members.filter(matters).length)
    let room = size - members.filter(matters).length
    const staying = members.map((member) => (matters(member) || room-- > 0 ? member : undefined))
    return { places: seat(staying, size), parents: oldParents, strength, advances: false }
  }

  const chosen = picks.length ? members.filter(picked).map(({ work }) => work) : oldParents
  if (chosen.length >= LIMITS.mostTiles)
    throw new Error('every place is picked, which leaves no room for children')
  // After "more like these" and fresh blood the picks stand, ready for the next choice.
  const isPicked = how !== 'breed' && picks.length > 0
  const staying = members.map(({ work }) =>
    chosen.includes(work)
      ? { work, isParent: how !== 'fresh' || oldParents.includes(work), isPicked }
      : undefined,
  )
  const size = Math.min(LIMITS.mostTiles, Math.max(tiles, chosen.length + FEWEST_NEWCOMERS))
  return {
    places: seat(staying, size),
    parents: how === 'fresh' ? [] : chosen,
    strength: how === 'similar' ? strength * GENTLER : strength,
    advances: how !== 'fresh' && picks.length > 0,
  }
}
