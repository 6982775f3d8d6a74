<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Dices from '@lucide/svelte/icons/dices'
  import FastForward from '@lucide/svelte/icons/fast-forward'
  import Grip from '@lucide/svelte/icons/move'
  import Heart from '@lucide/svelte/icons/heart'
  import Lock from '@lucide/svelte/icons/lock'
  import Maximize from '@lucide/svelte/icons/maximize-2'
  import type { Grid, Size } from '../../engine/api.ts'
  import { carrying, SLACK } from '../carrying.svelte.ts'
  import { orbited } from '../framing.ts'
  import Form from '../presenters/Form.svelte'
  import Moving from '../presenters/Moving.svelte'
  import Playhead from '../presenters/Playhead.svelte'
  import Still from '../presenters/Still.svelte'
  import { session } from '../session.svelte.ts'

  interface Props extends Size {
    tile: Grid['tiles'][number]
    place: number
    animated: boolean
  }
  const { tile, place, width, height, animated }: Props = $props()
  const { work, isPicked, isParent, isKept, isLocked } = $derived(tile)

  const role = $derived(session.grid?.generation.cause === 'autopilot' ? 'Best' : 'Parent')
  const isForm = $derived(session.species?.kind === 'mesh')
  const isMusic = $derived(session.species?.kind === 'score')
  const hasParent = $derived(!['founder', 'opened'].includes(tile.variation))
  /** Relatives' rolls look alike, and hearing each is slow, so a child says what is new in it. */
  const change = $derived(
    isParent || !hasParent ? undefined : [...new Set(tile.variation.split(', '))].join(', '),
  )
  const attended = $derived(session.pointed === place && !session.enlarged && !session.exporting)

  /** A smaller tile has smaller buttons. */
  const ROOMY = 190

  let button: HTMLElement
  let held = $state.raw<PointerEvent>()
  let dragged = false

  function carry(event: PointerEvent): void {
    const ondrop = (mate: number): unknown => mate !== work && session.deal('breed', [work, mate])
    carrying.press(event, { work, canvas: button.querySelector('canvas')!, ondrop })
  }

  /** Dragging a form turns it, so forms are carried by their grip. */
  function press(event: PointerEvent): void {
    dragged = carrying.hasMoved = false
    if (!isForm) carry(event)
    else if (event.button === 0) held = event
  }

  function drag(event: PointerEvent): void {
    if (!held) return
    const [dx, dy] = [event.clientX - held.clientX, event.clientY - held.clientY]
    if (!dragged && Math.hypot(dx, dy) < SLACK) return
    ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
    ;[held, dragged] = [event, true]
    session.pose = orbited(session.pose, (2 * dx) / height, (2 * dy) / height)
  }

  function leave(): void {
    if (session.pointed === place) session.pointed = undefined
  }

  function click({ detail }: MouseEvent): void {
    if ((dragged || carrying.hasMoved) && detail > 0) return
    if (detail < 2) session.togglePick(work)
    else if (detail === 2) session.breedFrom(work)
  }
</script>

<svelte:window onpointerup={() => (held = undefined)} onpointercancel={() => (held = undefined)} />

<div
  class={[
    'tile',
    {
      picked: isPicked,
      music: isMusic,
      small: Math.min(width, height) < ROOMY,
      mate: carrying.target === work && carrying.ghost?.work !== work,
    },
  ]}
  data-drop={work}
  role="group"
  onpointermove={() => (session.pointed = place)}
  onpointerenter={() => (session.pointed = place)}
  onpointerleave={({ pointerType }) => pointerType !== 'touch' && leave()}
  onfocusin={() => (session.pointed = place)}
  onfocusout={({ currentTarget }) => !currentTarget.matches(':hover') && document.hasFocus() && leave()}
>
  <button
    bind:this={button}
    class="pick"
    aria-label="{isParent ? role : 'Work'} {place + 1}"
    aria-pressed={isPicked}
    onclick={click}
    onpointerdown={press}
    onpointermove={drag}
  >
    {#if isForm}
      <Form
        {work}
        {width}
        {height}
        preview={tile.preview}
        framing={session.pose}
        turning={attended && !held}
        paused={session.busy}
      />
    {:else}
      <Still {work} {width} {height} preview={tile.preview} />
    {/if}
    {#if animated && attended}<Moving {work} {width} {height} />{/if}
  </button>
  {#if isMusic}<Playhead {work} {width} {change} />{/if}
  {#if isPicked}<span class="badge tick"><Check /></span>{/if}
  {#if isParent}<span class="badge parent">{role}</span>{/if}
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
  <div class="row tools steering">
    {#if isForm}
      <button
        class="badge grip"
        tabindex="-1"
        aria-label="Carry"
        title="Drag onto another to cross them"
        onpointerdown={carry}
      >
        <Grip />
      </button>
    {/if}
    {#if hasParent}
      <button
        class="badge"
        tabindex="-1"
        aria-label="Further this way"
        title="Further this way (W)"
        onclick={() => session.deal('further', [work])}
      >
        <FastForward />
      </button>
    {/if}
    {#if !isParent && !isLocked}
      <button
        class="badge"
        tabindex="-1"
        aria-label="Re-roll"
        title="Re-roll this tile (R)"
        onclick={() => session.reroll(work)}
      >
        <Dices />
      </button>
    {/if}
    <button
      class="badge"
      tabindex="-1"
      aria-label="Lock"
      title="Lock this tile (H)"
      aria-pressed={!!isLocked}
      onclick={() => session.toggleLock(work)}
    >
      <Lock />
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
    touch-action: none;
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
  .music .parent {
    inset: auto 0 14% auto;
  }
  .tools {
    inset: 0 0 auto auto;
  }
  .steering {
    inset: auto 0 0 auto;
  }
  .music .steering {
    inset: auto auto 14% 0;
    flex-direction: row-reverse;
  }
  .small .badge {
    min-width: 21px;
    height: 21px;
  }
  .small .badge :global(.lucide) {
    width: 12px;
    height: 12px;
  }
  .small :is(.tick, .parent, .tools) {
    gap: 2px;
    margin: 3px;
  }
  .small:hover .parent {
    display: none;
  }
  .grip {
    cursor: grab;
    touch-action: none;
  }
  .mate .pick {
    outline: 3px dashed var(--accent);
    outline-offset: 2px;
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
