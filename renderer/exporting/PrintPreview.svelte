<!-- A form just as it will print, with its size and volume. -->
<script lang="ts">
  import type { PrintPreview, Printing, Size } from '../../engine/api.ts'
  import { ask } from '../engine.ts'
  import { inDevicePixels } from '../layout.ts'
  import { wasCancelled } from '../notices.svelte.ts'
  import { paint } from '../presenters/canvas.ts'

  interface Props {
    work: number
    printing?: Printing
    room: Size
    fault?: string
  }
  let { work, printing, room, fault = $bindable() }: Props = $props()

  /** Casting takes a second or two, so it waits for typing to pause. */
  const PAUSE_MS = 300

  let canvas: HTMLCanvasElement
  let made = $state.raw<PrintPreview>()

  const size = $derived({ width: room.width + 32, height: room.height + 32 })
  // As text, so that only a real change casts it again.
  const asked = $derived(
    printing && JSON.stringify({ work, ...printing, size: inDevicePixels(size, devicePixelRatio) }),
  )

  $effect(() => {
    if (!asked) return
    const stop = new AbortController()
    const timer = setTimeout(async () => {
      try {
        made = await ask('previewPrint', JSON.parse(asked), stop.signal)
        paint(canvas, made.image)
      } catch (error) {
        if (!wasCancelled(error)) fault = (error as Error).message
      }
    }, PAUSE_MS)
    return () => {
      clearTimeout(timer)
      stop.abort()
      made = fault = undefined
    }
  })
</script>

<figure class="stack" aria-label="The form as it will print">
  <canvas
    bind:this={canvas}
    width="1"
    height="1"
    style:height="{size.height}px"
    style:opacity={made ? 1 : 0.4}
  ></canvas>
  <figcaption class="row quiet" aria-live="polite">
    {#if made && printing}
      {const [wide, high, deep] = $derived(made.size.map((length) => Number(length.toFixed(1))))}
      {wide} × {deep} × {high} mm · {(made.volume / 1000).toFixed(1)} cm³
      {#if made.wall > printing.wall + 0.05}· walls {made.wall.toFixed(1)} mm{/if}
    {:else if printing && !fault}
      Joining and thickening…
    {/if}
  </figcaption>
</figure>

<style>
  canvas {
    width: 100%;
    border-radius: var(--radius);
    background: var(--well);
  }
  figcaption {
    height: 36px;
  }
</style>
