<!-- The operators and rates of a search, for those who want them. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { DIVERSITIES, RUN_LIMITS, SELECTIONS, type DEFAULT_SEARCH } from '../../engine/api/autopilot.ts'

  let { search = $bindable(), children }: { search: typeof DEFAULT_SEARCH; children: Snippet } = $props()

  const selects = $derived(search.way !== 'map-elites')
  const numbers = $derived(
    (
      [
        ['population', 'Population', 1, true],
        ['crossover', 'Share of crosses', 'any', true],
        ['strength', 'First mutation size', 'any', true],
        ['adaptation', 'Its self-adaptation', 'any', true],
        ['pressure', 'Selection pressure', 'any', selects],
        ['elites', 'Elites', 1, search.way === 'generational'],
        ['islands', 'Islands', 1, search.way === 'islands'],
      ] as const
    ).filter(([, , , applies]) => applies),
  )
  const lists = [
    ['selection', 'Selection', SELECTIONS],
    ['diversity', 'Against twins', DIVERSITIES],
  ] as const
</script>

<div>
  {@render children()}
  {#each numbers as [name, label, step] (name)}
    <label>
      <span class="quiet">{label}</span>
      <input
        type="number"
        required
        {step}
        min={RUN_LIMITS[name][0]}
        max={RUN_LIMITS[name][1]}
        bind:value={search[name]}
      />
    </label>
  {/each}
  {#each selects ? lists : [] as [name, label, options] (name)}
    <label>
      <span class="quiet">{label}</span>
      <select bind:value={search[name]}>
        {#each options as option (option)}<option>{option}</option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin: 10px 0;
  }
</style>
