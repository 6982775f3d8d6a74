<script lang="ts">
  import Heart from '@lucide/svelte/icons/heart'
  import LayoutGrid from '@lucide/svelte/icons/layout-grid'
  import Navigation from '@lucide/svelte/icons/navigation'
  import type { Grid } from '../../engine/api.ts'
  import { autopilot } from '../autopilot.svelte.ts'
  import Assist from '../components/Assist.svelte'
  import BreedBar from '../components/BreedBar.svelte'
  import Filmstrip from '../components/Filmstrip.svelte'
  import Hint from '../components/Hint.svelte'
  import MelodyBar from '../components/MelodyBar.svelte'
  import NicheMap from '../components/NicheMap.svelte'
  import Options from '../components/Options.svelte'
  import RunBar from '../components/RunBar.svelte'
  import Tiles from '../components/Tiles.svelte'
  import Transport from '../components/Transport.svelte'
  import { listening } from '../listening.svelte.ts'
  import * as projects from '../projects.ts'
  import { session } from '../session.svelte.ts'
  import { perform } from '../shortcuts.ts'

  const { grid }: { grid: Grid } = $props()
  const isFirstGrid = $derived(grid.generation.number === 1 && !session.watched)
  const isRunning = $derived(!session.watched && grid.run?.status === 'running')
  const isMusic = $derived(session.species?.kind === 'score')
</script>

<header class={['row bar', { crowded: isMusic }]}>
  <button class="button" aria-label="All projects" title="All projects" onclick={projects.goHome}>
    <LayoutGrid />
  </button>
  <h1 class="clipped">{grid.project.name}</h1>
  <span class="quiet generation" aria-live={session.watched ? 'off' : 'polite'} aria-atomic="true">
    Generation {grid.generation.number}
  </span>
  {#if isFirstGrid && isMusic && !listening.deck}
    <p class="spring hint clipped">Press Play, then point at a piece to hear it</p>
  {:else if isFirstGrid}
    <p class="spring hint clipped">Click the ones you like, then press <kbd>Space</kbd> to breed them</p>
  {:else}
    <Filmstrip ancestors={grid.ancestors} aspect={grid.project.settings.aspect} />
    {#if !session.watched}<Hint generation={grid.generation.number} />{/if}
  {/if}
  {#if isMusic}<Transport canTour />{/if}
  <button
    class="button"
    aria-label="Collection"
    title="The works that you have kept (C)"
    onclick={() => perform('collection')}
  >
    <Heart /> <span class="wide crowded">Collection</span>
  </button>
  <Assist {grid} />
  <button
    class={['button', { soft: isRunning }]}
    aria-label="Autopilot"
    title="Let judges do the choosing"
    onclick={autopilot.open}
  >
    <Navigation /> <span class="wide">{isRunning ? 'Autopilot is running' : 'Autopilot'}</span>
  </button>
  <Options settings={grid.project.settings} />
</header>
{#if session.melodies}<MelodyBar {grid} melodies={session.melodies} />{/if}
<div class="works" role="presentation" onpointermove={autopilot.steady}>
  {#if session.mapped && autopilot.map}
    <NicheMap map={autopilot.map} axes={autopilot.view!.axes} aspect={grid.project.settings.aspect} />
  {:else}
    <Tiles {grid} />
  {/if}
</div>
{#if session.watched}<RunBar />{:else}<BreedBar {grid} />{/if}

<style>
  h1 {
    flex: none;
    max-width: 22%;
  }
  .works {
    display: contents;
  }
  .generation {
    margin: 0 var(--gap) 0 4px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .hint {
    padding: 4px 0;
    text-align: center;
  }
</style>
