<!-- Who chooses in an autopilot run, and how it searches. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import type { Answers, Grid } from '../../engine/api.ts'
  import {
    DEFAULT_SEARCH,
    RUN_LIMITS,
    USUAL_GENERATIONS,
    type JudgeChoice,
  } from '../../engine/api/autopilot.ts'
  import { autopilot } from '../autopilot.svelte.ts'
  import Choice from '../components/Choice.svelte'
  import Dialog from '../components/Dialog.svelte'
  import JudgeChoices from '../components/JudgeChoices.svelte'
  import SearchChoices from '../components/SearchChoices.svelte'
  import { critics } from '../critics.svelte.ts'
  import { ask } from '../engine.ts'
  import { report } from '../notices.svelte.ts'
  import { session } from '../session.svelte.ts'

  const { grid }: { grid: Grid } = $props()

  const WAYS = [
    { label: 'Steady', value: 'steady-state', about: 'A work stays until a better one takes its place.' },
    {
      label: 'Waves',
      value: 'generational',
      about: 'Each generation replaces all but the very best. It wanders more.',
    },
    {
      label: 'Islands',
      value: 'islands',
      about: 'Several families evolve apart, and now and then trade their best.',
    },
    {
      label: 'Map',
      value: 'map-elites',
      about: 'The best work of every sort, laid out to browse and breed from.',
    },
  ] as const

  let offer = $state.raw<Answers['judges']>()
  let judges = $state.raw<JudgeChoice[]>([])
  let search = $state({ ...DEFAULT_SEARCH })
  let axes = $state<string[]>([])
  let limit = $state(USUAL_GENERATIONS)
  let stopsEarly = $state(true)
  let fault = $state<string>()
  let isStarting = $state(false)

  const starts = $derived([
    ...(session.picks.length ? [{ label: 'Your picks', value: session.picks }] : []),
    { label: 'This grid', value: grid.tiles.map(({ work }) => work) },
    { label: 'Nothing', value: [] },
  ])
  let start = $state(0)

  onMount(() => {
    Promise.all([ask('judges', { species: grid.project.species }), critics.refresh()]).then(([answer]) => {
      offer = answer
      axes = answer.axes.slice(0, 2).map(({ id }) => id)
    }, report)
  })

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    isStarting = true
    const course = {
      ...search,
      seed: undefined,
      judges,
      axes: [...axes],
      [stopsEarly ? 'limit' : 'generations']: limit,
    }
    await autopilot
      .start({ project: grid.project.id, starters: starts[start].value, ...course })
      .catch((error) => (fault = error.message))
    isStarting = false
  }
</script>

{#if offer}
  <Dialog title="Autopilot" onclose={() => (autopilot.isPlanning = false)}>
    <form onsubmit={submit}>
      <JudgeChoices {offer} onchange={(chosen) => ([judges, fault] = [chosen, undefined])} />
      <div class="stack course">
        <Choice
          label="Start from"
          options={starts.map(({ label }, value) => ({ label, value }))}
          value={start}
          onchange={(chosen) => (start = chosen)}
        />
        <div class="stack">
          <Choice label="Search" options={WAYS} value={search.way} onchange={(way) => (search.way = way)} />
          <p class="quiet">{WAYS.find(({ value }) => value === search.way)!.about}</p>
        </div>
        {#if search.way === 'map-elites'}
          <div class="row">
            {#each ['Across', 'Up'] as name, at (name)}
              <label class="spring">
                <span class="quiet">{name}</span>
                <select bind:value={axes[at]}>
                  {#each offer.axes as { id, label } (id)}<option value={id} disabled={id === axes[1 - at]}>
                      {label}
                    </option>{/each}
                </select>
              </label>
            {/each}
          </div>
        {/if}
        <details>
          <summary>Advanced</summary>
          <SearchChoices bind:search>
            <label>
              <span class="quiet">Most generations</span>
              <input
                type="number"
                required
                min={RUN_LIMITS.generations[0]}
                max={RUN_LIMITS.generations[1]}
                bind:value={limit}
              />
            </label>
          </SearchChoices>
          <label class="row">
            <input type="checkbox" bind:checked={stopsEarly} /> Stop when it levels off
          </label>
        </details>
        {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
        <div class="row end">
          {#if grid.run && !session.watched}
            <button class="button soft" type="button" onclick={() => autopilot.watch(grid.run!.id)}>
              Show the last run
            </button>
          {/if}
          <button class="button primary spring" disabled={judges.length === 0 || isStarting}>Start</button>
        </div>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: 1fr 300px;
    gap: 28px;
    width: min(880px, 100vw - 110px);
  }
  .course {
    gap: 16px;
  }
  summary {
    width: fit-content;
    color: var(--quiet);
  }
  .end {
    position: sticky;
    bottom: 0;
    margin-top: auto;
  }
  .end .spring {
    flex: 1;
  }
</style>
