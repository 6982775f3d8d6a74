<!-- Holds a place, and fills it only while it is in view, so a long shelf costs no more than a short one. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Size } from '../../engine/api.ts'

  const { width, height, children }: Size & { children: Snippet } = $props()
  let seen = $state(false)

  function watch(element: Element): () => void {
    const observer = new IntersectionObserver((entries) => (seen = entries.at(-1)!.isIntersecting))
    observer.observe(element)
    return () => observer.disconnect()
  }
</script>

<div style:width="{width}px" style:height="{height}px" {@attach watch}>
  {#if seen}{@render children()}{/if}
</div>

<style>
  div {
    display: flex;
    flex-flow: column wrap;
    gap: 3px;
    overflow: hidden;
    border-radius: var(--radius);
  }
  div > :global(*) {
    border-radius: 0;
  }
</style>
