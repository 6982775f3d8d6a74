<!-- A project's settings, on demand. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock'
  import LockOpen from '@lucide/svelte/icons/lock-open'
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import { isFree, LIMITS, type Settings } from '../../engine/api.ts'
  import { chooseFiles } from '../arrivals.svelte.ts'
  import { popup } from '../focus.ts'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'
  import { perform } from '../shortcuts.ts'
  import Choice from './Choice.svelte'
  import FrameChoices from './FrameChoices.svelte'
  import MusicLocks from './MusicLocks.svelte'
  import Swatches from './Swatches.svelte'

  const { settings }: { settings: Settings } = $props()

  const aspects = $derived(session.species?.aspects ?? [])
  const open = $derived(aspects.filter((each) => isFree(each, settings)))
  const locked = $derived(settings.locked ?? [])
  const lockable = $derived(aspects.filter((each) => isFree(each, { ...settings, locked: [] })))
  const isMusic = $derived(session.species?.kind === 'score')
  const isLocked = $derived(
    locked.length > 0 || !!settings.palette || Object.values(settings.music).some(Boolean),
  )
  const varying = $derived([
    { label: 'Everything', value: null },
    ...open.map((value) => ({ label: value[0].toUpperCase() + value.slice(1), value })),
  ])
  let tiles = $derived(settings.tiles)
</script>

<button class="button" popovertarget="options">
  {#if isLocked}<Lock aria-label="Locks are set" />{:else}<Sliders />{/if}
  {settings.vary ? `Only ${settings.vary}` : 'Options'}
</button>

<div id="options" class="drawer" popover="auto" {@attach popup}>
  <div class="stack">
    <Choice
      label="Children differ in"
      options={varying}
      value={settings.vary}
      onchange={(vary) => breeding.configure({ vary })}
    />
    {#if lockable.length > 1}
      <span class="quiet caption" id="held">Children keep their parent’s</span>
      <div class="row" role="group" aria-labelledby="held">
        {#each lockable as aspect (aspect)}
          {const isHeld = $derived(locked.includes(aspect))}
          <button
            class="button spring aspect"
            aria-label="Lock {aspect}"
            aria-pressed={isHeld}
            disabled={!isHeld && open.length === 1}
            onclick={() =>
              breeding.configure({
                locked: isHeld ? locked.filter((each) => each !== aspect) : [...locked, aspect],
              })}
          >
            {#if isHeld}<Lock />{:else}<LockOpen />{/if}
            {aspect}
          </button>
        {/each}
      </div>
    {/if}
    {#if isMusic}
      <MusicLocks locks={settings.music} onchange={(music) => breeding.configure({ music })} />
      <button
        class="button soft"
        disabled={!settings.music.tune && !session.picks.length}
        title="Every new piece keeps the melody"
        onclick={() => breeding.lockMelody(settings.music.tune ? undefined : session.picks[0])}
      >
        {settings.music.tune ? 'Unlock the melody' : 'Lock the picked melody'}
      </button>
    {:else}
      <FrameChoices chosen={settings} canMove={aspects.includes('motion')} onchange={breeding.configure} />
    {/if}
    <label class="row">
      <span class="quiet count">{tiles} tiles</span>
      <input
        class="spring"
        type="range"
        aria-label="Tiles"
        min={LIMITS.fewestTiles}
        max={LIMITS.mostTiles}
        bind:value={tiles}
        onchange={() => breeding.configure({ tiles })}
      />
    </label>
    {#if settings.palette}
      <div class="row">
        <Swatches palette={settings.palette} />
        <button class="button soft" onclick={() => breeding.configure({ palette: null })}>
          Unlock palette
        </button>
      </div>
    {/if}
    {#if session.species?.takesPhotos}
      <div class="row">
        <button class="button soft" onclick={chooseFiles}>Add a photograph…</button>
        {#if settings.photos.length > 0}
          <button
            class="button"
            title="New works need no longer use them"
            onclick={() => breeding.configure({ photos: [] })}
          >
            Set aside {settings.photos.length}
          </button>
        {/if}
      </div>
    {/if}
    <button class="button soft" onclick={() => perform('show')}>
      Set up a gallery show from this project…
    </button>
  </div>
</div>

<style>
  .stack {
    gap: 16px;
  }
  .caption {
    margin-bottom: -11px;
  }
  .aspect {
    flex: 1;
    padding: 0 4px;
    border: 1px solid var(--line);
    text-transform: capitalize;
  }
  .aspect[aria-pressed='false'] {
    color: var(--quiet);
  }
  .count {
    width: 64px;
    font-variant-numeric: tabular-nums;
  }
</style>
