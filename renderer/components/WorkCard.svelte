<!-- A work on a shelf, with its title. -->
<script lang="ts">
  import type { Subject } from '../../engine/api/collection.ts'
  import Thumb from '../presenters/Thumb.svelte'
  import WhenSeen from './WhenSeen.svelte'

  const { of, title, about, onclick }: { of: Subject; title: string; about?: string; onclick: () => void } =
    $props()
  const SIDE = 138
</script>

<button style:width="{SIDE}px" {onclick}>
  <div class="lifts">
    <WhenSeen width={SIDE} height={SIDE}><Thumb {...of} width={SIDE} height={SIDE} /></WhenSeen>
  </div>
  <h3 class="clipped" {title}>{title}</h3>
  {#if about}<p class="quiet">{about}</p>{/if}
</button>

<style>
  button {
    border-radius: var(--radius);
    outline-offset: 5px;
    text-align: left;
  }
  h3 {
    margin-top: 6px;
    font-weight: 500;
  }
  p {
    font-size: 12px;
  }
</style>
