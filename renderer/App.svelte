<script lang="ts">
  import { dropping } from './arrivals.svelte.ts'
  import { autopilot } from './autopilot.svelte.ts'
  import { carrying } from './carrying.svelte.ts'
  import ExportDialog from './components/ExportDialog.svelte'
  import Notices from './components/Notices.svelte'
  import { critics } from './critics.svelte.ts'
  import { guardDoubleClick } from './double-clicks.ts'
  import { bridge } from './engine.ts'
  import { listening } from './listening.svelte.ts'
  import Collection from './screens/Collection.svelte'
  import Critics from './screens/Critics.svelte'
  import Home from './screens/Home.svelte'
  import LargeView from './screens/LargeView.svelte'
  import Morph from './screens/Morph.svelte'
  import NewProject from './screens/NewProject.svelte'
  import NewRun from './screens/NewRun.svelte'
  import Restore from './screens/Restore.svelte'
  import Shortcuts from './screens/Shortcuts.svelte'
  import ShowSetup from './screens/ShowSetup.svelte'
  import Studio from './screens/Studio.svelte'
  import Tree from './screens/Tree.svelte'
  import * as opening from './opening.ts'
  import { session } from './session.svelte.ts'
  import { setup } from './setup.svelte.ts'
  import { handleKey, perform } from './shortcuts.ts'
  import { upkeep } from './upkeep.svelte.ts'

  const isCovered = $derived(session.enlarged !== undefined || critics.isOpen || setup.isOpen)

  bridge.onCommand(perform)
  listening.follow()
  autopilot.follow()
  upkeep.follow()
  opening.start()
</script>

<svelte:window
  onbeforeunload={opening.leave}
  onkeydown={handleKey}
  onclickcapture={guardDoubleClick}
  ondblclickcapture={guardDoubleClick}
  ondragover={dropping.over}
  ondragleave={dropping.leave}
  ondrop={dropping.drop}
/>

<div class="screen" aria-busy={session.busy} inert={isCovered || !!session.cover}>
  {#if session.grid}
    <Studio grid={session.grid} />
  {:else if session.home}
    <Home home={session.home} />
  {:else if session.fault}
    <p class="fault centred" role="alert">{session.fault}</p>
  {/if}
</div>

<div aria-busy={session.busy} inert={isCovered}>
  {#if session.cover === 'collection'}
    <Collection />
  {:else if session.cover === 'tree' && session.grid}
    <Tree grid={session.grid} />
  {/if}
</div>
{#if session.enlarged}<LargeView work={session.enlarged} />{/if}
{#if critics.isOpen}<Critics />{/if}
{#if setup.isOpen}<ShowSetup />{/if}
{#if autopilot.isPlanning && session.grid}<NewRun grid={session.grid} />{/if}
{#if session.choosingSpecies}<NewProject />{/if}
{#if session.morphing}<Morph />{/if}
{#if upkeep.isRestoring}<Restore />{/if}
{#if session.showsShortcuts}<Shortcuts />{/if}
{#if session.exporting}<ExportDialog works={session.exporting} />{/if}
{#if dropping.isOver && !dropping.taker}<div class="drop">
    <p class="centred">
      {critics.isOpen
        ? 'Drop a folder of favourites, a table of ratings or a critic'
        : 'Drop genomes, photographs or tunes to breed from them'}
    </p>
  </div>{/if}
{#if carrying.ghost}
  {const { icon, x, y } = $derived(carrying.ghost)}
  <div
    class="ghost"
    style:translate="{x + 8}px {y + 8}px"
    {@attach (holder) => holder.replaceChildren(icon)}
  ></div>
{/if}
<Notices />

<style>
  .screen,
  .drop {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .ghost {
    position: fixed;
    inset: 0 auto auto 0;
    display: flex;
    overflow: hidden;
    border-radius: 6px;
    box-shadow: var(--shadow);
    pointer-events: none;
  }
  .centred {
    max-width: 60ch;
    margin: auto;
    font-size: 17px;
  }
  .drop {
    inset: var(--gap);
    border: 2px dashed var(--accent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--ground) 88%, transparent);
    pointer-events: none;
  }
</style>
