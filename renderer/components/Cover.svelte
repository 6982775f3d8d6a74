<!-- Three works that stand for a project or a show. -->
<script lang="ts" module>
  const [LARGE, SMALL] = [195, 96]
  export const COVER_WIDTH = LARGE + SMALL + 3
</script>

<script lang="ts">
  import Thumb from '../presenters/Thumb.svelte'
  import WhenSeen from './WhenSeen.svelte'

  const { works }: { works: number[] } = $props()
</script>

<div class="lifts">
  <WhenSeen width={COVER_WIDTH} height={LARGE}>
    {#each works as work, at (work)}<Thumb
        {work}
        width={at ? SMALL : LARGE}
        height={at ? SMALL : LARGE}
      />{/each}
  </WhenSeen>
</div>

<style>
  div {
    background: var(--well);
  }
</style>
