<script lang="ts">
  import { onMount } from 'svelte'
  import { DAYS, HOURS_HINT, spansIn, type ShowPlan } from '../../engine/api/show.ts'
  import Tick from '../components/Tick.svelte'
  import { outputs } from '../gallery/soundtrack.svelte.ts'
  import { setup } from '../setup.svelte.ts'
  import Field from './Field.svelte'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()

  const WEEK = [...DAYS.slice(1), DAYS[0]]
  let names = $state.raw<string[]>([])
  onMount(async () => (names = (await outputs()).map(({ label }) => label)))

  const faultIn = (hours = ''): string => (spansIn(hours) ? '' : `Hours ${HOURS_HINT}.`)
</script>

<Tick
  bind:checked={
    () => !!plan.hours,
    (isOn) => (plan.hours = isOn ? Object.fromEntries(WEEK.map((day) => [day, '10:00-17:00'])) : undefined)
  }
  label="Opening hours"
  about="Outside them the screens are black, and the sound and the camera are off."
/>
{#if plan.hours}
  <div class="fields">
    {#each WEEK as day (day)}
      <Field label={day[0].toUpperCase() + day.slice(1)} fault={faultIn(plan.hours[day])}>
        <input type="text" placeholder="Closed" bind:value={plan.hours[day]} />
      </Field>
    {/each}
  </div>
{/if}
{#if plan.music || setup.isMusic}
  <div class="fields">
    <Field label="Quiet hours, every day" fault={faultIn(plan.quiet)}>
      <input type="text" placeholder="None" bind:value={plan.quiet} />
    </Field>
    <Field label="Sound comes from">
      <select bind:value={plan.output}>
        <option value={undefined}>The system’s output</option>
        {#each new Set([...names, plan.output].filter(Boolean)) as name (name)}<option>{name}</option>{/each}
      </select>
    </Field>
    <Field label="Never louder than {Math.round(100 * plan.volume)}%">
      <input type="range" min="0" max="1" step="0.05" bind:value={plan.volume} />
    </Field>
  </div>
{:else}
  <p class="quiet">This show is silent. Music can be added under Works.</p>
{/if}
