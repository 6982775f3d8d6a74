<!-- The best work that a run has found in each niche. -->
<script lang="ts">
  import type { AxisInfo, RunView } from '../../engine/api/autopilot.ts'
  import { stepOf } from '../keys.ts'
  import Still from '../presenters/Still.svelte'
  import { session } from '../session.svelte.ts'

  const { map, axes, aspect }: { map: NonNullable<RunView['map']>; axes: AxisInfo[]; aspect: number } =
    $props()

  const [GAP, LABEL] = [4, 28]
  let space = $state.raw(new DOMRectReadOnly())
  const room = (length: number): number => (length - LABEL) / map.length - GAP
  const width = $derived(Math.max(0, Math.floor(Math.min(room(space.width), room(space.height) * aspect))))
  const height = $derived(Math.floor(width / aspect))

  const cells = $derived(map.toReversed().flat())
  /** The map is one stop for Tab, and the arrows pass over its empty niches. */
  let current = $state(-1)
  const stop = $derived(cells[current] ? current : cells.findIndex(Boolean))
  let main: HTMLElement

  function move(event: KeyboardEvent, from: number): void {
    const step = stepOf(event, map.length)
    if (!step) return
    let to = from + step
    while (cells[to] === null) to += step
    main.querySelector<HTMLElement>(`[data-place="${to}"]`)?.focus()
  }
</script>

{#snippet axis({ label, ends }: AxisInfo, direction: string)}
  <p class="row quiet {direction}"><span>{ends[0]}</span><strong>{label}</strong><span>{ends[1]}</span></p>
{/snippet}

<main bind:this={main} aria-label="Map" bind:contentRect={space}>
  <div class="map" style:grid-template="auto {LABEL}px / {LABEL}px auto">
    {@render axis(axes[1], 'up')}
    <div class="cells" style:gap="{GAP}px" style:grid-template-columns="repeat({map.length}, {width}px)">
      {#each cells as cell, at (at)}
        {#if cell}
          {const point = (): unknown =>
            (session.pointed = session.mapped!.findIndex(({ work }) => work === cell.work))}
          <button
            aria-label="Niche {(at % map.length) + 1} in {axes[0].label}, {map.length -
              Math.floor(at / map.length)} in {axes[1].label}"
            data-place={at}
            tabindex={at === stop ? 0 : -1}
            onkeydown={(event) => move(event, at)}
            onclick={() => (session.enlarged = cell.work)}
            onpointerenter={point}
            onfocus={() => ((current = at), point())}
          >
            <Still work={cell.work} {width} {height} minor />
          </button>
        {:else}
          <div class="empty" style:height="{height}px"></div>
        {/if}
      {/each}
    </div>
    {@render axis(axes[0], 'across')}
  </div>
</main>

<style>
  main {
    position: relative;
    flex: 1;
    margin: 6px 18px 0;
  }
  .map {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }
  .cells {
    display: grid;
  }
  button,
  .empty {
    border-radius: 4px;
  }
  button:hover {
    outline: 2px solid var(--accent);
  }
  .empty {
    background: var(--raised);
  }
  p {
    justify-content: space-between;
  }
  strong {
    color: var(--text);
    font-weight: 500;
  }
  .up {
    writing-mode: sideways-lr;
  }
  .across {
    grid-column: 2;
  }
</style>
