<!-- What lies over a piano roll: its caption, and a playhead while it sounds. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { captionOf, chordName } from '../../engine/phenotype/score/keys.ts'
  import { loopTicks } from '../../engine/phenotype/score/time.ts'
  import { ROLL_MARGIN } from '../../engine/phenotype/score/types.ts'
  import { listening } from '../listening.svelte.ts'
  import { report } from '../notices.svelte.ts'
  import { session } from '../session.svelte.ts'

  const props: { work: number; width: number; large?: boolean; change?: string } = $props()
  const { work, width, large = false, change } = $derived(props)

  const score = $derived((large && listening.audition) || listening.scores.get(work))
  const span = $derived(width * (1 - 2 * ROLL_MARGIN))
  const across = (ticks: number): number => (span * ticks) / loopTicks(score!)
  /** A chord narrower than this has no room for its name. */
  const LABEL_PIXELS = 26

  $effect(() => {
    const wanted = work
    untrack(() => listening.prepare(wanted)).catch(report)
  })

  function sweep(head: HTMLElement): () => void {
    let frame = requestAnimationFrame(function move() {
      head.style.translate = `${across(listening.deck!.tick)}px`
      frame = requestAnimationFrame(move)
    })
    return () => cancelAnimationFrame(frame)
  }
</script>

{#if score}
  <div class={['over', { large }]} style:inset="0 {100 * ROLL_MARGIN}%" style:color={score.colours.lead}>
    {#if listening.work === work && large === !!session.enlarged}<div class="head" {@attach sweep}></div>{/if}
    {#if large}
      {#each score.chords as chord (chord.at)}
        <button
          class="chord"
          aria-label="Play from {chordName(chord, score.key)}"
          style:left="{across(chord.at)}px"
          style:width="{across(chord.length)}px"
          onclick={() => listening.seek(chord.at)}
        >
          <span class="clipped">
            {across(chord.length) < LABEL_PIXELS ? '' : chordName(chord, score.key)}
          </span>
        </button>
      {/each}
    {/if}
    {#if width > 150}
      <p class="row">
        <strong class="clipped">{change ?? score.mood}</strong>
        <span class="clipped">{captionOf(score)}</span>
      </p>
    {/if}
  </div>
{/if}

<style>
  .over {
    position: absolute;
    pointer-events: none;
  }
  .head {
    position: absolute;
    inset: 4% 100% 15% auto;
    width: 3.5%;
    border-right: 1.5px solid;
    background: linear-gradient(90deg, transparent, color-mix(in srgb, currentColor 16%, transparent));
    will-change: translate;
  }
  p {
    position: absolute;
    inset: 86% 0 1%;
    flex-wrap: wrap;
    gap: 0 8px;
    overflow: hidden;
    font-size: 11.5px;
  }
  /* Each fills the height, so a caption with no room wraps out of sight and is not cut to a letter. */
  p > * {
    height: 100%;
    align-content: center;
  }
  strong {
    flex: none;
    max-width: 100%;
    font-weight: 600;
  }
  strong::first-letter {
    text-transform: uppercase;
  }
  p span {
    flex: 1 1 5em;
    opacity: 0.65;
  }
  .large p {
    inset: 92% 0 2%;
    font-size: 15px;
  }
  .chord {
    position: absolute;
    top: 0;
    display: flex;
    align-items: end;
    height: 90%;
    padding: 0 0 0 4px;
    font-size: 13px;
    opacity: 0.75;
    pointer-events: auto;
  }
  .chord:hover {
    background: #fff1;
    opacity: 1;
  }
</style>
