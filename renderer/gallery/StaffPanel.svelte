<!-- How the show is doing, and the few things that staff can do to it. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import type { Upkeep } from '../../electron/bridge.ts'
  import type { ShowReport } from '../../engine/api/gallery.ts'
  import Chart from '../components/Chart.svelte'
  import Notices from '../components/Notices.svelte'
  import { ask, bridge } from '../engine.ts'
  import { notices, report } from '../notices.svelte.ts'
  import { poll } from '../polling.ts'
  import StaffWork from './StaffWork.svelte'

  const { onclose, onwalk }: { onclose: () => void; onwalk: () => void } = $props()

  let latest = $state.raw<ShowReport & Upkeep>()
  let day = $state('')
  let saved = $state.raw<string[]>([])
  let isQuitting = $state(false)
  const today = $derived(latest?.visitsByHour.reduce((sum, visits) => sum + visits, 0))
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

  const refresh = async (): Promise<unknown> =>
    (latest = { ...(await ask('showReport', {})), ...(await bridge.upkeep()) })
  $effect(() => poll(refresh, 2000, report))

  const act = (deed: Promise<unknown>, text?: string): Promise<unknown> =>
    deed
      .then(() => text && notices.show({ text }))
      .then(refresh)
      .catch(report)
  const saving = (files: Promise<string | string[]>): Promise<unknown> =>
    files.then((paths) => (saved = [paths].flat()), report)
  const ban = (work: number): unknown =>
    act(ask('banWork', { work }), 'It and its descendants will not be shown again')
</script>

<div class="staff" role="dialog" aria-label="Staff panel" tabindex="-1" {@attach (panel) => panel.focus()}>
  <header class="row">
    <h1 class="spring">Staff panel</h1>
    {#if isQuitting}
      <button class="button soft fault" onclick={bridge.quitShow}>Yes, stop the show</button>
      <button class="button" onclick={() => (isQuitting = false)}>Cancel</button>
    {:else}
      <button class="button" onclick={() => (isQuitting = true)}>Quit the show…</button>
    {/if}
    <button class="button soft" onclick={onwalk}>Walk test</button>
    <button class="button primary" onclick={onclose}>Back to the show</button>
  </header>
  {#if latest}
    <div class="cards">
      <section class="stack card" aria-label="Health">
        {#each latest.faults as fault (fault)}
          <p class="row fault"><TriangleAlert /> {fault}</p>
        {:else}
          <h2 class="row well"><CircleCheck /> Everything is working</h2>
        {/each}
        <p class="quiet">
          Running since {when.format(latest.began)}, with {latest.restarts}
          {latest.restarts === 1 ? 'part' : 'parts'} restarted.
          {latest.births.toLocaleString()} births so far. {(latest.freeBytes / 2 ** 30).toFixed(1)} GB of disk is
          free.
        </p>
        <p class="quiet path">The log is {latest.log}</p>
      </section>
      <section class="card chart">
        <Chart
          label="Visits each hour"
          bars
          xs={[...latest.visitsByHour.keys()]}
          lines={[{ label: `${today} today`, values: latest.visitsByHour }]}
        />
      </section>
    </div>
    <section aria-label="Today’s favourites">
      <h2>Today’s favourites</h2>
      <div class="shelf">
        {#each latest.favourites as each (each.work)}<StaffWork
            {...each}
            onban={() => ban(each.work)}
          />{:else}<p class="quiet">Nobody has been counted yet today.</p>{/each}
      </div>
    </section>
    {#each latest.herds as { name, works } (name)}
      <section aria-label={name}>
        <h2>{name}</h2>
        <div class="shelf">
          {#each works as each (each.work)}
            <StaffWork
              {...each}
              onpin={() => act(ask('pinWork', { work: each.work }))}
              onban={() => ban(each.work)}
            />
          {/each}
        </div>
      </section>
    {/each}
    <footer class="row">
      <select aria-label="An earlier day" bind:value={day}>
        <option value="">An earlier day…</option>
        {#each latest.days as each (each)}<option>{each}</option>{/each}
      </select>
      <button
        class="button soft"
        disabled={!day}
        onclick={() => act(ask('returnToDay', { day }), `The works of that morning are back`)}
      >
        Return to that morning
      </button>
      <span class="spring"></span>
      <button class="button soft" onclick={() => saving(ask('saveVisits', {}))}>Export CSV</button>
      <button class="button soft" onclick={() => saving(ask('saveBundle', {}))}>Pack for the artist</button>
    </footer>
    <div class="path" role="status">
      {#each saved as path (path)}<p>Saved {path}</p>{/each}
    </div>
  {/if}
</div>
<Notices />

<style>
  .staff {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: start;
    gap: 26px;
    padding: 24px max(24px, 50vw - 620px);
    overflow-y: auto;
    outline: none;
    background: var(--ground);
  }
  h1 {
    font-size: 24px;
  }
  h2 {
    font-size: 15px;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(320px, 1fr));
    gap: var(--gap);
  }
  .card {
    padding: 18px 20px;
    border-radius: 12px;
    background: var(--raised);
  }
  .card :global(.lucide) {
    flex: none;
  }
  .chart {
    display: flex;
    min-height: 170px;
  }
  .well {
    color: var(--accent);
  }
  .path {
    overflow-wrap: anywhere;
  }
  .shelf {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    margin-top: 10px;
  }
  footer {
    flex-wrap: wrap;
  }
  select {
    width: auto;
  }
</style>
