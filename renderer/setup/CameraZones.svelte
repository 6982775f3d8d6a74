<!-- The camera's picture, with the people that it finds and the zones that are drawn on it. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { SHOW_LIMITS, type Sensors } from '../../engine/api/show.ts'
  import { bridge } from '../engine.ts'
  import { notices, report } from '../notices.svelte.ts'
  import { setup } from '../setup.svelte.ts'
  import type { Calibration } from './calibration.svelte.ts'
  import CameraNotice from './CameraNotice.svelte'
  import ZoneRow from './ZoneRow.svelte'

  type Camera = NonNullable<Sensors['camera']>
  type Area = Camera['zones'][number]['area']
  let { camera = $bindable(), calibration }: { camera: Camera; calibration: Calibration } = $props()

  const SMALLEST = 0.04
  const ARROWS: Record<string, [axis: number, step: number]> = {
    ArrowLeft: [0, -0.02],
    ArrowRight: [0, 0.02],
    ArrowUp: [1, -0.02],
    ArrowDown: [1, 0.02],
  }
  let names = $state.raw<string[]>([])
  let corner: number[] | undefined
  let drawn = $state.raw<Area>()
  onMount(async () => (names = await (await import('../sensors/camera.ts')).cameraNames()))

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): number[] {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect()
    return [(clientX - x) / width, (clientY - y) / height].map((share) =>
      Math.round(100 * Math.min(1, Math.max(0, share))),
    )
  }

  function press(event: PointerEvent): void {
    ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
    corner = pointOf(event)
  }

  function drag(event: PointerEvent): void {
    if (!corner) return
    const [[x0, y0], [x1, y1]] = [corner, pointOf(event)]
    drawn = [Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0), Math.abs(y1 - y0)].map(
      (percent) => percent / 100,
    ) as Area
  }

  /** It goes to the first panel that has none, and comes first, so that it wins where zones overlap. */
  function add(area: Area): void {
    const panels = Array.from({ length: setup.panels }, (_, at) => at + 1)
    const panel = panels.find((each) => camera.zones.every((zone) => zone.panel !== each)) ?? 1
    if (camera.zones.length < SHOW_LIMITS.zones) camera.zones.unshift({ panel, area })
  }

  function release(): void {
    if (drawn && Math.min(drawn[2], drawn[3]) > SMALLEST) add(drawn)
    corner = drawn = undefined
  }

  /** Arrows move a zone, and with Shift they size it. */
  function nudge(event: KeyboardEvent, area: Area): void {
    if (!ARROWS[event.key]) return
    event.preventDefault()
    const [axis, step] = ARROWS[event.key]
    const [start, size] = [axis, axis + 2]
    const [changed, least, other] = event.shiftKey ? [size, SMALLEST, start] : [start, 0, size]
    area[changed] = Number(Math.min(1 - area[other], Math.max(least, area[changed] + step)).toFixed(3))
  }

  const saveNotice = (): unknown =>
    bridge.savePdf('Camera notice').then((path) => path && notices.show({ text: `Saved ${path}` }), report)
  const at =
    (area: Area) =>
    (box: HTMLElement): void => {
      for (const [index, side] of ['left', 'top', 'width', 'height'].entries())
        box.style.setProperty(side, `${100 * area[index]}%`)
    }
</script>

<div class="camera">
  <div
    class="view"
    role="group"
    aria-label="What the camera sees"
    onpointerdown={press}
    onpointermove={drag}
    onpointerup={release}
  >
    <video
      aria-hidden="true"
      autoplay
      muted
      {@attach (video) => void (video.srcObject = calibration.stream ?? null)}
    ></video>
    {#each camera.zones as zone, index (zone)}
      <button
        class="zone"
        aria-label="Move zone {index + 1}"
        aria-describedby="zone-help"
        {@attach at(zone.area)}
        onkeydown={(event) => nudge(event, zone.area)}
      >
        Zone {index + 1}
      </button>
    {/each}
    {#if drawn}<span class="zone" {@attach at(drawn)}></span>{/if}
    {#each calibration.viewers as { id, x, y, size } (id)}
      <span class="face" style:left="{100 * x}%" style:top="{100 * y}%" style:width="{120 * size}%"></span>
    {/each}
  </div>
  <div class="stack">
    <select aria-label="Which camera" bind:value={camera.device}>
      <option value={undefined}>The system’s camera</option>
      {#each new Set([...names, camera.device].filter(Boolean)) as name (name)}<option>{name}</option>{/each}
    </select>
    {#each camera.zones as zone, index (zone)}
      <ZoneRow
        name="Zone {index + 1}"
        panel={zone.panel}
        people={calibration.readings.zones.find(
          (each) => each.sensor === 'camera' && each.zone === `${index + 1}`,
        )?.people}
        onchange={(panel) => (panel ? (zone.panel = panel) : camera.zones.splice(index, 1))}
      />
    {/each}
    <p class="quiet" id="zone-help">
      Drag on the picture to draw a zone round the place where people stand. Arrow keys move one, and with
      Shift they size it.
    </p>
    <button class="button soft" onclick={() => add([0.3, 0.2, 0.4, 0.6])}>Add a zone</button>
    <button class="button soft" onclick={saveNotice}>Save the notice for visitors…</button>
  </div>
</div>
<CameraNotice />

<style>
  .camera {
    display: grid;
    grid-template-columns: 3fr minmax(220px, 2fr);
    align-items: start;
    gap: 16px;
  }
  .view {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius);
    cursor: crosshair;
    touch-action: none;
  }
  video {
    display: block;
    width: 100%;
    background: black;
  }
  .zone,
  .face {
    position: absolute;
    pointer-events: none;
  }
  .zone {
    display: flex;
    padding: 3px 8px;
    border: 2px solid white;
    border-radius: var(--radius);
    color: white;
    font-weight: 600;
    text-shadow: 0 0 4px black;
  }
  .zone:focus-visible {
    outline: 3px solid #a6e3b4;
    outline-offset: -5px;
  }
  .face {
    aspect-ratio: 1;
    border: 3px solid #a6e3b4;
    border-radius: 50%;
    translate: -50% -50%;
  }
</style>
