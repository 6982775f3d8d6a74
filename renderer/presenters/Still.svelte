<!-- A work at rest: whatever is at hand at once, refined in place. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import type { Framing, Image, Size } from '../../engine/api.ts'
  import { WHOLE } from '../../engine/phenotype/types.ts'
  import { ask } from '../engine.ts'
  import { reframe } from '../framing.ts'
  import { inDevicePixels } from '../layout.ts'
  import { reportTo } from '../notices.svelte.ts'
  import { paint } from './canvas.ts'

  interface Props extends Size {
    work: number
    preview?: Image
    framing?: Framing
    /** Small pictures at the edge of things wait for the grid. */
    minor?: boolean
    /** Hears of each drawing's end, with the reason if it failed. */
    ondrawn?: (fault?: string) => void
  }
  const props: Props = $props()
  // Derived one by one, so that only a real change starts a new drawing.
  const { work, width, height, framing = WHOLE, minor } = $derived(props)

  /** A rough picture is asked for only if the finished one is not back by then. */
  const PATIENCE_MS = 70
  /** While the size or the framing is still changing, the old picture is stretched instead. */
  const SETTLE_MS = 60
  const ROUGH_SIDE = 384
  /** A preview that is stretched no further than this serves as the rough picture. */
  const MOST_STRETCH = 6

  let canvas: HTMLCanvasElement
  let drawn = $state.raw<{ work: number; framing: Framing; finished: boolean }>()

  function show(image: Image, finished: boolean): void {
    paint(canvas, image)
    drawn = { work, framing, finished }
  }

  $effect(() => {
    if (width < 1 || height < 1) return
    const size = inDevicePixels({ width, height }, devicePixelRatio.current)
    const request = { work, view: { ...size, framing, phase: 0, samples: 'edges' as const } }
    const stop = new AbortController()
    const timers: number[] = []
    const finish = (): void => {
      stop.abort()
      timers.forEach(clearTimeout)
    }

    async function drawRough(): Promise<void> {
      const scale = Math.min(0.4, ROUGH_SIDE / Math.min(size.width, size.height))
      const view = { ...request.view, ...inDevicePixels(size, scale), samples: 1 }
      await ask('draw', { ...request, view, urgency: 'first' }, stop.signal).then(
        (image) => show(image, false),
        // The finished drawing reports any fault.
        () => {},
      )
    }

    async function draw(rough: boolean): Promise<void> {
      if (rough) timers.push(window.setTimeout(drawRough, PATIENCE_MS))
      try {
        show(await ask('draw', { ...request, urgency: minor ? 'soon' : 'now' }, stop.signal), true)
        props.ondrawn?.()
      } catch (error) {
        reportTo(props.ondrawn, error)
      }
      finish()
    }

    untrack(() => {
      const before = drawn
      if (before?.work === work) {
        drawn = { ...before, finished: false }
        timers.push(window.setTimeout(() => draw(before.framing !== framing), SETTLE_MS))
      } else {
        if (props.preview) show(props.preview, false)
        draw(!minor && size.height > MOST_STRETCH * (props.preview?.height ?? 0))
      }
    })
    return finish
  })
</script>

<div class="frame" style:width="{width}px" style:height="{height}px">
  <canvas
    bind:this={canvas}
    width="1"
    height="1"
    data-work={drawn?.work}
    data-finished={drawn?.work === work && drawn.finished}
    style:visibility={drawn ? null : 'hidden'}
    style:transform={drawn?.work === work && drawn.framing !== framing
      ? reframe(drawn.framing, framing, Math.min(width, height) / 2)
      : null}
  ></canvas>
</div>

<style>
  .frame {
    flex: none;
    overflow: hidden;
    border-radius: inherit;
    background: var(--well);
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
