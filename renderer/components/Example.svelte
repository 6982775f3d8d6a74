<!-- A founder of a species, to show what it is like. -->
<script lang="ts" module>
  /** Examples take turns, so that the first shows at once, and choosing a species leaves the rest unbred. */
  let turn: Promise<unknown> = Promise.resolve()
</script>

<script lang="ts">
  import { getAbortSignal } from 'svelte'
  import { ask } from '../engine.ts'
  import { inDevicePixels } from '../layout.ts'
  import { report } from '../notices.svelte.ts'
  import { paint } from '../presenters/canvas.ts'

  const { species, index }: { species: string; index: number } = $props()

  function draw(canvas: HTMLCanvasElement): void {
    const size = inDevicePixels({ width: 128, height: 128 }, devicePixelRatio)
    const [request, signal] = [{ species, index, size }, getAbortSignal()]
    turn = turn.then(async () => paint(canvas, await ask('example', request, signal))).catch(report)
  }
</script>

<canvas width="1" height="1" {@attach draw}></canvas>

<style>
  canvas {
    width: 100%;
    background: var(--well);
  }
</style>
