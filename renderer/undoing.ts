// Undo and redo.
import { ask } from './engine.ts'
import { history, type Deed } from './history.svelte.ts'
import { notices } from './notices.svelte.ts'
import { session } from './session.svelte.ts'

async function carryOut(step: Deed['undo']): Promise<void> {
  const grid = await step()
  if (grid) session.show(grid)
  else if (grid === null || session.home) await session.showHome(grid !== null)
  history.changes++
}

/** Does something that knows how to undo itself. */
export const perform = (deed: Deed): Promise<unknown> =>
  session.act(async () => {
    await carryOut(deed.redo)
    history.record(deed)
  })

/** With nothing left from this sitting, it steps through the project's grids. */
export const retrace = (way: 'undo' | 'redo'): Promise<unknown> =>
  session.act(async () => {
    const [from, to] = way === 'undo' ? [history.done, history.undone] : [history.undone, history.done]
    const deed = from.pop() ?? (to.length === 0 || way === 'undo' ? stepAsDeed(way) : undefined)
    if (!deed) return
    await carryOut(deed[way])
    to.push(deed)
    notices.show({ text: `${way === 'undo' ? 'Undone' : 'Redone'}: ${deed.name}` })
  })

function stepAsDeed(way: 'undo' | 'redo'): Deed | undefined {
  const { id, previous, next } = session.grid?.generation ?? {}
  const [earlier, later] = way === 'undo' ? [previous, id] : [id, next]
  if (!earlier || !later || session.cover || session.watched) return undefined
  const [undo, redo] = [earlier, later].map((generation) => () => ask('goTo', { generation }))
  return { name: 'a grid', undo, redo }
}
