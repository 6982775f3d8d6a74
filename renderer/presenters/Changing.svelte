<!-- A work under an edit that may change at any moment: rough frames while it does, and a sharp one when it rests. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import type { Description, Edit, Framing, Image, Size } from '../../engine/api.ts'
  import { ask } from '../engine.ts'
  import { inDevicePixels } from '../layout.ts'
  import { listening } from '../listening.svelte.ts'
  import { reportTo } from '../notices.svelte.ts'
  import { paint } from './canvas.ts'
  import { FormPresenter } from './forms.ts'

  interface Props extends Size {
    kind: Description['kind']
    work: number
    edit: Edit
    framing: Framing
    /** Hears of each drawing's end, with the reason if it failed. */
    ondrawn?: (fault?: string) => void
  }
  const props: Props = $props()

  const FRAME_MS = 60
  const REST_MS = 120
  /** Music changes no more often than this, so that each version can be heard. */
  const PHRASE_MS = 600

  const wanted = $derived({
    subject: { work: props.work, edit: props.edit },
    size: inDevicePixels(props, devicePixelRatio.current),
    framing: props.framing,
  })
  let canvas: HTMLCanvasElement
  let finished = $state.raw<typeof wanted>()
  /** Aborts whenever something else is wanted. */
  let current = new AbortController()

  $effect(() => {
    void wanted
    const own = (current = new AbortController())
    return () => own.abort()
  })

  async function draw(
    { subject, size, framing }: typeof wanted,
    scale: number,
    signal: AbortSignal,
  ): Promise<void> {
    const view = { ...inDevicePixels(size, scale), framing }
    const held = new AbortController()
    const picture: Promise<Image | ImageBitmap> =
      props.kind === 'mesh'
        ? new FormPresenter(subject, held.signal).draw(view, (image) => paint(canvas, image))
        : ask('draw', { ...subject, view: { ...view, phase: 0, samples: scale < 1 ? 1 : 'edges' } }, signal)
    const drawn = await picture.finally(() => held.abort())
    if (canvas) paint(canvas, drawn)
  }

  const until = (signal: AbortSignal): Promise<unknown> =>
    new Promise((resolve) =>
      signal.aborted ? resolve(undefined) : signal.addEventListener('abort', resolve),
    )

  async function keepDrawn(gone: AbortSignal): Promise<void> {
    let scale = 0.5
    while (!gone.aborted) {
      const [now, { signal: stale }, began] = [wanted, current, performance.now()]
      try {
        await draw(now, scale, gone)
        scale = Math.min(0.99, Math.max(0.25, scale * (performance.now() - began > FRAME_MS ? 0.85 : 1.1)))
        props.ondrawn?.()
        await until(AbortSignal.any([stale, AbortSignal.timeout(REST_MS)]))
        if (!stale.aborted) await draw(now, 1, stale)
        finished = now
      } catch (error) {
        if (!stale.aborted) reportTo(props.ondrawn, error)
      }
      await until(stale)
    }
  }

  onMount(() => {
    const gone = new AbortController()
    void keepDrawn(gone.signal)
    return () => gone.abort()
  })

  onMount(() => {
    if (props.kind !== 'score') return
    const gone = new AbortController()
    let heard: unknown
    function hear(): void {
      if (heard === wanted) return
      heard = wanted
      // The drawing reports any fault.
      ask('score', wanted.subject, gone.signal).then(
        (score) => (listening.audition = score),
        () => {},
      )
    }
    hear()
    const timer = setInterval(hear, PHRASE_MS)
    return () => {
      clearInterval(timer)
      gone.abort()
      listening.audition = undefined
    }
  })
</script>

<canvas
  bind:this={canvas}
  class="work"
  width="1"
  height="1"
  data-work={props.work}
  data-finished={finished === wanted}
  style:width="{props.width}px"
  style:height="{props.height}px"
></canvas>
