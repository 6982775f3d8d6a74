<!-- One panel: each work is drawn out of sight, and then fades in over the last. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Hanging, WallView } from '../../engine/api/gallery.ts'
  import Stopwatch from '../components/Stopwatch.svelte'
  import { sensePointer } from '../sensors/senses.ts'
  import Exhibit from './Exhibit.svelte'
  import Label from './Label.svelte'
  import Touch from './Touch.svelte'

  const props: { hanging: Hanging; onshow: (work?: number) => void } & Pick<
    WallView,
    'plan' | 'kind' | 'readings'
  > = $props()
  const { hanging, plan, kind, readings } = $derived(props)
  const panel = $derived(hanging.panel)
  const hasPointer = $derived(plan.sensors.pointer)

  /** Long enough that no run of changes could ever be a flash. */
  const FADE_MS = 1600
  const RETRY_MS = 3000

  let space = $state.raw(new DOMRectReadOnly())
  let shown = $state.raw<Hanging>()
  let coming = $state.raw<Hanging>()
  let isFading = $state(false)
  let timer: number | undefined
  const inView = $derived(isFading ? coming : shown)

  $effect(() => {
    props.onshow(inView?.work)
    return () => props.onshow()
  })
  $effect(() => {
    if (!coming && hanging.work !== shown?.work) coming = untrack(() => hanging)
  })
  $effect(() => () => clearTimeout(timer))

  function drawn(work: number, fault?: string): void {
    if (work !== coming?.work || timer) return
    if (fault) console.error(`Work ${work} could not be drawn: ${fault}`)
    isFading = !fault
    timer = window.setTimeout(
      () => {
        if (!fault) shown = coming
        coming = timer = undefined
        isFading = false
      },
      fault ? RETRY_MS : FADE_MS,
    )
  }
</script>

<section
  aria-label="Panel {panel}"
  data-showing={inView?.work}
  bind:contentRect={space}
  {@attach hasPointer && sensePointer(panel)}
>
  {#each [shown, coming].filter((each) => each !== undefined) as layer (layer.work)}
    <div
      aria-hidden={layer !== inView}
      style:opacity={layer === shown || isFading ? 1 : 0}
      style:transition-duration="{FADE_MS}ms"
    >
      <div role="img" aria-label={layer.title}>
        <Exhibit
          work={layer.work}
          {kind}
          width={Math.ceil(space.width)}
          height={Math.ceil(space.height)}
          ondrawn={(fault) => drawn(layer.work, fault)}
        />
      </div>
      {#if plan.label}<Label hanging={layer} />{/if}
    </div>
  {/each}
  {#if readings}
    <div class="test"><Stopwatch reading={readings.panels[panel - 1]} /></div>
  {:else if plan.touch && inView}
    <Touch hanging={inView} isHeld={hanging.isHeld} />
  {/if}
</section>

<style>
  section {
    position: relative;
    flex: 1;
    contain: strict;
  }
  div {
    position: absolute;
    inset: 0;
    transition: opacity ease-in-out;
  }
  .test {
    display: grid;
    place-items: center;
    font-size: 3vmin;
  }
</style>
