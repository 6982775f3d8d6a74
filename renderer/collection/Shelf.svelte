<!-- Kept works in rows. Only the rows in view exist. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte'
  import type { SvelteMap } from 'svelte/reactivity'
  import type { KeptCard } from '../../engine/api/collection.ts'
  import { carrying } from '../carrying.svelte.ts'
  import { ask } from '../engine.ts'
  import { within } from '../framing.ts'
  import { history } from '../history.svelte.ts'
  import { stepOf } from '../keys.ts'
  import { report } from '../notices.svelte.ts'
  import Thumb from '../presenters/Thumb.svelte'
  import * as projects from '../projects.ts'
  import { session } from '../session.svelte.ts'

  const { works, cards }: { works: number[]; cards: SvelteMap<number, KeptCard> } = $props()

  const [SIDE, LEAST_SIDE, GAP, CAPTION] = [164, 146, 16, 26]

  let scroller: HTMLElement
  let space = $state.raw(new DOMRectReadOnly())
  let top = $state(0)
  /** Where the keyboard is, and where a range starts. */
  let cursor = $state(0)
  let anchor = 0

  // Pictures shrink a little to fit one more in a row. They are still drawn at one size, which the cache holds.
  const columns = $derived(Math.max(1, Math.floor((space.width + GAP) / (LEAST_SIDE + GAP))))
  const side = $derived(within(Math.floor((space.width + GAP) / columns) - GAP, LEAST_SIDE, SIDE))
  const row = $derived(side + CAPTION + GAP)
  const first = $derived(Math.max(0, Math.floor(top / row) - 1) * columns)
  const seen = $derived(works.slice(first, first + (Math.ceil(space.height / row) + 3) * columns))
  const chosen = $derived(new Set(session.selected))

  $effect(() => {
    void history.changes
    ask('keptCards', { works: seen }, getAbortSignal()).then((found) => {
      for (const card of found) cards.set(card.work, card)
    }, report)
  })

  function select(at: number, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    const work = works[(cursor = at)]
    if (shiftKey) return void (session.selected = works.slice(Math.min(anchor, at), Math.max(anchor, at) + 1))
    anchor = at
    const others = ctrlKey || metaKey ? session.selected.filter((each) => each !== work) : []
    session.selected = (ctrlKey || metaKey) && chosen.has(work) ? others : [...others, work]
  }

  function handleKey(event: KeyboardEvent): void {
    const step = stepOf(event, columns)
    const at = step && chosen.size > 0 ? cursor + step : cursor
    if (!works[at]) return
    if (event.key === 'a' && (event.ctrlKey || event.metaKey)) {
      event.preventDefault()
      session.selected = works
    }
    if (event.key === 'Enter') session.enlarged = works[at]
    if (!step) return
    event.preventDefault()
    select(at, event)
    const y = Math.floor(at / columns) * row
    scroller.scrollTop = Math.max(y + row - space.height, Math.min(y, scroller.scrollTop))
  }

  function carry(event: PointerEvent & { currentTarget: Element }, work: number): void {
    const canvas = event.currentTarget.querySelector('canvas')!
    carrying.press(event, {
      work,
      canvas,
      isLeaving: true,
      ondrop: (project) => projects.bring(work, project),
    })
  }
</script>

<div
  bind:this={scroller}
  bind:contentRect={space}
  class="spring scroller"
  role="listbox"
  tabindex="0"
  aria-label="Kept works"
  aria-multiselectable="true"
  aria-activedescendant={chosen.size > 0 ? `kept-${works[cursor]}` : undefined}
  onscroll={() => (top = scroller.scrollTop)}
  onkeydown={handleKey}
>
  <div class="rows" style:height="{Math.ceil(works.length / columns) * row}px">
    {#each seen as work, offset (work)}
      {const at = $derived(first + offset)}
      {const card = $derived(cards.get(work))}
      <!-- svelte-ignore a11y_click_events_have_key_events (the list handles the keys) -->
      <div
        id="kept-{work}"
        class="kept"
        role="option"
        tabindex="-1"
        aria-selected={chosen.has(work)}
        style:width="{side}px"
        style:translate="{(at % columns) * (side + GAP)}px {Math.floor(at / columns) * row}px"
        onclick={(event) => carrying.hasMoved || select(at, event)}
        ondblclick={() => (session.enlarged = work)}
        onpointerdown={(event) => carry(event, work)}
      >
        <div class="picture" style:zoom={side / SIDE}><Thumb {work} width={SIDE} height={SIDE} /></div>
        <div class="row caption">
          <span class="spring clipped">{card?.title}</span>
          {#if card?.stars}<span class="quiet" role="img" aria-label="{card.stars} stars">
              ★ {card.stars}
            </span>{/if}
        </div>
      </div>
    {/each}
  </div>
</div>

<style>
  .scroller {
    padding: 8px 10px 0 20px;
    overflow-y: auto;
    scrollbar-gutter: stable;
    outline-color: var(--quiet);
    outline-offset: -2px;
  }
  .rows {
    position: relative;
  }
  .kept {
    position: absolute;
    outline: none;
    cursor: pointer;
    touch-action: pan-y;
  }
  .picture {
    border-radius: 4px;
  }
  [aria-selected='true'] .picture {
    box-shadow:
      0 0 0 2px var(--ground),
      0 0 0 5px var(--accent);
  }
  .caption {
    margin-top: 7px;
    font-size: 12.5px;
  }
</style>
