<script lang="ts">
  import type { Palette } from '../../engine/api.ts'

  const { palette }: { palette: Palette } = $props()
</script>

<div role="img" aria-label={palette.join(' ')}>
  {#each palette as colour, at (at)}<span style:background={colour}></span>{/each}
</div>

<style>
  div {
    display: flex;
    flex: auto;
    height: 34px;
    overflow: hidden;
    border-radius: 6px;
    outline: 1px solid var(--line);
  }
  span {
    flex: 1;
  }
</style>
