<!-- One work in the staff panel. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin'
  import type { Resident, ShowReport } from '../../engine/api/gallery.ts'
  import Still from '../presenters/Still.svelte'

  const {
    work,
    title,
    visits,
    seconds,
    isPinned,
    isOnWall,
    onpin,
    onban,
  }: ShowReport['favourites'][number] & Partial<Resident> & { onpin?: () => void; onban: () => void } =
    $props()

  const SIDE = 142
  let isSure = $state(false)
</script>

<div class="stack work" role="group" aria-label={title} style:width="{SIDE}px">
  <Still {work} width={SIDE} height={SIDE} minor />
  {#if isOnWall}<span>On the wall</span>{/if}
  <p class="quiet clipped" {title}>
    {visits ? `${visits} ${visits > 1 ? 'visits' : 'visit'}, ${Math.round(seconds)} s each` : 'No visits yet'}
  </p>
  {#if isSure}
    <div class="row">
      <button class="button soft fault" onclick={onban}>Ban it</button>
      <button class="button" onclick={() => (isSure = false)}>Cancel</button>
    </div>
  {:else}
    <div class="row">
      {#if onpin}<button class="button" aria-pressed={isPinned} title="Keep it on the wall" onclick={onpin}>
          <Pin fill={isPinned ? 'currentColor' : 'none'} /> Pin
        </button>{/if}
      <button class="button" title="Never show it or its descendants again" onclick={() => (isSure = true)}>
        Ban…
      </button>
    </div>
  {/if}
</div>

<style>
  .work {
    position: relative;
    gap: 4px;
    border-radius: 4px;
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
