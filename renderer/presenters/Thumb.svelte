<!-- A small picture of a work, from the library's cache. -->
<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import type { Size } from '../../engine/api.ts'
  import { inDevicePixels } from '../layout.ts'
  import { report } from '../notices.svelte.ts'
  import { paint } from './canvas.ts'
  import { thumbnailOf } from './thumbnail.ts'

  const props: Size & { work?: number; starter?: number } = $props()
  const { work, starter, width, height } = $derived(props)
  const key = $derived(`${work} ${starter}`)

  let canvas: HTMLCanvasElement
  let drawn = $state<string>()

  $effect(() => {
    const [stop, wanted] = [new AbortController(), key]
    const size = inDevicePixels({ width, height }, devicePixelRatio.current)
    thumbnailOf(work ? { work } : { starter: starter! }, size, stop.signal).then((picture) => {
      if (stop.signal.aborted) return
      paint(canvas, picture)
      drawn = wanted
    }, report)
    return () => stop.abort()
  })
</script>

<canvas
  bind:this={canvas}
  class="work"
  width="1"
  height="1"
  data-work={work}
  data-finished={drawn === key}
  style:width="{width}px"
  style:height="{height}px"
></canvas>
