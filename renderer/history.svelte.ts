// What has been done in this sitting, so that it can be undone and done again.
import type { Grid, Request } from '../engine/api.ts'

/** Either way may give a grid to show, or null for the home screen. */
export interface Deed {
  name: string
  undo(): Promise<Grid | null | void>
  redo(): Promise<Grid | null | void>
}

const MOST_DEEDS = 500

class History {
  readonly done: Deed[] = []
  readonly undone: Deed[] = []
  /** Goes up whenever the library has changed, for the screens that read it themselves. */
  changes = $state(0)

  record(deed: Deed): void {
    if (this.done.push(deed) > MOST_DEEDS) this.done.shift()
    this.undone.length = 0
    this.changes++
  }

  forget(): void {
    this.done.length = this.undone.length = 0
  }
}

export const history = new History()

/** All that it takes to put a project back as it stands. */
export function standingOf({ generation, project, tiles }: Grid): Request<'goTo'> {
  const worksThat = (flag: 'isPicked' | 'isLocked'): number[] =>
    tiles.filter((tile) => tile[flag]).map(({ work }) => work)
  return {
    generation: generation.id,
    settings: project.settings,
    picks: worksThat('isPicked'),
    locks: worksThat('isLocked'),
  }
}
