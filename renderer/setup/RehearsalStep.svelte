<script lang="ts">
  import type { Answers } from '../../engine/api.ts'
  import type { ShowPlan } from '../../engine/api/show.ts'
  import { ask } from '../engine.ts'
  import { report } from '../notices.svelte.ts'
  import { paint } from '../presenters/canvas.ts'
  import { setup } from '../setup.svelte.ts'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()

  const LIKES: Record<string, string> = {
    warmth: 'warm colours',
    detail: 'fine detail',
    glow: 'a bright middle',
  }
  let result = $state.raw<Answers['rehearse']>()
  let running = $state.raw<AbortController>()
  $effect(() => () => running?.abort())

  async function rehearse(): Promise<void> {
    running = new AbortController()
    await ask('rehearse', { plan: $state.snapshot(plan), path: setup.path }, running.signal).then(
      (answer) => (result = answer),
      report,
    )
    running = undefined
  }
</script>

<p class="quiet">
  Run a week of this show on a fast clock, before 300 simulated visitors a day who have a hidden taste.
  Nothing is kept.
</p>
<div class="row">
  <button class="button soft" aria-busy={!!running} onclick={() => (running ? running.abort() : rehearse())}>
    {running ? 'Cancel' : 'Rehearse a week'}
  </button>
</div>
<p role="status">
  {#if running}
    Rehearsing. It can take a minute.
  {:else if result}
    These simulated visitors liked {LIKES[result.taste]}. They saw {result.works} works; each row has the day’s
    most watched. Ninety days would add about {Math.ceil(result.forecastBytes / 2 ** 20)} MB to the library.
  {/if}
</p>
{#if result}
  <div class="stack days">
    {#each result.favourites ?? [] as { day, pictures } (day)}
      <div class="day" role="img" aria-label="The most watched works of day {day}">
        <span class="quiet">Day {day}</span>
        {#each pictures as picture (picture)}
          <canvas {@attach (canvas) => paint(canvas, picture)}></canvas>
        {/each}
      </div>
    {/each}
  </div>
{/if}

<style>
  [role='status']:empty {
    position: absolute;
  }
  .days {
    gap: 4px;
    max-width: 720px;
  }
  .day {
    display: grid;
    grid-template-columns: 52px repeat(8, 1fr);
    align-items: center;
    gap: 4px;
  }
  canvas {
    width: 100%;
    border-radius: 3px;
  }
</style>
