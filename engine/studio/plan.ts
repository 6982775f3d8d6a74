// Decides what the next grid is made of: who stays, who breeds, and how many newcomers join.
import { LIMITS } from '../api.ts'
import type { Member } from '../library/generations.ts'
import type { Settings } from '../library/projects.ts'

export type How = 'breed' | 'similar' | 'fresh' | 'further' | 'drift' | 'surprise' | 'resize'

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
    const matters = (member: Member): boolean => picked(member) || member.isParent || !!member.isLocked
    const size = Math.max(tiles, members.filter(matters).length)
    let room = size - members.filter(matters).length
    const staying = members.map((member) => (matters(member) || room-- > 0 ? member : undefined))
    return { places: seat(staying, size), parents: oldParents, strength, advances: false }
  }

  const chosen = picks.length ? members.filter(picked).map(({ work }) => work) : oldParents
  // After "more like these" and fresh blood the picks stand, ready for the next choice.
  const isPicked = (how === 'similar' || how === 'fresh') && picks.length > 0
  const staying = members.map(({ work, isLocked }): Member | undefined => {
    if (chosen.includes(work))
      return { work, isParent: how !== 'fresh' || oldParents.includes(work), isPicked, isLocked }
    return isLocked ? { work, isParent: false, isPicked: false, isLocked } : undefined
  })
  const taken = staying.filter(Boolean).length
  if (taken >= LIMITS.mostTiles)
    throw new Error('every place is picked or locked, which leaves no room for children')
  return {
    places: seat(staying, Math.min(LIMITS.mostTiles, Math.max(tiles, taken + FEWEST_NEWCOMERS))),
    parents: how === 'fresh' ? [] : chosen,
    strength: how === 'similar' ? strength * GENTLER : strength,
    advances: how !== 'fresh' && picks.length > 0,
  }
}

/** A grid with one more work on it. It takes the last place that nobody has claimed, or else a new one. */
export function withNewcomer(
  members: readonly Member[],
  newcomer: Member,
  spared: readonly number[] = [],
): Member[] {
  const free = members.findLastIndex(
    ({ work, isParent, isPicked, isLocked }) => !isParent && !isPicked && !isLocked && !spared.includes(work),
  )
  if (free >= 0 && members.length >= LIMITS.fewestTiles) return members.with(free, newcomer)
  if (members.length >= LIMITS.mostTiles) throw new Error('every place is picked or locked')
  return [...members, newcomer]
}
