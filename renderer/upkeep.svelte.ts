// Backing the library up, and whether it needs restoring.
import { DAMAGED } from '../engine/api/upkeep.ts'
import { ask, bridge } from './engine.ts'
import { notices } from './notices.svelte.ts'
import { session } from './session.svelte.ts'

class Upkeep {
  isRestoring = $state(false)
  isDamaged = $state(false)
  private readonly hasFailed = $derived(
    [session.fault, ...notices.all.map(({ text }) => text)].some((text) => text?.includes(DAMAGED)),
  )

  /** A backup is offered as soon as damage shows. Call it once, from the root component. */
  follow(): void {
    $effect(() => {
      if (this.hasFailed) this.isRestoring = this.isDamaged = true
    })
  }

  async backUp(): Promise<void> {
    const path = await bridge.chooseDestination(
      `Cultivar library ${new Date().toLocaleDateString('sv')}`,
      'db',
    )
    // The save dialog has asked before replacing anything.
    if (path) notices.show({ text: `Saved ${await ask('backUp', { path, overwrite: true })}` })
  }
}

export const upkeep = new Upkeep()
