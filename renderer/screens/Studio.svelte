<script lang="ts">
  import LayoutGrid from '@lucide/svelte/icons/layout-grid'
  import type { Grid } from '../../engine/api.ts'
  import BreedBar from '../components/BreedBar.svelte'
  import Filmstrip from '../components/Filmstrip.svelte'
  import MelodyBar from '../components/MelodyBar.svelte'
  import Options from '../components/Options.svelte'
  import Tiles from '../components/Tiles.svelte'
  import Transport from '../components/Transport.svelte'
  import { listening } from '../listening.svelte.ts'
  import { session } from '../session.svelte.ts'

  const { grid }: { grid: Grid } = $props()
  const isFirstGrid = $derived(grid.generation.number === 1)
  const isMusic = $derived(session.species?.kind === 'score')
</script>

<header class="row bar">
  <button class="button" aria-label="All projects" title="All projects" onclick={session.goHome}>
    <LayoutGrid />
  </button>
  <h1 class="clipped">{grid.project.name}</h1>
  <span class="quiet generation">Generation {grid.generation.number}</span>
  {#if isFirstGrid && isMusic && !listening.deck}
    <p class="spring hint clipped">Press Play, then point at a piece to hear it</p>
  {:else if isFirstGrid}
    <p class="spring hint clipped">Click the ones you like, then press <kbd>Space</kbd> to breed them</p>
  {:else}
    <Filmstrip ancestors={grid.ancestors} aspect={grid.project.settings.aspect} />
  {/if}
  {#if isMusic}<Transport canTour />{/if}
  <Options settings={grid.project.settings} />
</header>
{#if session.melodies}<MelodyBar {grid} melodies={session.melodies} />{/if}
<Tiles {grid} />
<BreedBar {grid} />

<style>
  h1 {
    max-width: 22%;
  }
  .generation {
    margin: 0 var(--gap) 0 4px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .hint {
    padding: 4px 8% 4px 0;
    text-align: center;
  }
  kbd {
    margin: 0 2px;
    padding: 2px 8px;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--raised);
    font: inherit;
  }
</style>
