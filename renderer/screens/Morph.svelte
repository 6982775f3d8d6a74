<!-- A slider through some related works. Any point on it can become a work. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause'
  import Onward from '@lucide/svelte/icons/chevrons-right'
  import { untrack } from 'svelte'
  import { prefersReducedMotion } from 'svelte/motion'
  import { innerHeight, innerWidth } from 'svelte/reactivity/window'
  import type { Description } from '../../engine/api.ts'
  import { WHOLE } from '../../engine/phenotype/types.ts'
  import Dialog from '../components/Dialog.svelte'
  import Transport from '../components/Transport.svelte'
  import { ask } from '../engine.ts'
  import { layOutGrid } from '../layout.ts'
  import { report } from '../notices.svelte.ts'
  import Changing from '../presenters/Changing.svelte'
  import Moving from '../presenters/Moving.svelte'
  import Thumb from '../presenters/Thumb.svelte'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'

  const { works: all, isLine } = untrack(() => session.morphing!)

  /** A longer line is played through this many of its works, evenly spaced, and so never flickers. */
  const MOST_STOPS = 40
  const MOST_THUMBS = 10
  const spread = (count: number, most: number): number[] =>
    Array.from({ length: Math.min(count, most) }, (_, at) =>
      Math.round((at * (count - 1)) / (Math.min(count, most) - 1)),
    )
  const works = spread(all.length, MOST_STOPS).map((at) => all[at])
  const last = works.length - 1

  let about = $state.raw<Description>()
  let position = $state(isLine ? 0 : 0.5)
  let playing = $state(isLine && !prefersReducedMotion.current)
  ask('describe', { work: works[last] }).then((found) => (about = found), report)

  const at = $derived(Math.min(Math.floor(position), last - 1))
  const edit = $derived({ blend: { toward: works[at + 1], share: position - at } })
  const size = $derived(
    layOutGrid(
      { width: innerWidth.current! - 140, height: innerHeight.current! - 270 },
      1,
      about?.aspect ?? 1,
      0,
    ),
  )

  $effect(() => {
    if (!playing || !about) return
    const secondsEach = about.kind === 'score' ? 4 : Math.max(0.9, 4 / last)
    let before = performance.now()
    let frame = requestAnimationFrame(function step() {
      const now = performance.now()
      position = Math.min(last, position + (now - before) / 1000 / secondsEach)
      before = now
      playing = position < last
      frame = requestAnimationFrame(step)
    })
    return () => cancelAnimationFrame(frame)
  })

  function play(): void {
    if (!playing && position === last) position = 0
    playing = !playing
  }

  const close = (): void => void (session.morphing = undefined)

  function keep(): void {
    void breeding.edit(works[at], edit)
    close()
  }
</script>

<Dialog title={isLine ? 'From its founder' : 'Blend'} onclose={close}>
  {#if about}
    <div class="stack" style:width="{Math.max(size.width, 560)}px">
      <div class="stage" role="img" aria-label="The blend">
        <Changing
          kind={about.kind}
          work={works[at]}
          {edit}
          width={size.width}
          height={size.height}
          framing={WHOLE}
        />
        {#if about.moves && !playing && !prefersReducedMotion.current}
          <Moving work={works[at]} {edit} width={size.width} height={size.height} />
        {/if}
      </div>
      <div class="row stops">
        {#each spread(works.length, MOST_THUMBS) as stop (stop)}
          <button
            aria-label={stop === 0 ? 'To the start' : stop === last ? 'To the end' : `To step ${stop}`}
            onclick={() => ([position, playing] = [stop, false])}
          >
            <Thumb work={works[stop]} width={44} height={44} />
          </button>
        {/each}
      </div>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext="{Math.round((100 * position) / last)}% of the way"
        min="0"
        max={last}
        step="0.01"
        bind:value={position}
        {@attach (slider) => slider.focus()}
        oninput={() => (playing = false)}
      />
      <div class="row">
        <button class="button soft" onclick={play}>
          {#if playing}<Pause /> Stop{:else}<Onward /> Run through{/if}
        </button>
        {#if about.kind === 'score'}<Transport />{/if}
        <span class="spring"></span>
        <button class="button primary" disabled={playing || Number.isInteger(position)} onclick={keep}>
          Make this a work
        </button>
      </div>
    </div>
  {/if}
</Dialog>

<style>
  .stage {
    position: relative;
    align-self: center;
    border-radius: var(--radius);
  }
  .stops {
    justify-content: space-between;
    margin-bottom: -6px;
  }
  .stops button {
    border-radius: 4px;
  }
  input {
    margin: 0 15px;
  }
</style>
