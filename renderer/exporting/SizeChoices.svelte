<!-- A width and a height, in any of some units. -->
<script lang="ts">
  import Turn from '@lucide/svelte/icons/arrow-left-right'
  import { EXPORT_LIMITS, MILLIMETRES, type ExportOptions, type Unit } from '../../engine/api/exports.ts'
  import Figure from './Figure.svelte'

  let { options = $bindable(), units }: { options: ExportOptions; units: Unit[] } = $props()

  const NAMES: Record<Unit, string> = { px: 'pixels', mm: 'mm', cm: 'cm', in: 'inches' }
  const size = $derived(options.size!)
  const whole = $derived(size.unit === 'px')
  const range = $derived([whole ? 1 : 0.01, EXPORT_LIMITS.side] as const)

  function convert(unit: Unit): void {
    const lengthOf = (each: Unit): number =>
      each === 'px' ? MILLIMETRES.in / options.dpi : MILLIMETRES[each]
    const side = (length: number): number =>
      Number(((length * lengthOf(size.unit)) / lengthOf(unit)).toFixed(unit === 'px' ? 0 : 2))
    options.size = { width: side(size.width), height: side(size.height), unit }
  }
</script>

<div class="row">
  <Figure label="Width" {range} {whole} bind:value={options.size!.width} />
  <button
    type="button"
    class="button"
    aria-label="Swap the sides"
    title="Swap the sides"
    onclick={() => (options.size = { ...size, width: size.height, height: size.width })}
  >
    <Turn />
  </button>
  <Figure label="Height" {range} {whole} bind:value={options.size!.height} />
  {#if units.length > 1}
    <select aria-label="Unit" bind:value={() => size.unit, convert}>
      {#each new Set([...units, size.unit]) as unit (unit)}<option value={unit}>{NAMES[unit]}</option>{/each}
    </select>
  {/if}
</div>
<label class="row">
  <input type="checkbox" bind:checked={options.fit} /> Keep the work’s own shape, within this size
</label>

<style>
  div {
    align-items: end;
  }
  select {
    width: 88px;
  }
</style>
