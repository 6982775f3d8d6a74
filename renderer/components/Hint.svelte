<!-- A newcomer gets one hint with each of a few grids, and never the same one again. -->
<script lang="ts">
  /** Keys are between stars. */
  const HINTS = [
    'Drag one tile onto another to cross them',
    'Like where a child is heading? Point at it and press *W*',
    'Press *K* to keep a work, and *C* for your collection',
    'Nothing is lost: *T* shows the whole family tree',
    'Press *?* for every shortcut',
  ]
  const props: { generation: number } = $props()
  const generation = $derived(props.generation)

  let hint = $state<string>()
  $effect(() => {
    void generation
    const count = Number(localStorage.hints ?? 0)
    hint = HINTS.at(count)
    if (count < HINTS.length) localStorage.hints = count + 1
  })
</script>

{#if hint}
  <p class="quiet clipped wide" role="note" title={hint.replaceAll('*', '')}>
    {#each hint.split('*') as part, at (at)}{#if at % 2}<kbd>{part}</kbd>{:else}{part}{/if}{/each}
  </p>
{/if}

<style>
  p {
    margin-right: 24px;
    padding: 4px 0;
  }
</style>
