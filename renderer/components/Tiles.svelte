<!-- The grid, which fills the window. -->
<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import type { Grid } from '../../engine/api.ts'
  import { WHOLE } from '../../engine/phenotype/types.ts'
  import { catchFocus } from '../focus.ts'
  import { orbited } from '../framing.ts'
  import { arrowOf, isTyping, stepOf } from '../keys.ts'
  import { inDevicePixels, layOutGrid } from '../layout.ts'
  import { listening } from '../listening.svelte.ts'
  import { session } from '../session.svelte.ts'
  import Tile from './Tile.svelte'

  const { grid }: { grid: Grid } = $props()

  const GAP = 12
  let main: HTMLElement
  let current = $state(0)
  let space = $state.raw(new DOMRectReadOnly())
  const { columns, width, height } = $derived(
    layOutGrid(space, grid.tiles.length, grid.project.settings.aspect, GAP),
  )

  $effect(() => {
    session.tileSize = inDevicePixels({ width, height }, devicePixelRatio.current)
  })

  // The tile whose turn it is takes the focus, so that Enter picks it.
  $effect(() => {
    if (listening.isTouring) main.querySelectorAll<HTMLElement>('.pick')[listening.place]?.focus()
  })

  function moveFocus(event: KeyboardEvent): void {
    const step = stepOf(event, columns)
    const elsewhere =
      isTyping(event) ||
      main.closest('[inert]') ||
      (event.target as Element).closest('input, dialog, [popover]')
    if (event.key === '0' && !elsewhere && !session.enlarged) session.pose = WHOLE
    if (!step || event.altKey || elsewhere || session.enlarged) return
    event.preventDefault()
    if (event.shiftKey) {
      const [dx, dy] = arrowOf(event)!
      session.pose = orbited(session.pose, dx / 4, dy / 4)
      return
    }
    const buttons = [...main.querySelectorAll<HTMLElement>('.pick')]
    const at = buttons.findIndex((button) => button.parentElement!.contains(document.activeElement))
    buttons[at < 0 ? Math.min(current, buttons.length - 1) : at + step]?.focus()
  }
</script>

<svelte:window onkeydown={moveFocus} />

<main bind:this={main} bind:contentRect={space} aria-label="Works" tabindex="-1" {@attach catchFocus}>
  <div class="tiles" style:gap="{GAP}px" style:width="{columns * (width + GAP) - GAP}px">
    <!-- Keyed by place, so that canvases and the keyboard's focus outlast a generation. -->
    {#each grid.tiles as tile, at (at)}
      <Tile
        {tile}
        place={at}
        {width}
        {height}
        animated={grid.project.settings.animated}
        isCurrent={at === Math.min(current, grid.tiles.length - 1)}
        oncurrent={() => (current = at)}
      />
    {/each}
  </div>
</main>

<style>
  main {
    position: relative;
    flex: 1;
    margin: 6px 18px;
    outline: none;
  }
  .tiles {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    margin: auto;
  }
  /* Only a wait that can be felt shows. */
  :global([aria-busy='true']) .tiles {
    opacity: 0.5;
    transition: opacity 0s 0.6s;
  }
</style>
