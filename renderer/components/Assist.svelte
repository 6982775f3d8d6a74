<!-- Lets a critic fill most of each grid. -->
<script lang="ts">
  import Glasses from '@lucide/svelte/icons/glasses'
  import type { Grid } from '../../engine/api.ts'
  import { critics, standingOf } from '../critics.svelte.ts'
  import { popup } from '../focus.ts'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'

  const { grid }: { grid: Grid } = $props()

  /** By then the grid is drawn, and the critic has begun on the last picks. */
  const LESSON_MS = 700

  const assist = $derived(grid.project.settings.assist)
  const generation = $derived(grid.generation.id)
  const helper = $derived(critics.all?.find(({ id }) => id === assist))
  const isWaiting = $derived(helper && helper.skill.verdict !== 'has skill')

  $effect(() => {
    if (!assist || session.watched) return
    void generation
    const timer = setTimeout(critics.refresh, LESSON_MS)
    return () => clearTimeout(timer)
  })
</script>

<button
  class={['button', { on: helper && !isWaiting, soft: helper }]}
  aria-label="Assist"
  title="Let a critic help to fill the grid"
  popovertarget="assist"
>
  <Glasses /> <span class="wide">{isWaiting ? 'Assist is waiting' : helper ? 'Assist is on' : 'Assist'}</span>
</button>

<div
  id="assist"
  class="drawer"
  popover="auto"
  {@attach popup}
  ontoggle={({ newState }) => newState === 'open' && critics.refresh()}
>
  <div class="stack">
    <p>A critic looks through many more children and fills most of the grid with those you should like.</p>
    <div class="stack choices" role="radiogroup" aria-label="Who assists">
      {#each [undefined, ...critics.fitting] as critic (critic?.id)}
        <label class="row">
          <input
            type="radio"
            name="assist"
            checked={critic?.id === helper?.id}
            onchange={() => breeding.configure({ assist: critic?.id ?? null })}
          />
          <span class="spring clipped">{critic?.name ?? 'No assistant'}</span>
          {#if critic}<span class="quiet">{standingOf(critic)}</span>{/if}
        </label>
      {/each}
    </div>
    {#if isWaiting}
      <p class="quiet">
        It stays out of the way until it has shown that it can foresee your choices.
        {#if helper?.follows}Meanwhile grids are more varied, to teach it sooner. Go on picking, and it will
          step in by itself.{/if}
      </p>
    {/if}
    <button class="button soft" popovertarget="assist" popovertargetaction="hide" onclick={critics.toggle}>
      See the critics
    </button>
  </div>
</div>

<style>
  .stack {
    gap: 14px;
  }
  .choices {
    gap: 0;
  }
  label {
    gap: 10px;
    height: 32px;
    cursor: pointer;
  }
  .on {
    color: var(--accent);
  }
</style>
