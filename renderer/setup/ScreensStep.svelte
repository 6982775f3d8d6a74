<script lang="ts">
  import { onMount, tick } from 'svelte'
  import { panelsOf, SHOW_LIMITS, type Screen, type ShowPlan } from '../../engine/api/show.ts'
  import Choice from '../components/Choice.svelte'
  import Tick from '../components/Tick.svelte'
  import { bridge } from '../engine.ts'
  import { setup } from '../setup.svelte.ts'
  import Field from './Field.svelte'
  import NumberField from './NumberField.svelte'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()

  const COUNTS = Array.from({ length: SHOW_LIMITS.panels }, (_, at) => ({
    label: `${at + 1}`,
    value: at + 1,
  }))
  const ELSEWHERE: Screen[] = [
    { width: 1920, height: 1080 },
    { width: 1080, height: 1920 },
  ]
  let adder = $state<HTMLElement>()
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

  async function remove(at: number): Promise<void> {
    plan.displays.splice(at, 1)
    setup.dropLostPanels()
    await tick()
    adder!.focus()
  }
</script>

{#each plan.displays as display, at (display)}
  {const { width, height } = $derived(display.screen ?? ELSEWHERE[0])}
  {const choices = $derived(
    new Map([display.screen, ...screens, ...ELSEWHERE].map((each) => [keyOf(each), each])),
  )}
  <section class="row card" aria-label="Display {at + 1}">
    <div class="stand" aria-hidden="true">
      <div
        class="screen"
        style:aspect-ratio={width / height}
        style:flex-direction={width < height ? 'column' : 'row'}
        style:width="{(120 * width) / Math.max(width, height)}px"
      >
        {#each panelsOf(plan).filter((each) => each.display === at) as { panel } (panel)}
          <span>{panel}</span>
        {/each}
      </div>
    </div>
    <div class="spring">
      <Field label="Display {at + 1}">
        <select bind:value={() => keyOf(display.screen), (key) => (display.screen = choices.get(key))}>
          {#each choices as [key, screen] (key)}<option value={key}>{nameOf(screen)}</option>{/each}
        </select>
      </Field>
    </div>
    {#if !setup.isMusic}
      <Choice
        label="Panels"
        options={COUNTS}
        value={display.panels}
        onchange={(panels) => ((display.panels = panels), setup.dropLostPanels())}
      />
      <button class="button" disabled={plan.displays.length < 2} onclick={() => remove(at)}> Remove </button>
    {/if}
  </section>
{/each}
{#if !setup.isMusic}
  <button
    class="button soft add"
    disabled={plan.displays.length === SHOW_LIMITS.displays}
    onclick={add}
    bind:this={adder}
  >
    Add a display
  </button>
{/if}
<div class="fields">
  <NumberField label="Seconds that each work stays" limits={SHOW_LIMITS.turn} bind:value={plan.turn} />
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
  .card > button {
    margin-top: 24px;
  }
  .add {
    align-self: start;
  }
</style>
