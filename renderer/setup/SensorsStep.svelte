<script lang="ts">
  import { LOOPBACK, USUAL_OSC_PORT, zonesOf, type Sensor, type ShowPlan } from '../../engine/api/show.ts'
  import Tick from '../components/Tick.svelte'
  import { setup } from '../setup.svelte.ts'
  import { Calibration } from './calibration.svelte.ts'
  import CameraZones from './CameraZones.svelte'
  import ZoneRow from './ZoneRow.svelte'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()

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
  {const heard = $derived(readings.strays.flatMap((each) => (each.sensor === sensor ? each.zone : [])))}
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
    bind:checked={
      () => !!sensors.keys,
      (isOn) => ((sensors.keys = isOn ? {} : undefined), (document.activeElement as HTMLElement).blur())
    }
    label="Switches and pressure mats"
    about="Any that holds a key down. Step on each, and it appears here."
  />
  {#if sensors.keys}{@render zones('keys')}{/if}
</section>
<section class="stack card">
  <Tick
    bind:checked={
      () => !!sensors.osc,
      (isOn) => (sensors.osc = isOn ? { port: USUAL_OSC_PORT, host: LOOPBACK } : undefined)
    }
    label="OSC"
    about="Messages over UDP that give the number of people. Any address that is heard appears here."
  />
  {#if sensors.osc}
    {const osc = $derived(sensors.osc)}
    <div class="fields">
      <label>
        <span class="quiet">Port</span><input
          type="number"
          min="1024"
          max="65535"
          value={osc.port}
          onchange={({ currentTarget }) => (osc.port = currentTarget.valueAsNumber)}
        />
      </label>
      <label>
        <span class="quiet">This computer’s address</span><input
          type="text"
          value={osc.host}
          onchange={({ currentTarget }) => (osc.host = currentTarget.value.trim())}
        />
      </label>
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
{#if calibration.fault}<p class="fault" role="alert">{calibration.fault}</p>{/if}
