<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import CopyPlus from '@lucide/svelte/icons/copy-plus'
  import Network from '@lucide/svelte/icons/network'
  import Sparkles from '@lucide/svelte/icons/sparkles'
  import type { Grid } from '../../engine/api.ts'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'
  import Branches from './Branches.svelte'
  import Steer from './Steer.svelte'

  const { grid }: { grid: Grid } = $props()
  const picked = $derived(session.picks.length)
  const hasParents = $derived(picked > 0 || grid.tiles.some(({ isParent }) => isParent))
</script>

<footer class="row bar">
  <div class="row side">
    <button
      class="button"
      title="Back (Backspace)"
      disabled={!grid.generation.previous}
      onclick={() => breeding.step('previous')}
    >
      <ArrowLeft /> Back
    </button>
    <button
      class="button"
      aria-label="Forward"
      title="Forward (Shift+Backspace)"
      disabled={!grid.generation.next}
      onclick={() => breeding.step('next')}
    >
      <ArrowRight />
    </button>
    {#if grid.branches.length > 0}<Branches branches={grid.branches} />{/if}
    <button
      class="button"
      aria-label="Family tree"
      title="Family tree (T)"
      onclick={() => (session.cover = 'tree')}
    >
      <Network /> <span class={['wide', { crowded: grid.branches.length > 0 }]}>Family tree</span>
    </button>
  </div>
  <label class="row quiet strength">
    Subtle
    <input
      type="range"
      aria-label="How much children differ"
      min="0"
      max="1"
      step="0.05"
      value={grid.project.settings.strength}
      onchange={({ currentTarget }) => breeding.configure({ strength: currentTarget.valueAsNumber })}
    />
    Wild
  </label>
  <button
    class="button primary breed"
    title={picked ? 'Breed from your picks (Space)' : 'Deal another grid from the same parents (Space)'}
    onclick={({ detail }) => detail !== 2 && breeding.deal('breed')}
  >
    {picked > 1 ? `Breed these ${picked}` : picked ? 'Breed' : 'Deal again'}
  </button>
  <div class="row side end">
    <button
      class="button"
      aria-label="More like these"
      title="Keep your picks and add close relatives (M)"
      disabled={!hasParents}
      onclick={() => breeding.deal('similar')}
    >
      <CopyPlus /> <span class="wide">More like these</span>
    </button>
    <button
      class="button"
      aria-label="Fresh blood"
      title="Keep your picks and add strangers (F)"
      onclick={() => breeding.deal('fresh')}
    >
      <Sparkles /> <span class="wide">Fresh blood</span>
    </button>
    <Steer {hasParents} />
  </div>
</footer>

<style>
  .side {
    flex: 1 1 0;
  }
  .end {
    justify-content: end;
  }
  .strength {
    gap: 10px;
    margin-right: clamp(6px, 2vw - 14px, 16px);
  }
  input {
    width: clamp(110px, 25vw - 146px, 170px);
  }
  .breed {
    width: clamp(128px, 12vw, 140px);
  }
</style>
