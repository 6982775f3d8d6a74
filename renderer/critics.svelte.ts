// The library's critics, and everything that the window does to them.
import type { CriticInfo } from '../engine/api.ts'
import { ask, bridge } from './engine.ts'
import { notices, report } from './notices.svelte.ts'
import { session } from './session.svelte.ts'

class Critics {
  isOpen = $state(false)
  /** Undefined until the engine has first answered. */
  all = $state.raw<CriticInfo[]>()
  chosen = $state<number>()

  /** Those that can judge the open project, with the one that follows the person's picks first. */
  readonly fitting = $derived(
    (this.all ?? [])
      .filter(({ medium }) => medium === session.species?.medium)
      .toSorted(
        (a, b) => Number(b.follows === session.species?.kind) - Number(a.follows === session.species?.kind),
      ),
  )

  refresh = async (): Promise<void> => {
    await ask('critics', { species: session.species?.id }).then((all) => (this.all = all), report)
  }

  toggle = (): void => {
    this.isOpen = !this.isOpen
    if (!this.isOpen) return
    session.enlarged = undefined
    this.chosen = session.grid?.project.settings.assist ?? undefined
  }

  /** Each path is a folder of favourites, a table of ratings or a saved critic. */
  async add(paths: string[]): Promise<void> {
    for (const path of paths) {
      const stop = new AbortController()
      const progress = notices.show({ text: `Learning from ${path}…`, cancel: () => stop.abort() })
      try {
        const { critic, failures } = await ask('addCritic', { path }, stop.signal)
        if (failures.length > 0) report(new Error(failures.join('\n')))
        await this.refresh()
        ;[this.chosen, this.isOpen, session.enlarged] = [critic, true, undefined]
      } catch (error) {
        return report(error)
      } finally {
        notices.dismiss(progress)
      }
    }
  }

  rename = (critic: number, name: string): Promise<void> =>
    ask('renameCritic', { critic, name }).catch(report).then(this.refresh)

  forget = (critic: number): Promise<void> => ask('forgetCritic', { critic }).catch(report).then(this.refresh)

  async save({ id, fileName }: CriticInfo): Promise<void> {
    const path = await bridge.chooseDestination(fileName, 'critic')
    if (path)
      await ask('saveCritic', { critic: id, path }).then(
        (saved) => notices.show({ text: `Saved ${saved}` }),
        report,
      )
  }
}

export const critics = new Critics()

/** How far a critic can be trusted, in a few words. */
export const standingOf = ({ skill: { verdict, agreement } }: CriticInfo): string =>
  ({
    'has skill': `Agrees ${Math.round(100 * agreement)}% of the time`,
    'no better than chance': 'No better than chance',
    'too little evidence': 'Too little evidence yet',
  })[verdict]
