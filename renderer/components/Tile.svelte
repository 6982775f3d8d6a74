<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Heart from '@lucide/svelte/icons/heart'
  import Maximize from '@lucide/svelte/icons/maximize-2'
  import type { Grid, Size } from '../../engine/api.ts'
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
  const { work, isPicked, isParent, isKept } = $derived(tile)

  const role = $derived(session.grid?.generation.cause === 'autopilot' ? 'Best' : 'Parent')
  const isForm = $derived(session.species?.kind === 'mesh')
  const isMusic = $derived(session.species?.kind === 'score')
  /** Relatives' rolls look alike, and hearing each is slow, so a child says what is new in it. */
  const change = $derived(
    isParent || ['founder', 'opened'].includes(tile.variation)
      ? undefined
      : [...new Set(tile.variation.split(', '))].join(', '),
  )
  const attended = $derived(session.pointed === place && !session.enlarged && !session.exporting)

  /** A press that travels farther than this, in pixels, turns the forms and picks nothing. */
  const SLACK = 6
  let held = $state.raw<PointerEvent>()
  let dragged = false

  function press(event: PointerEvent): void {
    dragged = false
    if (isForm && event.button === 0) held = event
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
    if (dragged && detail > 0) return
    if (detail < 2) session.togglePick(work)
    else if (detail === 2) session.breedFrom(work)
  }
</script>

<svelte:window onpointerup={() => (held = undefined)} onpointercancel={() => (held = undefined)} />

<div
  class={['tile', { picked: isPicked, music: isMusic }]}
  role="group"
  onpointermove={() => (session.pointed = place)}
  onpointerenter={() => (session.pointed = place)}
  onpointerleave={({ pointerType }) => pointerType !== 'touch' && leave()}
  onfocusin={() => (session.pointed = place)}
  onfocusout={({ currentTarget }) => !currentTarget.matches(':hover') && document.hasFocus() && leave()}
>
  <button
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
    {#if isMusic}<Playhead {work} {width} {change} />{/if}
    {#if animated && attended}<Moving {work} {width} {height} />{/if}
  </button>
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
