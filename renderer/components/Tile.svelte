<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import { prefersReducedMotion } from 'svelte/motion'
  import type { Grid, Size } from '../../engine/api.ts'
  import { carrying, SLACK } from '../carrying.svelte.ts'
  import { orbited } from '../framing.ts'
  import Form from '../presenters/Form.svelte'
  import Moving from '../presenters/Moving.svelte'
  import Playhead from '../presenters/Playhead.svelte'
  import Still from '../presenters/Still.svelte'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'
  import TileTools from './TileTools.svelte'

  interface Props extends Size {
    tile: Grid['tiles'][number]
    place: number
    animated: boolean
    /** The grid is one stop for Tab, at this tile. */
    isCurrent: boolean
    oncurrent: () => void
  }
  const { tile, place, width, height, animated, isCurrent, oncurrent }: Props = $props()
  const { work, isPicked, isParent, isKept, isLocked } = $derived(tile)

  const role = $derived(session.grid?.generation.cause === 'autopilot' ? 'Best' : 'Parent')
  const isForm = $derived(session.species?.kind === 'mesh')
  const isMusic = $derived(session.species?.kind === 'score')
  const hasParent = $derived(!['founder', 'opened'].includes(tile.variation))
  /** Relatives' rolls look alike, and hearing each is slow, so a child says what is new in it. */
  const change = $derived(
    isParent || !hasParent ? undefined : [...new Set(tile.variation.split(', '))].join(', '),
  )
  const standing = $derived(
    [isKept && 'kept', isLocked && 'locked', isMusic && change].filter(Boolean).join(', '),
  )
  const attended = $derived(session.pointed === place && !session.enlarged && !session.exporting)

  /** A smaller tile has smaller buttons. */
  const ROOMY = 190

  let button: HTMLElement
  let held = $state.raw<PointerEvent>()
  let dragged = false
  /** Whether the keyboard has brought the focus here. It outlasts the moment between one button and the next. */
  let isKeyed = $state(false)

  function carry(event: PointerEvent): void {
    const ondrop = (mate: number): unknown => mate !== work && breeding.deal('breed', [work, mate])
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

  function arrive({ target }: FocusEvent): void {
    session.pointed = place
    isKeyed = (target as Element).matches(':focus-visible')
    oncurrent()
  }

  function depart({ currentTarget: own, relatedTarget }: FocusEvent & { currentTarget: Element }): void {
    if (own.contains(relatedTarget as Node | null) || !document.hasFocus()) return
    isKeyed = false
    if (!own.matches(':hover')) leave()
  }

  function click({ detail }: MouseEvent): void {
    if ((dragged || carrying.hasMoved) && detail > 0) return
    if (detail < 2) breeding.togglePick(work)
    else if (detail === 2) breeding.breedFrom(work)
  }
</script>

<svelte:window onpointerup={() => (held = undefined)} onpointercancel={() => (held = undefined)} />

<div
  class={[
    'tile',
    {
      picked: isPicked,
      keyed: isKeyed,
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
  onfocusin={arrive}
  onfocusout={depart}
>
  <button
    bind:this={button}
    class="pick"
    aria-label="{isParent ? role : 'Work'} {place + 1}"
    {...{ 'aria-description': standing }}
    aria-pressed={isPicked}
    tabindex={isCurrent ? 0 : -1}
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
    {#if animated && attended && !prefersReducedMotion.current}<Moving {work} {width} {height} />{/if}
  </button>
  {#if isMusic}<Playhead {work} {width} {change} />{/if}
  {#if isPicked}<span class="badge tick"><Check /></span>{/if}
  {#if isParent}<span class="badge parent">{role}</span>{/if}
  <TileTools {tile} {hasParent} {isCurrent} oncarry={isForm ? carry : undefined} />
</div>

<style>
  .tile {
    --badge: 30px;
    --margin: 8px;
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
  .tile :global(.badge) {
    display: grid;
    place-items: center;
    min-width: var(--badge);
    height: var(--badge);
    border-radius: 15px;
    background: #111b;
    color: white;
  }
  .tick,
  .parent {
    position: absolute;
    margin: var(--margin);
    pointer-events: none;
  }
  .tile .tick {
    inset: 0 auto auto 0;
    background: var(--accent);
    color: var(--on-accent);
  }
  .tile .parent {
    inset: auto auto 0 0;
    height: 22px;
    padding: 0 9px;
    font-size: 11.5px;
    font-weight: 500;
  }
  .music .parent {
    inset: auto 0 14% auto;
  }
  .small {
    --badge: 21px;
    --margin: 3px;
  }
  .small :global(.lucide) {
    width: 12px;
    height: 12px;
  }
  .small:hover .parent {
    display: none;
  }
  .mate .pick {
    outline: 3px dashed var(--accent);
    outline-offset: 2px;
  }
</style>
