<!-- One work in the staff panel. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin'
  import type { Resident } from '../../engine/api/gallery.ts'
  import { counted } from '../../engine/api/words.ts'
  import StaffPicture from './StaffPicture.svelte'

  const { resident, onpin, onban }: { resident: Resident; onpin?: () => void; onban: () => void } = $props()
  const { work, title, visits, seconds, isPinned, isOnWall } = $derived(resident)

  const SIDE = 142
</script>

<div class="stack work" role="group" aria-label={title} style:width="{SIDE}px">
  <StaffPicture {work} side={SIDE} />
  {#if isOnWall}<span>On now</span>{/if}
  <h3>{title}</h3>
  <p class="quiet spring">
    {visits ? `${counted(visits, 'visit')}, ${Math.round(seconds)} s each` : 'No visits yet'}
  </p>
  <div class="row">
    {#if onpin}
      <button class="button" aria-pressed={isPinned} title="Keep it on the wall" onclick={onpin}>
        <Pin fill={isPinned ? 'currentColor' : 'none'} /> Pin
      </button>
    {/if}
    <button class="button" onclick={onban}>Ban…</button>
  </div>
</div>

<style>
  .work {
    position: relative;
    gap: 0;
  }
  h3 {
    margin-top: 6px;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  .row {
    margin-top: 4px;
  }
  span {
    position: absolute;
    margin: 6px;
    padding: 2px 8px;
    border-radius: 10px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 11.5px;
    font-weight: 500;
  }
</style>
