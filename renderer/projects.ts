// The actions that make a project, or go to one.
import type { Grid, Settings } from '../engine/api.ts'
import type { Subject } from '../engine/api/collection.ts'
import { ask } from './engine.ts'
import { history } from './history.svelte.ts'
import { notices, report } from './notices.svelte.ts'
import { session } from './session.svelte.ts'

/** Shows a project that has just been made. Undoing that puts it in the bin. */
function begin(grid: Grid, name: string): void {
  const [project, before] = [grid.project.id, session.grid?.project.id]
  const bin = (isBinned: boolean): Promise<void> => ask('binProject', { project, isBinned })
  session.show(grid)
  history.record({
    name,
    undo: () => bin(true).then(() => (before ? ask('openProject', { project: before }) : null)),
    redo: () => bin(false).then(() => ask('openProject', { project })),
  })
}

export const goHome = (): Promise<unknown> => session.act(() => session.showHome())

export const openProject = (project: number): Promise<unknown> =>
  session.act(async () => session.show(await ask('openProject', { project })))

export const newProject = (species: string, settings: Partial<Settings>): Promise<unknown> =>
  session.act(async () => begin(await ask('newProject', { species, settings }), 'new project'))

export const startFrom = (of: Subject): Promise<unknown> =>
  session.act(async () => {
    const grid = await ask('startFrom', { of })
    session.enlarged = undefined
    begin(grid, 'new project')
  })

export const importProject = (path: string): Promise<unknown> =>
  session.act(async () => {
    const { grid, before } = await notices.during('Importing the project…', ask('importProject', { path }))
    if (!before) return begin(grid, 'import')
    session.show(grid)
    session.recordSince(before, 'import')
    notices.show({ text: 'That project was here already, so only what is new in the file was added' })
  })

/** Puts a work on any project's grid, and shows that. */
export const bring = (work: number, project: number): Promise<unknown> =>
  session.act(async () => {
    const before = await ask('openProject', { project })
    session.show(await ask('bring', { project, work }))
    session.watched = undefined
    session.recordSince(before, 'adding a work')
  })

export const open = (paths: string[]): Promise<unknown> =>
  session.act(async () => {
    if (paths.length === 0) return
    await session.claim()
    const { grid, reopened, failures, note, melodies } = await ask('openFiles', {
      paths,
      project: session.grid?.project.id ?? null,
    })
    if (failures.length > 0) report(new Error(failures.join('\n')))
    if (note) notices.show({ text: note })
    const before = session.grid
    if (grid && grid.project.id === before?.project.id) {
      session.show(grid)
      session.recordSince(before, 'adding a photograph')
    } else if (grid) begin(grid, 'opening')
    if (grid) session.melodies = melodies
    session.enlarged = reopened?.[0] ?? session.enlarged
  })
