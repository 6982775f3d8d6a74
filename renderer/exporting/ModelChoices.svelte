<!-- How a sculpture is exported as a model. -->
<script lang="ts">
  import { EXPORT_LIMITS, type ExportOptions } from '../../engine/api/exports.ts'
  import Figure from './Figure.svelte'

  let { options = $bindable() }: { options: ExportOptions } = $props()
  const isPrint = $derived(options.format !== 'glb')
</script>

<p class="quiet">
  {isPrint
    ? 'One closed solid, ready to print. Loose parts are joined and thin ones thickened.'
    : 'The form with its colours and material, for 3D programs and the web.'}
</p>
<div class="row">
  <Figure label="Height in mm" range={EXPORT_LIMITS.height} bind:value={options.height} />
  {#if isPrint}<Figure
      label="Thinnest wall in mm"
      range={EXPORT_LIMITS.wall}
      bind:value={options.wall}
    />{/if}
</div>
{#if isPrint}
  <label class="row"><input type="checkbox" bind:checked={options.foot} /> Stand it on a flat foot</label>
{/if}
