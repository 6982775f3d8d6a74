<!-- Puts a backup in the library's place. -->
<script lang="ts">
  import type { Backup } from '../../engine/api/upkeep.ts'
  import Dialog from '../components/Dialog.svelte'
  import { ask, bridge } from '../engine.ts'
  import { upkeep } from '../upkeep.svelte.ts'

  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeStyle: 'short' })

  let backups = $state.raw<Backup[]>()
  let fault = $state<string>()
  let isBusy = $state(false)
  let done = $state.raw<{ aside?: string }>()
  const fail = (error: Error): void => void (fault = error.message)
  ask('backups', {}).then((all) => (backups = all), fail)

  async function restore(path?: string): Promise<void> {
    ;[isBusy, fault] = [true, undefined]
    await ask('restore', { path }).then((aside) => (done = { aside }), fail)
    isBusy = false
    if (done && !open) bridge.reload()
  }

  async function choose(): Promise<void> {
    const [path] = await bridge.chooseFiles()
    if (path) await restore(path)
  }

  let open = true
  /** Nothing on screen belongs to the library that is there now. */
  function close(): void {
    open = upkeep.isRestoring = false
    if (done) bridge.reload()
  }
</script>

<Dialog
  title={done ? 'Done' : upkeep.isDamaged ? 'The library is damaged' : 'Restore a backup'}
  onclose={close}
>
  <div class="stack" aria-busy={isBusy}>
    {#if done}
      {#if done.aside}<p>The library that was here is now <span class="path">{done.aside}</span></p>{/if}
      <button class="button primary" onclick={close} {@attach (button) => button.focus()}>Continue</button>
    {:else}
      <p class="quiet">
        A backup takes the place of your library. The present one is not overwritten: it is kept beside it,
        under another name.
      </p>
      {#each backups ?? [] as { path, madeAt }, at (path)}
        <div class="row">
          <span class="spring" id="backup-{at}">{when.format(madeAt)}</span>
          <button
            class={['button', at === 0 && upkeep.isDamaged ? 'primary' : 'soft']}
            aria-describedby="backup-{at}"
            disabled={isBusy}
            onclick={() => restore(path)}
          >
            Restore
          </button>
        </div>
      {:else}
        {#if backups}<p>There is no automatic backup yet.</p>{/if}
      {/each}
      {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
      <div class="row">
        <button class="button soft" disabled={isBusy} onclick={choose}>Choose a file…</button>
        {#if upkeep.isDamaged}
          <button class="button" disabled={isBusy} onclick={() => restore()}>Start an empty library</button>
        {/if}
      </div>
    {/if}
  </div>
</Dialog>

<style>
  .stack {
    gap: var(--gap);
    width: 460px;
  }
  .path {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
