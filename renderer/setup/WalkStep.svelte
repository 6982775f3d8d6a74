<script lang="ts">
  import type { ShowPlan } from '../../engine/api/show.ts'
  import Stopwatch from '../components/Stopwatch.svelte'
  import { report } from '../notices.svelte.ts'
  import { sensePointer } from '../sensors/senses.ts'
  import { setup } from '../setup.svelte.ts'
  import { Calibration } from './calibration.svelte.ts'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()

  const calibration = new Calibration(() => plan)
  const { panels } = $derived(calibration.readings)
  const counted = $derived(panels.filter(({ visits }) => visits > 0).length)
</script>

<p class="quiet">Stand at each screen for a few seconds, then step away. Its time should be counted here.</p>
<div class="row watches">
  {#each panels as reading (reading.panel)}
    {const panel = $derived(reading.panel)}
    <div {@attach plan.sensors.pointer && sensePointer(panel)}><Stopwatch {reading} /></div>
  {/each}
</div>
<p role="status" class={{ fault: calibration.fault }}>
  {calibration.fault ?? `${counted} of ${panels.length} counted`}
</p>
<div class="row">
  <button class="button primary" onclick={() => setup.start(false).catch(report)}>Start the show</button>
  <button class="button soft" onclick={() => setup.start(true).catch(report)}>
    Start with the walk test on its screens
  </button>
</div>

<style>
  .watches {
    flex-wrap: wrap;
    gap: var(--gap);
  }
</style>
