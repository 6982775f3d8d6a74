// What has been typed or turned for each work and not yet applied, with its own undo.
import { SvelteMap } from 'svelte/reactivity'
import type { Edit } from '../engine/api.ts'

/** Each version is named for the control that made it. */
interface Versions {
  all: { edit?: Edit; control?: string }[]
  at: number
}

class Drafts {
  private readonly byWork = new SvelteMap<number, Versions>()

  of(work: number): Edit | undefined {
    const versions = this.byWork.get(work)
    return versions?.all[versions.at].edit
  }

  /** A run of changes by one control is undone as one. */
  private add(work: number, edit: Edit | undefined, control?: string): void {
    const { all, at } = this.byWork.get(work) ?? { all: [{}], at: 0 }
    const kept = all.slice(0, control && all[at].control === control ? at : at + 1)
    this.byWork.set(work, { all: [...kept, { edit, control }], at: kept.length })
  }

  /** A draft with nothing left in it is no draft. */
  change(work: number, change: Edit, control: string): void {
    const edit = { ...this.of(work), ...change }
    this.add(work, Object.values(edit).some((each) => each !== undefined) ? edit : undefined, control)
  }

  revert = (work: number): void => this.add(work, undefined)
  forget = (work: number): void => void this.byWork.delete(work)

  /** Says whether there was a version that way. */
  retrace(work: number, way: 'undo' | 'redo'): boolean {
    const versions = this.byWork.get(work)
    const at = (versions?.at ?? 0) + (way === 'undo' ? -1 : 1)
    if (versions?.all[at]) this.byWork.set(work, { ...versions, at })
    return !!versions?.all[at]
  }
}

export const drafts = new Drafts()
