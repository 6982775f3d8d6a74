<!-- How the show is doing, and the few things that staff can do to it. -->
<script lang="ts">
  import type { Upkeep } from '../../electron/bridge.ts'
  import type { Resident, ShowReport } from '../../engine/api/gallery.ts'
  import Notices from '../components/Notices.svelte'
  import { ask, bridge } from '../engine.ts'
  import { notices, report } from '../notices.svelte.ts'
  import { poll } from '../polling.ts'
  import Confirm from './Confirm.svelte'
  import { magnification } from './magnification.ts'
  import { openModal } from './modal.ts'
  import StaffHealth from './StaffHealth.svelte'
  import StaffPicture from './StaffPicture.svelte'
  import StaffWork from './StaffWork.svelte'
  import { walkTest } from './walk-test.svelte.ts'

  const { onclose }: { onclose: () => void } = $props()

  let latest = $state.raw<ShowReport & Upkeep>()
  let day = $state('')
  let saved = $state.raw<string[]>([])
  let banning = $state.raw<Resident>()
  let question = $state<'quit' | 'return'>()

  const refresh = async (): Promise<unknown> =>
    (latest = { ...(await ask('showReport', {})), ...(await bridge.upkeep()) })
  $effect(() => poll(refresh, 2000, report))

  const nameOf = (day: string): string =>
    new Date(`${day}T12:00`).toLocaleDateString(undefined, { dateStyle: 'full' })
  const act = (deed: Promise<unknown>, text?: string): Promise<unknown> =>
    notices
      .during('One moment…', deed)
      .then(() => text && notices.show({ text }))
      .then(refresh)
      .catch(report)
  const saving = (files: Promise<string | string[]>): Promise<unknown> =>
    act(files.then((paths) => (saved = [paths].flat())))
  const answered = (): unknown => (banning = question = undefined)
</script>

{#snippet shelf(name: string, works: Resident[], canPin: boolean)}
  <section aria-label={name}>
    <h2>{name}</h2>
    <div class="shelf">
      {#each works as resident (resident.work)}
        <StaffWork
          {resident}
          onpin={canPin ? () => act(ask('pinWork', { work: resident.work })) : undefined}
          onban={() => (banning = resident)}
        />
      {:else}
        <p class="quiet">Nobody has been counted yet today.</p>
      {/each}
    </div>
  </section>
{/snippet}

<dialog aria-label="Staff panel" tabindex="-1" style:zoom={magnification()} {onclose} {@attach openModal}>
  <header class="row">
    <h1 class="spring">Staff panel</h1>
    <button class="button" onclick={() => (question = 'quit')}>Quit the show…</button>
    <button class="button soft" onclick={() => (onclose(), walkTest.begin())}>Walk test</button>
    <button class="button primary" onclick={onclose}>Back to the show</button>
  </header>
  <div class="page">
    {#if latest}
      <StaffHealth {latest} />
      <div>
        <div class="row actions">
          <select aria-label="An earlier day" bind:value={day}>
            <option value="">An earlier day…</option>
            {#each latest.days as each (each)}<option value={each}>{nameOf(each)}</option>{/each}
          </select>
          <button class="button soft" disabled={!day} onclick={() => (question = 'return')}>
            Return to that morning…
          </button>
          <span class="spring"></span>
          <button class="button soft" onclick={() => saving(ask('saveVisits', {}))}>Export CSV</button>
          <button class="button soft" onclick={() => saving(ask('saveBundle', {}))}>
            Pack for the artist
          </button>
        </div>
        <div class="saved" role="status">
          {#each saved as path (path)}<p>Saved {path}</p>{/each}
        </div>
      </div>
      {#each latest.herds as { name, works } (name)}{@render shelf(name, works, true)}{/each}
      {@render shelf('Today’s favourites', latest.favourites, false)}
    {/if}
  </div>
  <Notices />

  {#if banning}
    {const { work, title } = $derived(banning)}
    <Confirm
      title="Ban this work?"
      yes="Ban it"
      onyes={() => act(ask('banWork', { work }), `${title} will not be shown again`)}
      onclose={answered}
    >
      <div class="row banned">
        <StaffPicture {work} side={142} />
        <p>
          <strong>{title}</strong> and all that was bred from it will never be shown again. This cannot be undone.
        </p>
      </div>
    </Confirm>
  {:else if question === 'return'}
    <Confirm
      title="Return to that morning?"
      yes="Return"
      onyes={() => act(ask('returnToDay', { day }), 'The works of that morning are back')}
      onclose={answered}
    >
      <p>The works of {nameOf(day)} take the place of these. Bans stand, and nothing is erased.</p>
    </Confirm>
  {:else if question === 'quit'}
    <Confirm title="Quit the show?" yes="Yes, stop the show" onyes={bridge.quitShow} onclose={answered}>
      <p>
        Nothing is lost.
        {latest?.startsAtLogin
          ? 'It starts again when the computer is next switched on.'
          : 'It stays off until someone starts it again.'}
      </p>
    </Confirm>
  {/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: auto;
    max-width: none;
    height: auto;
    max-height: none;
    padding: 0;
    border: 0;
    outline: none;
    background: var(--ground);
    color: inherit;
  }
  header,
  .page {
    padding-inline: max(24px, 50% - 620px);
    overflow-y: auto;
    scrollbar-gutter: stable;
  }
  header {
    flex: none;
    flex-wrap: wrap;
    padding-block: 18px;
  }
  .page {
    display: grid;
    gap: 22px;
    padding-bottom: 24px;
  }
  h1 {
    font-size: 24px;
    white-space: nowrap;
  }
  h2 {
    font-size: 15px;
  }
  .actions {
    flex-wrap: wrap;
  }
  select {
    width: auto;
  }
  .saved p {
    margin-top: 6px;
    overflow-wrap: anywhere;
    text-align: right;
  }
  .shelf {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    margin-top: 10px;
  }
  .banned {
    gap: 18px;
    overflow-wrap: anywhere;
  }
</style>
