// The actions that change the open project's grid.
import type { Checked, Edit, Grid, Settings } from '../engine/api.ts'
import type { Keeping } from '../engine/api/collection.ts'
import { drafts } from './drafts.svelte.ts'
import { ask } from './engine.ts'
import { standingOf } from './history.svelte.ts'
import { startFrom } from './projects.ts'
import { session } from './session.svelte.ts'
import { perform } from './undoing.ts'

function changeTile(work: number, change: Partial<Grid['tiles'][number]>): void {
  session.mapped = session.mapped?.map((cell) => (cell.work === work ? { ...cell, ...change } : cell))
  if (!session.grid) return
  session.grid = {
    ...session.grid,
    tiles: session.grid.tiles.map((tile) => (tile.work === work ? { ...tile, ...change } : tile)),
  }
}

function dealFrom(picks: number[], how: Checked<'deal'>['how']): Promise<Grid> {
  const { project, tiles } = session.grid!
  const heard = tiles.map(({ work }) => work).filter((work) => session.heard.has(work))
  return ask('deal', {
    project: project.id,
    picks,
    how,
    heard: session.species?.kind === 'score' ? heard : undefined,
  })
}

export const togglePick = (work: number): Promise<unknown> =>
  session.act(async () => {
    if (!session.isOnGrid(work)) return
    await session.claim()
    const before = session.grid!
    changeTile(work, { isPicked: !session.picks.includes(work) })
    session.savePicks()
    session.recordSince(before, 'pick')
  })

/** From the picks, unless other parents are given. */
export const deal = (how: Checked<'deal'>['how'], parents?: number[]): Promise<unknown> =>
  session.change('breeding', () => {
    session.enlarged = undefined
    return dealFrom(parents ?? session.picks, how)
  })

/** Outside the open project, a work starts a project of its own. */
export function breedFrom(work: number): Promise<unknown> {
  if (session.mapped && !session.isOnGrid(work))
    return session.act(() => session.claim(work).then(() => (session.enlarged = undefined)))
  if (session.isOnGrid(work) && session.cover !== 'collection') return deal('breed', [work])
  if (session.cover !== 'tree') return startFrom({ work })
  return session.change('breeding', ({ project }) => {
    session.enlarged = undefined
    return ask('branch', { project: project.id, work })
  })
}

export const reroll = (work: number): Promise<unknown> =>
  session.change('re-roll', ({ project }) =>
    session.isOnGrid(work) ? ask('reroll', { project: project.id, work }) : undefined,
  )

export const toggleLock = (work: number): Promise<unknown> =>
  session.change('lock', (grid) => {
    const locks = grid.tiles
      .filter((tile) => (tile.work === work) !== !!tile.isLocked)
      .map((tile) => tile.work)
    return ask('goTo', { ...standingOf(grid), locks })
  })

export const goTo = (generation: number): Promise<unknown> =>
  session.change('going to a grid', () => ask('goTo', { generation }))
export const step = (direction: 'previous' | 'next'): Promise<unknown> =>
  session.change('going to a grid', ({ generation: { [direction]: generation } }) =>
    generation ? ask('goTo', { generation }) : undefined,
  )

export const configure = (settings: Partial<Settings>): Promise<unknown> =>
  session.change('options', ({ project }) => ask('configure', { project: project.id, settings }))

export const nudgeStrength = (by: number): Promise<unknown> =>
  session.change('options', ({ project: { id, settings } }) => {
    const strength = Math.min(1, Math.max(0, Math.round((settings.strength + by) * 100) / 100))
    return ask('configure', { project: id, settings: { strength } })
  })

export function toggleKeep(work: number): Promise<unknown> {
  let [kept, as]: [boolean?, Keeping?] = []
  const set = async (isKept: boolean): Promise<void> => {
    as = (await ask('keep', { work, kept: isKept, as })) ?? as
    changeTile(work, { isKept })
  }
  return perform({
    name: 'keep',
    undo: () => set(!kept),
    redo: async () => set((kept ??= !(await ask('describe', { work })).isKept)),
  })
}

export const edit = (work: number, edit: Edit): Promise<unknown> =>
  session.change(edit.blend ? 'blend' : 'edit', async ({ project }) => {
    const made = await ask('edit', { project: project.id, work, edit })
    if (!edit.blend) drafts.forget(work)
    session.enlarged = edit.blend ? undefined : made.work
    return made.grid
  })

export const chooseMelody = (track: number): Promise<unknown> =>
  session.change('another melody', ({ project }) => {
    session.melodies = { ...session.melodies!, chosen: track }
    return ask('chooseMelody', { project: project.id, path: session.melodies.path, track })
  })

/** With no work, it unlocks. The parent is that of whichever grid is on show when its turn comes. */
export const lockMelody = (source?: number | 'parent'): Promise<unknown> =>
  session.change('melody lock', async ({ project: { id, settings }, tiles }) => {
    const work = source === 'parent' ? (tiles.find(({ isParent }) => isParent) ?? tiles[0]).work : source
    const tune = (work && (await ask('describe', { work })).tune) || undefined
    return ask('configure', { project: id, settings: { music: { ...settings.music, tune } } })
  })
