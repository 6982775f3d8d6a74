<!-- Whether the show is well, and how busy it has been today. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import type { Upkeep } from '../../electron/bridge.ts'
  import type { ShowReport } from '../../engine/api/gallery.ts'
  import { counted } from '../../engine/api/words.ts'
  import Chart from '../components/Chart.svelte'

  const { latest }: { latest: ShowReport & Upkeep } = $props()
  const { faults, moment, isOpen, began, restarts, births, freeBytes, log, visitsByHour } = $derived(latest)
  const today = $derived(visitsByHour.reduce((sum, visits) => sum + visits, 0))
  const when = (time: number, dateStyle: 'full' | 'medium'): string =>
    new Date(time).toLocaleString(undefined, { dateStyle, timeStyle: 'short' })
</script>

<div class="cards">
  <section class="stack" aria-label="Health">
    {#each faults as fault (fault)}
      <p class="row fault"><TriangleAlert /> {fault}</p>
    {:else}
      <h2 class="row"><CircleCheck /> Everything is working</h2>
    {/each}
    <dl>
      <dt>Clock</dt>
      <dd>{when(moment, 'full')}, so the show is {isOpen ? 'open' : 'closed'}</dd>
      <dt>Started</dt>
      <dd>
        {when(began, 'medium')}{#if restarts}, and has mended itself {counted(restarts, 'time')}{/if}
      </dd>
      <dt>Births</dt>
      <dd>{births.toLocaleString()}</dd>
      <dt>Disk</dt>
      <dd>{(freeBytes / 2 ** 30).toFixed(1)} GB free</dd>
      <dt>Log</dt>
      <dd>{log}</dd>
    </dl>
  </section>
  <section class="chart">
    <Chart
      label="Visits each hour"
      bars
      xs={[...visitsByHour.keys()]}
      lines={[{ label: `${today} today`, values: visitsByHour }]}
    />
  </section>
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(320px, 1fr));
    gap: var(--gap);
  }
  section {
    padding: 18px 20px;
    border-radius: 12px;
    background: var(--raised);
  }
  section :global(.lucide) {
    flex: none;
  }
  h2 {
    color: var(--accent);
    font-size: 15px;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 14px;
  }
  dt {
    color: var(--quiet);
  }
  dl,
  p {
    overflow-wrap: anywhere;
  }
  .chart {
    display: flex;
    min-height: 170px;
  }
</style>
