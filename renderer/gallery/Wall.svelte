<!-- One display of a show. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { WallView } from '../../engine/api/gallery.ts'
  import { ask } from '../engine.ts'
  import { poll } from '../polling.ts'
  import { senseCamera, senseKeys } from '../sensors/senses.ts'
  import Panel from './Panel.svelte'
  import { soundtrack } from './soundtrack.svelte.ts'
  import StaffDoor from './StaffDoor.svelte'

  const POLL_MS = 200
  const WALK_TEST_MS = 10 * 60_000
  const query = new URLSearchParams(location.search)
  const display = Number(query.get('display'))

  let view = $state.raw<WallView>()
  /** A walk test ends by itself, or a forgotten one would stop the show evolving. */
  let walkUntil = $state(Number(localStorage.walkUntil ?? 0))
  const showing: (number | undefined)[] = []
  let soundFault: string | undefined
  let isStaffed = $state(false)

  // The displays share their storage, so a walk test begun or ended on one reaches them all.
  function walk(until: number): void {
    localStorage.walkUntil = walkUntil = until
  }
  const asked = Number(query.get('walkTest'))
  if (asked > Number(localStorage.walkAsked ?? 0)) walk((localStorage.walkAsked = asked) + WALK_TEST_MS)

  const isWalking = $derived(!!view?.readings && walkUntil > Date.now())
  const isLit = $derived(view?.isOpen || isWalking)
  const hasKeys = $derived(!!view?.plan.sensors.keys)
  const hasCamera = $derived(isLit && view?.leads && !!view.plan.sensors.camera)
  const { sounding = null, plan } = $derived(view ?? ({} as Partial<WallView>))
  const [device, output, volume] = $derived([plan?.sensors.camera?.device, plan?.output, plan?.volume ?? 0])

  $effect(() =>
    poll(
      async (signal) =>
        (view =
          (await ask(
            'wall',
            {
              display,
              showing: isLit ? showing : [],
              soundFault,
              isTesting: isStaffed || walkUntil > Date.now(),
            },
            signal,
          )) ?? view),
      POLL_MS,
      console.error,
    ),
  )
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

<svelte:window
  onstorage={() => (walkUntil = Number(localStorage.walkUntil ?? 0))}
  oncontextmenu={(event) => event.preventDefault()}
/>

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
{#if isWalking}<button class="button primary finish" onclick={() => walk(0)}>
    Finish the walk test
  </button>{/if}
<StaffDoor bind:isStaffed onwalk={() => walk(Date.now() + WALK_TEST_MS)} />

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
  }
</style>
