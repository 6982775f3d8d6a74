<!-- How a piece of music is exported. -->
<script lang="ts">
  import { EXPORT_LIMITS, type ExportOptions, type ExportPlan } from '../../engine/api/exports.ts'
  import Choice from '../components/Choice.svelte'
  import Figure from './Figure.svelte'

  let { options = $bindable(), plan }: { options: ExportOptions; plan: ExportPlan } = $props()

  const ENDINGS = [
    { label: 'Seamless loop', value: false },
    { label: 'Repeat and ring out', value: true },
  ]
</script>

{#if options.format === 'mid'}
  <p class="quiet">The notes, with a track for each part, for a sequencer or a notation program.</p>
{:else}
  <p class="quiet">The sound itself, in stereo at 48 kHz and 24 bits.</p>
  <Choice
    label="Ending"
    options={ENDINGS}
    value={options.repeats !== undefined}
    onchange={(rings) => (options.repeats = rings ? 2 : undefined)}
  />
  {#if options.repeats !== undefined}
    <div class="row">
      <Figure label="Times through" range={[1, EXPORT_LIMITS.repeats]} whole bind:value={options.repeats} />
    </div>
  {/if}
  <label class="row">
    <input type="checkbox" bind:checked={options.stems} /> A file for each part (stems)
  </label>
{/if}
{#if plan.muted.length}<p class="quiet">Muted, and so left out: {plan.muted.join(', ')}.</p>{/if}
