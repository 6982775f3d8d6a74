<!-- An export as it will come out: the whole of it, any spot pixel for pixel, or any moment of a film. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import ZoomIn from '@lucide/svelte/icons/zoom-in'
  import ZoomOut from '@lucide/svelte/icons/zoom-out'
  import { untrack } from 'svelte'
  import type { Answers, Layout, Request, Size } from '../../engine/api.ts'
  import { ask } from '../engine.ts'
  import { within } from '../framing.ts'
  import { arrowOf } from '../keys.ts'
  import { inDevicePixels } from '../layout.ts'
  import { wasCancelled } from '../notices.svelte.ts'

  interface Props {
    /** Nothing while the choices cannot be used, and then the last picture stays. */
    order?: Pick<Request<'previewExport'>, 'works' | 'options' | 'music'>
    /** Given for a print, which can be proofed. */
    print?: Layout
    caption: string
    room: Size
    fault?: string
  }
  let { order, print, caption, room, fault = $bindable() }: Props = $props()

  /** It waits for typing to pause. */
  const PAUSE_MS = 120

  let canvas: HTMLCanvasElement
  /** The whole picture, for the map that shows where the proof is. */
  let overview = $state.raw<ImageData>()
  let shown = $state.raw<
    Size & { film: Answers['previewExport']['film']; isProof: boolean; isFinished: boolean }
  >()
  let chosenSpot = $state.raw<{ x: number; y: number }>()
  const isLineage = $derived(!!order?.options.lineage)
  /** A lineage begins with a stranger, so it is shown at its end, which is the work in hand. */
  let moment = $derived(isLineage ? 1 : 0)
  let isPlaying = $state(false)
  let dragged = 0

  const spot = $derived(print && chosenSpot)
  const whole = $derived(
    print && { width: print.width + 2 * print.bleed, height: print.height + 2 * print.bleed },
  )
  const asked = $derived(order && JSON.stringify({ ...order, size: inDevicePixels(room, devicePixelRatio) }))
  let wake = (): void => {}

  function put(onto: HTMLCanvasElement, pixels: ImageData): void {
    Object.assign(onto, { width: pixels.width, height: pixels.height })
    onto.getContext('2d')!.putImageData(pixels, 0, 0)
  }

  async function draw(request: Request<'previewExport'>, signal: AbortSignal): Promise<void> {
    const { image, film } = await ask('previewExport', request, signal)
    const { width, height, data } = image
    const pixels = new ImageData(data, width, height)
    put(canvas, pixels)
    if (!request.spot) overview = pixels
    shown = {
      width,
      height,
      film,
      isProof: !!request.spot,
      isFinished: request.spot === spot && request.moment === moment,
    }
  }

  /** One drawing at a time, so that dragging shows as much as the engine can keep up with. */
  async function keepDrawn(request: Request<'previewExport'>, signal: AbortSignal): Promise<void> {
    // The studio's lights take a second or two to come on.
    if (request.options.lit && !shown)
      await draw({ ...request, options: { ...request.options, lit: false } }, signal)
    while (!signal.aborted) {
      const started = performance.now()
      await draw({ ...request, spot, moment }, signal)
      if (isPlaying && shown?.film) {
        await new Promise(requestAnimationFrame)
        moment = (moment + ((performance.now() - started) / 1000) * (shown.film.fps / shown.film.frames)) % 1
      } else if (shown?.isFinished) await new Promise<void>((resolve) => (wake = resolve))
    }
  }

  $effect(() => {
    if (!asked) return
    const stop = new AbortController()
    const timer = setTimeout(
      () =>
        keepDrawn(JSON.parse(asked), stop.signal).catch((error) => {
          if (!wasCancelled(error)) fault = error.message
        }),
      untrack(() => shown) ? PAUSE_MS : 0,
    )
    return () => {
      clearTimeout(timer)
      stop.abort()
      fault = undefined
    }
  })

  $effect(() => {
    void [asked, spot, moment, isPlaying]
    untrack(() => (shown &&= { ...shown, isFinished: false }))
    wake()
  })

  /** By screen pixels, and never so far that the proof would leave the picture. */
  function pan(across: number, down: number): void {
    if (!spot || !whole || !shown?.isProof) return
    const moved = (share: number, by: number, span: number, all: number): number =>
      within(share + (by * devicePixelRatio) / all, span / all / 2, 1 - span / all / 2)
    chosenSpot = {
      x: moved(spot.x, across, shown.width, whole.width),
      y: moved(spot.y, down, shown.height, whole.height),
    }
  }

  function onclick({ detail, offsetX, offsetY }: MouseEvent): void {
    const shareOf = (at: number, all: number): number => (detail ? within(at / all, 0, 1) : 0.5)
    if (detail && dragged > 4) return
    chosenSpot = spot
      ? undefined
      : { x: shareOf(offsetX, canvas.clientWidth), y: shareOf(offsetY, canvas.clientHeight) }
  }

  function onpointermove({ buttons, movementX, movementY }: PointerEvent): void {
    if (!buttons) return
    dragged += Math.hypot(movementX, movementY)
    pan(-movementX, -movementY)
  }

  function onkeydown(event: KeyboardEvent): void {
    const arrow = arrowOf(event)
    if (arrow) pan((arrow[0] * room.width) / 4, (arrow[1] * room.height) / 4)
  }
