<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Heart from '@lucide/svelte/icons/heart'
  import Maximize from '@lucide/svelte/icons/maximize-2'
  import type { Grid, Size } from '../../engine/api.ts'
  import Moving from '../presenters/Moving.svelte'
  import Still from '../presenters/Still.svelte'
  import { session } from '../session.svelte.ts'

  interface Props extends Size {
    tile: Grid['tiles'][number]
    place: number
    animated: boolean
  }
  const { tile, place, width, height, animated }: Props = $props()
  const { work, isPicked, isParent, isKept } = $derived(tile)

  function leave(): void {
    if (session.pointed === place) session.pointed = undefined
  }

  function click({ detail }: MouseEvent): void {
    if (detail < 2) session.togglePick(work)
    else if (detail === 2) session.breedFrom(work)
  }
</script>

<div
  class={['tile', { picked: isPicked }]}
  role="group"
  onpointermove={() => (session.pointed = place)}
  onpointerenter={() => (session.pointed = place)}
  onpointerleave={({ pointerType }) => pointerType !== 'touch' && leave()}
  onfocusin={() => (session.pointed = place)}
  onfocusout={({ currentTarget }) => !currentTarget.matches(':hover') && document.hasFocus() && leave()}
>
  <button
    class="pick"
    aria-label="{isParent ? 'Parent' : 'Work'} {place + 1}"
    aria-pressed={isPicked}
    onclick={click}
  >
    <Still {work} {width} {height} preview={tile.preview} />
    {#if animated && session.pointed === place && !session.enlarged}<Moving {work} {width} {height} />{/if}
  </button>
  {#if isPicked}<span class="badge tick"><Check /></span>{/if}
  {#if isParent}<span class="badge parent">Parent</span>{/if}
  <div class="row tools">
    <button
      class="badge"
      tabindex="-1"
      aria-label="Large view"
      title="Large view (L)"
      onclick={() => (session.enlarged = work)}
    >
      <Maximize />
    </button>
    <button
      class="badge"
      tabindex="-1"
      aria-label="Keep"
      title="Keep (K)"
      aria-pressed={isKept}
      onclick={() => session.toggleKeep(work)}
    >
      <Heart fill={isKept ? 'currentColor' : 'none'} />
    </button>
  </div>
</div>

<style>
  .tile {
    position: relative;
  }
  .pick {
    position: relative;
    display: block;
    border-radius: 4px;
  }
  .picked .pick {
    box-shadow:
      0 0 0 2px var(--ground),
      0 0 0 5px var(--accent);
  }
  .picked .pick:focus-visible {
    outline-offset: 5px;
  }
  .badge {
    display: grid;
    place-items: center;
    min-width: 30px;
    height: 30px;
    border-radius: 15px;
    background: #111b;
    color: white;
  }
  .tick,
  .parent,
  .tools {
    position: absolute;
    margin: 8px;
    pointer-events: none;
  }
  .tick {
    inset: 0 auto auto 0;
    background: var(--accent);
    color: var(--on-accent);
  }
  .parent {
    inset: auto auto 0 0;
    height: 22px;
    padding: 0 9px;
    font-size: 11.5px;
    font-weight: 500;
  }
  .tools {
    inset: 0 0 auto auto;
  }
  .tools button {
    visibility: hidden;
    pointer-events: auto;
  }
  .tile:hover .tools button,
  .tile:has(:focus-visible) .tools button,
  .tools [aria-pressed='true'] {
    visibility: visible;
  }
  .tools button:hover {
    background: #111;
  }
</style>
