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
  import Field from './Field.svelte'
  import NumberField from './NumberField.svelte'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()

  let sources = $state.raw<Answers['showSources']>({ projects: [], works: [] })
  const species = $derived(setup.species!)
  const source = $derived(setup.project ?? (plan.founders.length ? '' : plan.species))

  $effect(() => {
    ask('showSources', { founders: [...plan.founders] }).then((answer) => (sources = answer), report)
  })

  const choose = (chosen: number | string): unknown =>
    (typeof chosen === 'number' ? setup.startFrom(chosen) : setup.startFrom(null, chosen)).catch(report)
</script>

<div class="fields">
  <Field label="Name" fault={plan.name.trim() ? '' : 'The wall labels need a name.'}>
    <input type="text" maxlength="100" bind:value={plan.name} />
  </Field>
  <Field label="Start from">
    <select bind:value={() => source, choose}>
      {#if source === ''}<option value="">Its {plan.founders.length} founders</option>{/if}
      <optgroup label="New works">
        {#each session.allSpecies as { id, style } (id)}<option value={id}>{style}</option>{/each}
      </optgroup>
      <optgroup label="A project’s grid and kept works">
        {#each sources.projects as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </optgroup>
    </select>
  </Field>
</div>
<div
  class="works"
  role="img"
  aria-label={plan.founders.length ? 'Its founders' : `Examples of ${species.style}`}
>
  {#each sources.works.slice(0, 24) as work (work)}<Still {work} width={100} height={100} />{/each}
  {#each plan.founders.length ? [] : [0, 1, 2, 3] as index (index)}
    <span><Example species={plan.species} {index} /></span>
  {/each}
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
    <NumberField
      label="Works alive on each display"
      limits={SHOW_LIMITS.population}
      bind:value={plan.population}
    />
    <NumberField label="Visits that earn a birth" limits={SHOW_LIMITS.pace} bind:value={plan.pace} />
    <Field label="Subtle to wild">
      <input type="range" min="0" max="1" step="0.05" bind:value={plan.strength} />
    </Field>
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
