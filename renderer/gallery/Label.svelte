<!-- The wall label. -->
<script lang="ts">
  import { innerHeight, innerWidth } from 'svelte/reactivity/window'
  import type { Hanging } from '../../engine/api/gallery.ts'
  import Still from '../presenters/Still.svelte'

  const { hanging }: { hanging: Hanging } = $props()
  const side = $derived(Math.round(Math.min(innerWidth.current!, innerHeight.current!) * 0.036))
</script>

<div class="label">
  <div class="words">
    <h1 class="clipped">{hanging.title}</h1>
    <p>{hanging.depth > 1 ? `Generation ${hanging.depth}` : 'First generation'}</p>
  </div>
  {#if hanging.ancestors.length > 0}
    <div class="ancestors" role="img" aria-label="Its ancestors">
      {#each hanging.ancestors.slice(-4) as { work } (work)}
        <Still {work} width={side} height={side} minor />
      {/each}
    </div>
  {/if}
</div>

<style>
  .label {
    position: absolute;
    inset: auto auto 2.4vmin 2.4vmin;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6em 1.4em;
    max-width: calc(100% - 4.8vmin);
    padding: 0.7em 1em;
    border-radius: 0.4em;
    background: #0c0c0cc8;
    font-size: max(12px, 1.45vmin);
    line-height: 1.35;
  }
  .words {
    min-width: 0;
  }
  p {
    color: #c4c4c0;
  }
  .ancestors {
    display: flex;
    gap: 0.25em;
    border-radius: 0.2em;
  }
</style>
