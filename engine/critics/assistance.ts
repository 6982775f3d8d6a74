// What a brood needs from the library to be assisted.
import { MOST_SIGHTED } from '../judges/critic/index.ts'
import { findCritic, getDescriptor, remarksOn } from '../library/critics.ts'
import type { Database } from '../library/database.ts'
import { membersOf } from '../library/generations.ts'
import type { NewProject } from '../library/projects.ts'
import { speciesById, speciesOfKind } from '../species/index.ts'
import type { PastGrid } from '../studio/assisted.ts'
import type { Brood } from '../studio/nursery.ts'
import type { Plan } from '../studio/plan.ts'
import { byGrid, latestOf, pickedIn, portraitOf, standing, type Grid } from './choices.ts'

/** Until a critic has shown skill it has no say, and one that follows the person gets only a wider grid to learn from. */
export function assistanceFor(
  db: Database,
  { species, settings, cursor }: NewProject & { cursor?: number },
  { parents, advances }: Plan,
): Pick<Brood, 'taste' | 'history'> {
  const stored = settings.assist ? findCritic(db, settings.assist) : undefined
  if (!stored) return {}
  const { follows, since, critic } = stored
  if (critic.skill.verdict !== 'has skill') return follows && parents.length > 0 ? { history: [] } : {}
  const taste = { lens: critic.lens, committee: critic.committee, say: critic.say }
  if (!follows) return { taste }

  const grids: Grid[] = byGrid(remarksOn(db, speciesOfKind(follows), 'pick', since, MOST_SIGHTED)).map(
    standing,
  )
  // The pick that is being bred from says most. Which pieces of music were heard is known only once it is stored.
  if (advances && cursor && speciesById(species).kind !== 'score')
    grids.push(membersOf(db, cursor).map(({ work }) => ({ work, value: Number(parents.includes(work)) })))
  const history = latestOf(grids).map((grid): PastGrid => ({
    works: grid.map(({ work }) => getDescriptor(db, work, critic.lens) ?? portraitOf(db, work)),
    picked: pickedIn(grid),
  }))
  return { taste, history }
}
