<!-- The parents that led to this grid. Each goes back to the grid where it was picked. -->
<script lang="ts">
  import type { Ancestor } from '../../engine/api.ts'
  import { isFocusMeant } from '../focus.ts'
  import { arrowOf } from '../keys.ts'
  import Still from '../presenters/Still.svelte'
  import * as breeding from '../breeding.ts'

  const { ancestors, aspect }: { ancestors: Ancestor[]; aspect: number } = $props()
  const HEIGHT = 38

  /** However long it grows, the strip is one stop for Tab, at its newest end. */
  function move(event: KeyboardEvent & { currentTarget: Element }): void {
    const [across] = arrowOf(event) ?? []
    if (!across || !isFocusMeant() || event.altKey || event.shiftKey) return
    event.stopPropagation()
    const next = event.currentTarget[across < 0 ? 'previousElementSibling' : 'nextElementSibling']
    ;(next as HTMLElement | null)?.focus()
  }
</script>

<nav
  class="spring"
  aria-label="Ancestors"
  onwheel={({ currentTarget, deltaY }) => (currentTarget.scrollLeft += deltaY)}
>
  <div class="row">
    {#each ancestors as { work, generation, number, judge }, at (work)}
      {const label = $derived(`Back to generation ${number}`)}
      <button
        aria-label={label}
        title={judge && judge !== 'artist' ? `${label}, chosen by ${judge}` : label}
        tabindex={at === ancestors.length - 1 ? 0 : -1}
        onkeydown={move}
        onclick={() => breeding.goTo(generation)}
      >
        <Still {work} width={Math.round(HEIGHT * aspect)} height={HEIGHT} minor />
      </button>
    {/each}
  </div>
</nav>

<style>
  /* Reversed, so that a long strip rests at its newest end. */
  nav {
    display: flex;
    flex-direction: row-reverse;
    min-width: 90px;
    padding: 4px;
    scroll-padding: 4px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  div {
    gap: 4px;
    margin-right: auto;
  }
  button {
    border-radius: 3px;
  }
  button:hover {
    outline: 2px solid var(--accent);
  }
</style>
