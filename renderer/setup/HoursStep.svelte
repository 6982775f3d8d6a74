<script lang="ts">
  import { onMount } from 'svelte'
  import { DAYS, HOURS_HINT, spansIn, type ShowPlan } from '../../engine/api/show.ts'
  import Tick from '../components/Tick.svelte'
  import { outputs } from '../gallery/soundtrack.svelte.ts'
  import { setup } from '../setup.svelte.ts'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()

  const WEEK = [...DAYS.slice(1), DAYS[0]]
  let names = $state.raw<string[]>([])
  onMount(async () => (names = (await outputs()).map(({ label }) => label)))

  const isUnreadable = $derived(
    [plan.quiet, ...Object.values(plan.hours ?? {})].some((text) => !spansIn(text ?? '')),
  )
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
      <label>
        <span class="quiet day">{day}</span>
        <input
          type="text"
          placeholder="Closed"
          aria-invalid={!spansIn(plan.hours[day] ?? '')}
          bind:value={plan.hours[day]}
        />
      </label>
    {/each}
  </div>
{/if}
{#if plan.music || setup.isMusic}
  <div class="fields">
    <label>
      <span class="quiet">Quiet hours, every day</span>
      <input type="text" placeholder="None" aria-invalid={!spansIn(plan.quiet)} bind:value={plan.quiet} />
    </label>
    <label>
      <span class="quiet">Sound comes from</span>
      <select bind:value={plan.output}>
        <option value={undefined}>The system’s output</option>
        {#each new Set([...names, plan.output].filter(Boolean)) as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
    <label class="stack">
      <span class="quiet">Never louder than {Math.round(100 * plan.volume)}%</span>
      <input type="range" min="0" max="1" step="0.05" bind:value={plan.volume} />
    </label>
  </div>
{:else}
  <p class="quiet">This show is silent. Music can be added under Works.</p>
{/if}
{#if isUnreadable}<p class="fault" role="alert">Hours {HOURS_HINT}.</p>{/if}

<style>
  .day {
    text-transform: capitalize;
  }
  input[aria-invalid='true'] {
    border-color: var(--warning);
  }
</style>
