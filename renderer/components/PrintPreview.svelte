<!-- A form just as it will print, with its size and volume. -->
<script lang="ts">
  import type { PrintPreview, Printing } from '../../engine/api.ts'
  import { ask } from '../engine.ts'
  import { inDevicePixels } from '../layout.ts'
  import { wasCancelled } from '../notices.svelte.ts'
  import { paint } from '../presenters/canvas.ts'

  const { work, printing, side }: { work: number; printing: Printing; side: number } = $props()

  /** Casting takes a second or two, so it waits for typing to pause. */
  const PAUSE_MS = 300

  let canvas: HTMLCanvasElement
  let made = $state.raw<PrintPreview | Error>()

  $effect(() => {
    const request = {
      work,
      ...printing,
      size: inDevicePixels({ width: side, height: side }, devicePixelRatio),
    }
    const stop = new AbortController()
    const timer = setTimeout(async () => {
      try {
        made = await ask('previewPrint', request, stop.signal)
        paint(canvas, made.image)
      } catch (error) {
        if (!wasCancelled(error)) made = error as Error
      }
    }, PAUSE_MS)
    return () => {
      clearTimeout(timer)
      stop.abort()
      made = undefined
    }
  })
</script>

<figure class="stack" style:width="{side}px">
  <canvas bind:this={canvas} width="1" height="1" style:opacity={made && 'image' in made ? 1 : 0.4}></canvas>
  <figcaption aria-live="polite">
    {#if !made}
      <span class="quiet">Joining and thickening…</span>
    {:else if 'image' in made}
      {const [wide, high, deep] = $derived(made.size.map((length) => Number(length.toFixed(1))))}
      {wide} × {deep} × {high} mm · {(made.volume / 1000).toFixed(1)} cm³
      {#if made.wall > printing.wall + 0.05}<span class="quiet">· walls {made.wall.toFixed(1)} mm</span>{/if}
    {:else}
      <span class="fault">{made.message}</span>
    {/if}
  </figcaption>
</figure>

<style>
  canvas {
    width: 100%;
    border-radius: 4px;
    background: var(--well);
  }
</style>
