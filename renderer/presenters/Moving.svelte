<!-- A work in motion, laid over its still. -->
<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import type { Edit, Framing, Image, Size } from '../../engine/api.ts'
  import { WHOLE } from '../../engine/phenotype/types.ts'
  import { inDevicePixels } from '../layout.ts'
  import { report } from '../notices.svelte.ts'
  import { paint } from './canvas.ts'
  import { play } from './player.ts'

  const props: Size & { work: number; edit?: Edit; framing?: Framing } = $props()
  const { work, edit, width, height, framing = WHOLE } = $derived(props)

  /** A pointer that is only passing over starts nothing. */
  const DELAY_MS = 90
  /** An edit plays once it has stopped changing. Its still reports any fault. */
  const REST_MS = 400

  let canvas: HTMLCanvasElement
  let drawnBy = $state<'shader' | 'simd'>()

  function show(frame: Image | ImageBitmap): void {
    drawnBy = 'data' in frame ? 'simd' : 'shader'
    paint(canvas, frame)
  }

  $effect(() => {
    const playing = {
      work,
      edit,
      framing,
      show,
      size: inDevicePixels({ width, height }, devicePixelRatio.current),
    }
    const stop = new AbortController()
    const timer = setTimeout(
      () => play(playing, stop.signal).catch(playing.edit ? () => {} : report),
      playing.edit ? REST_MS : DELAY_MS,
    )
    return () => {
      clearTimeout(timer)
      stop.abort()
      drawnBy = undefined
    }
  })
</script>

<canvas bind:this={canvas} data-drawn-by={drawnBy} hidden={!drawnBy}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    pointer-events: none;
  }
</style>
