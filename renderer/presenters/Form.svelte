<!-- A form, drawn only when something about it changes. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { prefersReducedMotion } from 'svelte/motion'
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import type { Framing, Image, Size } from '../../engine/api.ts'
  import { SLOW_TURN } from '../../engine/phenotype/types.ts'
  import { inDevicePixels } from '../layout.ts'
  import { reportTo } from '../notices.svelte.ts'
  import { paint } from './canvas.ts'
  import { FormPresenter, stageIsFree } from './forms.ts'

  interface Props extends Size {
    work: number
    framing: Framing
    preview?: Image
    turning?: boolean
    /** It stops turning where it is, to leave the processor to something else. */
    paused?: boolean
    /** In a show it turns slowly, and gives up sharpness to keep moving. */
    onShow?: boolean
    ondrawn?: (fault?: string) => void
  }
  const props: Props = $props()
  const { work, width, height, framing } = $derived(props)
  const turning = $derived(props.turning && !prefersReducedMotion.current)

  const SECONDS_A_TURN = 14
  /** While a form is being moved, frames slower than this are drawn smaller. */
  const SLOW_FRAME_MS = 90
  const LEAST_SIDE = 240

  let canvas: HTMLCanvasElement
  let drawn = $state.raw<{ work: number; finished: boolean; by?: 'three' | 'engine' }>()
  /** Tells the drawing loop that there is something new to draw. */
  let wake = (): void => {}

  const woken = (): Promise<void> => new Promise((resolve) => (wake = resolve))

  const wanted = $derived({
    size: inDevicePixels({ width, height }, devicePixelRatio.current),
    framing,
    turning,
  })

  async function keepDrawn(presenter: FormPresenter, signal: AbortSignal): Promise<void> {
    const least = (): number => Math.min(0.4, LEAST_SIDE / Math.min(wanted.size.width, wanted.size.height))
    let [scale, rough] = props.onShow && wanted.turning ? [least(), true] : [1, false]
    let began: number | undefined
    while (!signal.aborted) {
      const now = wanted
      const started = performance.now()
      began = now.turning && drawn?.by ? (began ?? started) : undefined
      const turn =
        ((now.framing.turn ?? 0) +
          (started - (began ?? started)) / 1000 / (props.onShow ? SLOW_TURN : SECONDS_A_TURN)) %
        1
      const view = { ...inDevicePixels(now.size, rough ? scale : 1), framing: { ...now.framing, turn } }
      const picture = await presenter.draw(view, (image) => paint(canvas, image))
      signal.throwIfAborted()
      const by = 'data' in picture ? 'engine' : 'three'
      paint(canvas, picture)

      const [moved, wasSmall] = [wanted !== now, rough && scale < 1]
      if (rough)
        scale = Math.min(
          1,
          Math.max(least(), scale * (performance.now() - started > SLOW_FRAME_MS ? 0.7 : 1.1)),
        )
      rough = (moved && drawn?.by !== undefined) || !!(props.onShow && now.turning)
      drawn = { work, by, finished: !moved && !wasSmall }
      props.ondrawn?.()
      while (now.turning && props.paused && wanted === now && !signal.aborted) await woken()
      if (now.turning && !moved) await stageIsFree()
      if (wanted !== now || wasSmall || now.turning) await new Promise(requestAnimationFrame)
      else await woken()
    }
  }

  const visible = $derived(width >= 1 && height >= 1)

  $effect(() => {
    if (!visible) return
    const stop = new AbortController()
    const presenter = new FormPresenter({ work }, stop.signal)
    untrack(() => {
      if (props.preview && drawn?.work !== work) paint(canvas, props.preview)
      if (props.preview || drawn?.work === work) drawn = { work, finished: false }
      keepDrawn(presenter, stop.signal).catch((error) => {
        reportTo(props.ondrawn, error)
      })
    })
    return () => {
      stop.abort()
      wake()
    }
  })

  $effect(() => {
    void wanted
    untrack(() => (drawn &&= { ...drawn, finished: false }))
    wake()
  })

  $effect(() => {
    if (!props.paused && turning) wake()
  })
</script>

<canvas
  bind:this={canvas}
  class="work"
  width="1"
  height="1"
  data-work={drawn?.work}
  data-finished={drawn?.work === work && drawn.finished}
  data-lit-by={drawn?.by}
  style:width="{width}px"
  style:height="{height}px"
></canvas>