</script>

<figure class="stack">
  <div class="well" style:height="{room.height + 32}px">
    <button
      type="button"
      class={['sheet', { proof: spot, faded: fault || !order }]}
      aria-label={spot ? 'Proof; the arrow keys move it' : 'Preview'}
      disabled={!print}
      hidden={!shown}
      {onclick}
      {onkeydown}
      {onpointermove}
      onpointerdown={() => (dragged = 0)}
    >
      <canvas
        bind:this={canvas}
        data-finished={shown?.isFinished || !!fault || !order}
        style:width="{(shown?.width ?? 0) / devicePixelRatio}px"
      ></canvas>
      {#if print?.bleed && whole && !shown?.isProof}
        <span
          class="trim"
          style:inset="{(100 * print.bleed) / whole.height}% {(100 * print.bleed) / whole.width}%"
        ></span>
      {/if}
    </button>
    {#if spot && whole && shown?.isProof}
      <div
        class="map"
        style:aspect-ratio="{whole.width} / {whole.height}"
        style:width="{96 * Math.min(1, whole.width / whole.height)}px"
      >
        <canvas {@attach (map) => overview && put(map, overview)}></canvas>
        <span
          style:left="{100 * spot.x}%"
          style:top="{100 * spot.y}%"
          style:width="{(100 * shown.width) / whole.width}%"
          style:height="{(100 * shown.height) / whole.height}%"
        ></span>
      </div>
    {/if}
  </div>
  <figcaption class="row">
    {#if shown?.film && !fault}
      <button
        type="button"
        class="button"
        aria-label={isPlaying ? 'Pause the preview' : 'Play the preview'}
        onclick={() => (isPlaying = !isPlaying)}
      >
        {#if isPlaying}<Pause />{:else}<Play />{/if}
      </button>
      <input
        class="spring"
        type="range"
        aria-label="Moment"
        max="1"
        step="0.005"
        bind:value={moment}
        oninput={() => (isPlaying = false)}
      />
      <span class="quiet">{caption} · {Number((shown.film.frames / shown.film.fps).toFixed(1))} s</span>
    {:else}
      <span class="spring quiet">{spot ? 'Pixel for pixel. Drag to look around.' : caption}</span>
      {#if print}
        <button
          type="button"
          class="button"
          onclick={() => (chosenSpot = spot ? undefined : { x: 0.5, y: 0.5 })}
        >
          {#if spot}<ZoomOut /> Whole{:else}<ZoomIn /> Proof 1:1{/if}
        </button>
      {/if}
    {/if}
  </figcaption>
</figure>

<style>
  .well {
    position: relative;
    display: grid;
    place-items: center;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--well);
  }
  .sheet {
    position: relative;
    background: repeating-conic-gradient(#fff 0 25%, #ddd 0 50%) 0 0 / 16px 16px;
    box-shadow: 0 2px 12px #0004;
    opacity: 1;
    touch-action: none;
  }
  .sheet:enabled {
    cursor: zoom-in;
  }
  .sheet.proof {
    cursor: grab;
  }
  .sheet.faded {
    opacity: 0.35;
  }
  canvas {
    display: block;
  }
  .trim {
    position: absolute;
    border: 1px dashed #fff;
    outline: 1px solid #0007;
    pointer-events: none;
  }
  .map {
    position: absolute;
    inset: auto 24px 24px auto;
    overflow: hidden;
    background: #000a;
    outline: 1px solid #fff8;
    pointer-events: none;
  }
  .map canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .map span {
    position: absolute;
    min-width: 4px;
    min-height: 4px;
    border: 1px solid #fff;
    box-shadow: 0 0 0 100px #0006;
    translate: -50% -50%;
  }
  figcaption {
    height: 36px;
    gap: 10px;
    font-variant-numeric: tabular-nums;
  }
</style>
