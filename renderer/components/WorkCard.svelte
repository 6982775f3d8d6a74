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
  <h3 {title}>{title}</h3>
  {#if about}<p class="quiet">{about}</p>{/if}
</button>

<style>
  button {
    align-self: start;
    border-radius: var(--radius);
    outline-offset: 5px;
    text-align: left;
  }
  h3 {
    max-height: 2lh;
    margin-top: 6px;
    overflow: hidden;
    font-size: 12.5px;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  p {
    font-size: 12px;
  }
</style>
