<!-- How the pixels of a print or a film are drawn. -->
<script lang="ts">
  import { isVideo, type ExportOptions, type ExportPlan } from '../../engine/api/exports.ts'
  import Choice from '../components/Choice.svelte'

  let { options = $bindable(), plan }: { options: ExportOptions; plan: ExportPlan } = $props()

  const SMOOTHING = [
    { label: 'Draft', value: 1 },
    { label: 'Fine', value: 2 },
    { label: 'Finest', value: 4 },
  ]
  const DEPTHS = [8 as const, 16 as const].map((value) => ({ label: `${value} bits`, value }))
  const isLossless = $derived(options.format !== 'jpg' && !isVideo(options))
</script>

<div class="pair">
  <Choice
    label="Smoothing"
    options={SMOOTHING}
    value={options.samples}
    onchange={(samples) => (options.samples = samples)}
  />
  {#if isLossless}
    <Choice
      label="Colour"
      options={DEPTHS}
      value={options.depth}
      onchange={(depth) => (options.depth = depth)}
    />
  {/if}
</div>
{#if isLossless && options.depth === 8}
  <label class="row">
    <input type="checkbox" bind:checked={options.dither} /> Hide the steps in gradients (dither)
  </label>
{/if}
{#if isLossless && plan.kinds.some((kind) => kind === 'drawing' || kind === 'mesh')}
  <label class="row">
    <input type="checkbox" bind:checked={options.transparent} /> Transparent background
  </label>
{/if}
{#if plan.kinds.includes('mesh')}
  <label class="row">
    <input type="checkbox" bind:checked={options.lit} /> Studio lighting, as on screen
  </label>
{/if}

<style>
  .pair {
    display: grid;
    grid-auto-flow: column;
    gap: 8px;
  }
</style>
