// Naming, rating, copying and deleting, each in a way that can be undone.
import type { ProjectCard } from '../engine/api.ts'
import { PROJECT_FILE, type Labels } from '../engine/api/collection.ts'
import { ask, bridge } from './engine.ts'
import { history } from './history.svelte.ts'
import { notices } from './notices.svelte.ts'
import * as projects from './projects.ts'
import * as undoing from './undoing.ts'
import { session } from './session.svelte.ts'

const swap = <Value>(
  name: string,
  from: Value,
  to: Value,
  set: (value: Value) => Promise<void>,
): Promise<unknown> => undoing.perform({ name, undo: () => set(from), redo: () => set(to) })

export const rate = (work: number, from: number, to: number): Promise<unknown> =>
  swap('rating', from, to, (stars) => ask('rate', { work, stars }))

export const label = <Part extends keyof Labels>(
  work: number,
  part: Part,
  from: Labels[Part],
  to: Labels[Part],
): Promise<unknown> => swap(part, from, to, (value) => ask('label', { work, [part]: value }))

export const rename = ({ id, name: old }: ProjectCard, to: string): Promise<unknown> =>
  swap('rename', old, to, (name) => ask('renameProject', { project: id, name }))

export const bin = ({ id, name }: ProjectCard, to: boolean): Promise<unknown> =>
  swap(to ? 'delete' : 'restore', !to, to, async (isBinned) => {
    await ask('binProject', { project: id, isBinned })
    if (isBinned) notices.show({ text: `“${name}” is in the bin, until you restore it or empty that` })
  })

export function duplicate({ id }: ProjectCard): Promise<unknown> {
  let copy: number | undefined
  return undoing.perform({
    name: 'duplicate',
    undo: () => ask('binProject', { project: copy!, isBinned: true }).then(() => null),
    async redo() {
      if (copy) await ask('binProject', { project: copy, isBinned: false })
      else copy = await ask('duplicateProject', { project: id })
    },
  })
}

/** The one thing that cannot be undone, and earlier deeds may concern what it erased. */
export async function emptyBin(): Promise<void> {
  await session.act(() => notices.during('Emptying the bin…', ask('emptyBin', {})))
  history.forget()
  await projects.goHome()
}

export async function exportProject({ id, fileName }: ProjectCard): Promise<void> {
  const path = await bridge.chooseDestination(fileName, PROJECT_FILE)
  if (path)
    await session.act(async () =>
      notices.show({
        text: `Saved ${await notices.during('Exporting the project…', ask('exportProject', { project: id, path }))}`,
      }),
    )
}
