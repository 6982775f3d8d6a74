<script lang="ts">
  import { tick } from 'svelte'
  import {
    isAddress,
    LOOPBACK,
    SHOW_LIMITS,
    USUAL_OSC_PORT,
    zonesOf,
    type Sensor,
    type ShowPlan,
  } from '../../engine/api/show.ts'
  import Tick from '../components/Tick.svelte'
  import { setup } from '../setup.svelte.ts'
  import { Calibration } from './calibration.svelte.ts'
  import CameraZones from './CameraZones.svelte'
  import Field from './Field.svelte'
  import ZoneRow from './ZoneRow.svelte'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()

  /** These are someone finding their way round the screen. */
  const NOT_MATS = ['Tab', 'Shift']

  let prompt = $state<HTMLElement>()
  const calibration = new Calibration(() => plan)
  const { sensors } = $derived(plan)
  const { readings } = $derived(calibration)
  const faultOf = (sensor: Sensor): string | undefined =>
    readings.zones.find((each) => each.sensor === sensor && each.fault)?.fault

  const namedIn = (sensor: Sensor): Record<string, number> =>
    Object.fromEntries(
      zonesOf(plan).flatMap((each) => (each.sensor === sensor ? [[each.zone, each.panel]] : [])),
    )

  function assign(sensor: 'keys' | 'osc', zone: string, panel?: number): void {
    const zones = namedIn(sensor)
    if (panel) zones[zone] = panel
    else delete zones[zone]
    if (sensor === 'keys') sensors.keys = zones
    else sensors.osc!.zones = zones
  }

  /** The focus leaves the checkbox, which a mat that holds Space would clear again. */
  async function useKeys(isOn: boolean): Promise<void> {
    sensors.keys = isOn ? {} : undefined
    await tick()
    prompt?.focus()
  }

  const short = (share: number): number => Number(share.toFixed(3))
  /** Side by side, one for each panel. */
  const usualAreas = (): NonNullable<ShowPlan['sensors']['camera']>['zones'] =>
    Array.from({ length: setup.panels }, (_, at) => ({
      panel: at + 1,
      area: [short(at / setup.panels), 0, short(1 / setup.panels), 1],
    }))
</script>

{#snippet zones(sensor: 'keys' | 'osc')}
  {const named = $derived(namedIn(sensor))}
  {const heard = $derived(
    readings.strays.flatMap((each) =>
      each.sensor === sensor && !NOT_MATS.includes(each.zone) ? each.zone : [],
    ),
  )}
  {#each new Set([...Object.keys(named), ...heard]) as zone (zone)}
    <ZoneRow
      name={sensor === 'keys' ? `Key ${zone}` : zone}
      panel={named[zone]}
      people={readings.zones.find((each) => each.sensor === sensor && each.zone === zone)?.people}
      onchange={(panel) => assign(sensor, zone, panel)}
    />
  {/each}
{/snippet}

<p class="quiet">Sensors tell the show how long people stay. Use any mixture; nobody is counted twice.</p>
<section class="stack card">
  <Tick
    bind:checked={sensors.pointer}
    label="Pointer and touch"
    about="Someone is there while they touch a panel or move the pointer over it."
  />
</section>
<section class="stack card">
  <Tick
    bind:checked={() => !!sensors.keys, useKeys}
    label="Switches and pressure mats"
    about="Any that holds a key down."
  />
  {#if sensors.keys}
    <p tabindex="-1" bind:this={prompt}>Step on each, and choose its panel when it appears here.</p>
    {@render zones('keys')}
  {/if}
</section>
<section class="stack card">
  <Tick
    bind:checked={
      () => !!sensors.osc,
      (isOn) => (sensors.osc = isOn ? { port: USUAL_OSC_PORT, host: LOOPBACK } : undefined)
    }
    label="OSC"
    about="Messages over UDP that give the number of people. Any address that is heard appears here, to be given a panel."
  />
  {#if sensors.osc}
    {const osc = $derived(sensors.osc)}
    <div class="fields">
      <!-- Only finished values are taken, so that no port is opened on the way to the one that is meant. -->
      <Field label="Port">
        <input
          type="number"
          required
          min={SHOW_LIMITS.port[0]}
          max={SHOW_LIMITS.port[1]}
          value={osc.port}
          onchange={({ currentTarget }) => (osc.port = currentTarget.valueAsNumber)}
        />
      </Field>
      <Field
        label="This computer’s address"
        fault={isAddress(osc.host) ? '' : `Give an address like ${LOOPBACK}.`}
      >
        <input
          type="text"
          value={osc.host}
          onchange={({ currentTarget }) => (osc.host = currentTarget.value.trim())}
        />
      </Field>
    </div>
    {#if osc.host !== LOOPBACK}<p class="quiet">Anyone on that network can send to it.</p>{/if}
    {#if faultOf('osc')}<p class="fault" role="alert">{faultOf('osc')}</p>{/if}
    {@render zones('osc')}
  {/if}
</section>
<section class="stack card">
  <Tick
    bind:checked={
      () => !!sensors.camera, (isOn) => (sensors.camera = isOn ? { zones: usualAreas() } : undefined)
    }
    label="Camera"
    about="Counts people who face the work. No picture is stored or sent, and nobody is identified."
  />
  {#if sensors.camera}
    {#if faultOf('camera')}<p class="fault" role="alert">{faultOf('camera')}</p>{/if}
    <CameraZones bind:camera={sensors.camera} {calibration} />
  {/if}
</section>
{#if calibration.fault}<p class="fault general" role="alert">{calibration.fault}</p>{/if}

<style>
  /* The field at fault says it better. */
  section:has(:global(:invalid)) ~ .general {
    display: none;
  }
</style>
