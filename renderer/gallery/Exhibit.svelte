<!-- A work on the wall, moving in whatever way it can. -->
<script lang="ts">
  import type { Size } from '../../engine/api.ts'
  import type { WallView } from '../../engine/api/gallery.ts'
  import { loopTicks } from '../../engine/phenotype/score/time.ts'
  import { ROLL_MARGIN } from '../../engine/phenotype/score/types.ts'
  import { WHOLE } from '../../engine/phenotype/types.ts'
  import Form from '../presenters/Form.svelte'
  import Moving from '../presenters/Moving.svelte'
  import Still from '../presenters/Still.svelte'
  import { soundtrack } from './soundtrack.svelte.ts'

  const {
    work,
    kind,
    width,
    height,
    ondrawn,
  }: Size & { work: number; kind: WallView['kind']; ondrawn: (fault?: string) => void } = $props()

  let isDrawn = $state(false)

  function drawn(fault?: string): void {
    isDrawn = !fault
    ondrawn(fault)
  }

  function sweep(head: HTMLElement): () => void {
    const { deck, playing } = soundtrack
    let frame = requestAnimationFrame(function move() {
      head.style.translate = `${width * (ROLL_MARGIN + ((1 - 2 * ROLL_MARGIN) * deck!.tick) / loopTicks(playing!.score))}px`
      frame = requestAnimationFrame(move)
    })
    return () => cancelAnimationFrame(frame)
  }
</script>

{#if kind === 'mesh'}
  <Form {work} {width} {height} framing={WHOLE} turning onShow ondrawn={drawn} />
{:else}
  <div class={{ drifts: kind !== 'score' && isDrawn }}>
    <Still {work} {width} {height} minor ondrawn={drawn} />
    {#if kind === 'field' && isDrawn}<Moving {work} {width} {height} />{/if}
    {#if soundtrack.playing?.work === work}<span {@attach sweep}></span>{/if}
  </div>
{/if}

<style>
  /* What cannot move by itself comes slowly nearer. Steps of under a pixel look smooth, and cost far less. */
  .drifts:not(:has(:global([data-drawn-by]))) {
    animation: drift 60s steps(720) infinite alternate;
  }
  @keyframes drift {
    to {
      scale: 1.08;
    }
  }
  @media (prefers-reduced-motion) {
    div {
      animation-play-state: paused !important;
    }
  }
  span {
    position: absolute;
    inset: 4% auto 15% 0;
    width: 2px;
    background: #fff9;
    will-change: translate;
  }
</style>
