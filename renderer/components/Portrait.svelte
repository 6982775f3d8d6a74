<!-- A work at the head of a side panel. It opens the large view. -->
<script lang="ts">
  import { layOutGrid } from '../layout.ts'
  import Thumb from '../presenters/Thumb.svelte'
  import { session } from '../session.svelte.ts'

  const { work, aspect, height = 268 }: { work: number; aspect: number; height?: number } = $props()
  const size = $derived(layOutGrid({ width: 268, height }, 1, aspect, 0))
</script>

<button aria-label="Large view" title="Large view (Enter)" onclick={() => (session.enlarged = work)}>
  <Thumb {work} width={size.width} height={size.height} />
</button>

<style>
  button {
    flex: none;
    align-self: center;
    border-radius: var(--radius);
  }
</style>
