<!-- One display of a show. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { WallView } from '../../engine/api/gallery.ts'
  import { ask } from '../engine.ts'
  import { poll } from '../polling.ts'
  import { senseCamera, senseKeys } from '../sensors/senses.ts'
  import { magnification } from './magnification.ts'
  import Panel from './Panel.svelte'
  import { soundtrack } from './soundtrack.svelte.ts'
  import StaffDoor from './StaffDoor.svelte'
  import { walkTest } from './walk-test.svelte.ts'

  const POLL_MS = 200
  const display = Number(new URLSearchParams(location.search).get('display'))

  let view = $state.raw<WallView>()
  const showing: (number | undefined)[] = []
  let soundFault: string | undefined
  let isStaffed = $state(false)

  const isWalking = $derived(!!view?.readings && walkTest.isOn())
  const isLit = $derived(view?.isOpen || isWalking)
  const hasKeys = $derived(!!view?.plan.sensors.keys)
  const hasCamera = $derived(isLit && view?.leads && !!view.plan.sensors.camera)
  const { sounding = null, plan } = $derived(view ?? ({} as Partial<WallView>))
  const [device, output, volume] = $derived([plan?.sensors.camera?.device, plan?.output, plan?.volume ?? 0])

  async function look(signal: AbortSignal): Promise<void> {
    const isTesting = isStaffed || walkTest.isOn()
    view =
      (await ask('wall', { display, showing: isLit ? showing : [], soundFault, isTesting }, signal)) ?? view
  }

  $effect(() => poll(look, POLL_MS, console.error))
  $effect(() => (hasKeys ? senseKeys() : undefined))
  $effect(() => (hasCamera ? senseCamera(device, () => plan?.sensors.camera?.zones ?? []) : undefined))
  $effect(() => {
    const [work, settings, stop] = [sounding, { output, volume }, new AbortController()]
    untrack(() => soundtrack.play(work, settings, stop.signal)).then(
      () => (soundFault = undefined),
      (error) => stop.signal.aborted || (soundFault = error.message.slice(0, 300)),
    )
    return () => stop.abort()
  })
</script>

<svelte:window oncontextmenu={(event) => event.preventDefault()} />

<main class={{ bare: !isWalking }}>
  {#if view && isLit}
    {#each view.panels as hanging, at (hanging.panel)}
      <Panel
        {hanging}
        onshow={(work) => (showing[at] = work)}
        plan={view.plan}
        kind={view.kind}
        readings={isWalking ? view.readings : undefined}
      />
    {/each}
  {/if}
</main>
{#if isWalking}
  <button class="button primary finish" style:zoom={magnification()} onclick={walkTest.finish}>
    Finish the walk test
  </button>
{/if}
<StaffDoor bind:isStaffed />

<style>
  :global(:root:has(main)) {
    color-scheme: dark;
    background: black;
  }
  main {
    position: absolute;
    inset: 0;
    display: flex;
    gap: 0.6vmin;
    touch-action: none;
  }
  @media (orientation: portrait) {
    main {
      flex-direction: column;
    }
  }
  .bare,
  .bare :global(*) {
    cursor: none;
  }
  .finish {
    position: absolute;
    inset: 24px 24px auto auto;
    box-shadow: 0 0 0 6px var(--ground);
  }
</style>
