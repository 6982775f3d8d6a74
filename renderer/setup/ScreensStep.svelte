<script lang="ts">
  import { onMount } from 'svelte'
  import { panelsOf, SHOW_LIMITS, type Screen, type ShowPlan } from '../../engine/api/show.ts'
  import Choice from '../components/Choice.svelte'
  import Tick from '../components/Tick.svelte'
  import { bridge } from '../engine.ts'
  import { setup } from '../setup.svelte.ts'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()

  const COUNTS = Array.from({ length: SHOW_LIMITS.panels }, (_, at) => ({
    label: `${at + 1}`,
    value: at + 1,
  }))
  const ELSEWHERE: Screen[] = [
    { width: 1920, height: 1080 },
    { width: 1080, height: 1920 },
  ]
  let screens = $state.raw<Screen[]>([])
  onMount(async () => (screens = await bridge.screens()))

  const nameOf = ({ id, label, width, height }: Screen = ELSEWHERE[0]): string =>
    id === undefined
      ? `Any ${width < height ? 'portrait' : 'landscape'} screen`
      : `${label || 'Screen'}, ${width} × ${height}`
  const keyOf = (screen: Screen = ELSEWHERE[0]): string => `${screen.id} ${nameOf(screen)}`

  function add(): void {
    const free = screens.find(({ id }) => plan.displays.every(({ screen }) => screen?.id !== id))
    plan.displays.push({ panels: 1, screen: free })
  }
</script>

{#each plan.displays as display, at (display)}
  {const { width, height } = $derived(display.screen ?? ELSEWHERE[0])}
  {const choices = $derived(
    new Map([display.screen, ...screens, ...ELSEWHERE].map((each) => [keyOf(each), each])),
  )}
  <section class="row card" aria-label="Display {at + 1}">
    <div class="stand">
      <div
        class="screen"
        style:aspect-ratio={width / height}
        style:flex-direction={width < height ? 'column' : 'row'}
        style:width="{(120 * width) / Math.max(width, height)}px"
      >
        {#each panelsOf(plan).filter((each) => each.display === at) as { panel } (panel)}<span>
            {panel}
          </span>{/each}
      </div>
    </div>
    <label class="stack spring">
      <span class="quiet">Display {at + 1}</span>
      <select bind:value={() => keyOf(display.screen), (key) => (display.screen = choices.get(key))}>
        {#each choices as [key, screen] (key)}<option value={key}>{nameOf(screen)}</option>{/each}
      </select>
    </label>
    {#if !setup.isMusic}
      <Choice
        label="Panels"
        options={COUNTS}
        value={display.panels}
        onchange={(panels) => ((display.panels = panels), setup.dropLostPanels())}
      />
      <button
        class="button"
        disabled={plan.displays.length < 2}
        onclick={() => (plan.displays.splice(at, 1), setup.dropLostPanels())}
      >
        Remove
      </button>
    {/if}
  </section>
{/each}
{#if !setup.isMusic && plan.displays.length < SHOW_LIMITS.displays}<button
    class="button soft add"
    onclick={add}
  >
    Add a display
  </button>{/if}
<div class="fields">
  <label>
    <span class="quiet">Seconds that each work stays</span>
    <input
      type="number"
      required
      min={SHOW_LIMITS.turn[0]}
      max={SHOW_LIMITS.turn[1]}
      bind:value={plan.turn}
    />
  </label>
</div>
<Tick
  bind:checked={plan.label}
  label="Wall label"
  about="The title, the generation and the nearest ancestors."
/>
<Tick
  bind:checked={plan.touch}
  label="Touch screens"
  about="A visitor can hold a work, or open its family."
/>

<style>
  .stand {
    display: grid;
    place-items: center;
    width: 130px;
  }
  .screen {
    display: flex;
    gap: 2px;
    padding: 2px;
    border-radius: 5px;
    background: var(--quiet);
  }
  .screen span {
    display: grid;
    flex: 1;
    place-items: center;
    border-radius: 3px;
    background: var(--well);
  }
  label.stack {
    gap: 5px;
  }
  .card > button {
    margin-top: 24px;
  }
  .add {
    align-self: start;
  }
</style>
