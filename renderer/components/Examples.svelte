<!-- Four founders of a species, to show what it is like. -->
<script lang="ts" module>
  /** Species take turns, so that the first shows at once, and choosing one leaves the rest unbred. */
  let turn: Promise<unknown> = Promise.resolve()
</script>

<script lang="ts">
  import { getAbortSignal } from 'svelte'
  import { ask } from '../engine.ts'
  import { inDevicePixels } from '../layout.ts'
  import { report } from '../notices.svelte.ts'
  import { paint } from '../presenters/canvas.ts'

  const { species }: { species: string } = $props()

  function draw(holder: HTMLElement): void {
    const [signal, size] = [getAbortSignal(), inDevicePixels({ width: 128, height: 128 }, devicePixelRatio)]
    const fill = async (canvas: HTMLCanvasElement, index: number): Promise<void> =>
      paint(canvas, await ask('example', { species, index, size }, signal))
    turn = turn.then(() => Promise.all([...holder.querySelectorAll('canvas')].map(fill))).catch(report)
  }
</script>

<span class="lifts" {@attach draw}>
  {#each { length: 4 }}<canvas width="1" height="1"></canvas>{/each}
</span>

<style>
  span {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 3px;
    margin-bottom: 8px;
    overflow: hidden;
  }
  canvas {
    width: 100%;
    background: var(--well);
  }
  /* In a low window, every style stays in view with half the examples. */
  @media (height < 880px) {
    span {
      height: 88px;
    }
  }
</style>
