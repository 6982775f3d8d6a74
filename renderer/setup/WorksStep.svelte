<script lang="ts">
  import type { Answers } from '../../engine/api.ts'
  import { SHOW_LIMITS, type ShowPlan } from '../../engine/api/show.ts'
  import Example from '../components/Example.svelte'
  import Tick from '../components/Tick.svelte'
  import { ask } from '../engine.ts'
  import { report } from '../notices.svelte.ts'
  import Still from '../presenters/Still.svelte'
  import { session } from '../session.svelte.ts'
  import { setup } from '../setup.svelte.ts'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()

  let sources = $state.raw<Answers['showSources']>({ projects: [], works: [] })
  const species = $derived(session.allSpecies.find(({ id }) => id === plan.species)!)
  const source = $derived(setup.project ?? (plan.founders.length ? '' : plan.species))

  $effect(() => {
    ask('showSources', { founders: [...plan.founders] }).then((answer) => (sources = answer), report)
  })

  const choose = (chosen: number | string): unknown =>
    (typeof chosen === 'number' ? setup.startFrom(chosen) : setup.startFrom(null, chosen)).catch(report)
</script>

<div class="fields">
  <label>
    <span class="quiet">Name</span><input type="text" required maxlength="100" bind:value={plan.name} />
  </label>
  <label>
    <span class="quiet">Start from</span>
    <select bind:value={() => source, choose}>
      {#if source === ''}<option value="">Its {plan.founders.length} founders</option>{/if}
      <optgroup label="Nothing">
        {#each session.allSpecies as { id, style } (id)}<option value={id}>{style}</option>{/each}
      </optgroup>
      <optgroup label="A project’s grid and kept works">
        {#each sources.projects as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </optgroup>
    </select>
  </label>
</div>
<div class="works">
  {#each sources.works.slice(0, 24) as work (work)}<Still {work} width={100} height={100} />{/each}
  {#each plan.founders.length ? [] : [0, 1, 2, 3] as index (index)}<span>
      <Example species={plan.species} {index} />
    </span>{/each}
</div>
{#if species.aspects.includes('motion')}
  <Tick bind:checked={plan.animated} label="Moving" about="New works play in slow loops." />
{/if}
{#if !setup.isMusic}
  <Tick
    bind:checked={plan.music}
    label="With music"
    about="Loops accompany the works, and evolve by how long people stay."
  />
{/if}
<details>
  <summary class="quiet">Advanced</summary>
  <div class="fields">
    {#each [['population', 'Works alive on each display'], ['pace', 'Visits that earn a birth']] as const as [name, label] (name)}
      <label>
        <span class="quiet">{label}</span>
        <input
          type="number"
          required
          min={SHOW_LIMITS[name][0]}
          max={SHOW_LIMITS[name][1]}
          bind:value={plan[name]}
        />
      </label>
    {/each}
    <label class="stack">
      <span class="quiet">Subtle to wild</span><input
        type="range"
        min="0"
        max="1"
        step="0.05"
        bind:value={plan.strength}
      />
    </label>
  </div>
</details>

<style>
  .works {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    border-radius: 4px;
  }
  .works span {
    width: 128px;
  }
  summary {
    margin-bottom: 8px;
    cursor: pointer;
  }
</style>
