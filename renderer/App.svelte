<script lang="ts">
  import { dropping, openFiles } from './arrivals.svelte.ts'
  import { autopilot } from './autopilot.svelte.ts'
  import ExportDialog from './components/ExportDialog.svelte'
  import Notices from './components/Notices.svelte'
  import { critics } from './critics.svelte.ts'
  import { guardDoubleClick } from './double-clicks.ts'
  import { bridge } from './engine.ts'
  import { listening } from './listening.svelte.ts'
  import Critics from './screens/Critics.svelte'
  import Home from './screens/Home.svelte'
  import LargeView from './screens/LargeView.svelte'
  import NewProject from './screens/NewProject.svelte'
  import NewRun from './screens/NewRun.svelte'
  import ShowSetup from './screens/ShowSetup.svelte'
  import Studio from './screens/Studio.svelte'
  import { session } from './session.svelte.ts'
  import { setup } from './setup.svelte.ts'
  import { handleKey, perform } from './shortcuts.ts'

  bridge.onCommand(perform)
  listening.follow()
  autopilot.follow()
  session.start(openFiles)
</script>

<svelte:window
  onkeydown={handleKey}
  onclickcapture={guardDoubleClick}
  ondblclickcapture={guardDoubleClick}
  ondragover={dropping.over}
  ondragleave={dropping.leave}
  ondrop={dropping.drop}
/>

<div
  class="screen"
  aria-busy={session.busy}
  inert={session.enlarged !== undefined || critics.isOpen || setup.isOpen}
>
  {#if session.grid}
    <Studio grid={session.grid} />
  {:else if session.home}
    <Home home={session.home} />
  {:else if session.fault}
    <p class="fault centred" role="alert">{session.fault}</p>
  {/if}
</div>

{#if session.enlarged}<LargeView work={session.enlarged} />{/if}
{#if critics.isOpen}<Critics />{/if}
{#if setup.isOpen}<ShowSetup />{/if}
{#if autopilot.isPlanning && session.grid}<NewRun grid={session.grid} />{/if}
{#if session.choosingSpecies}<NewProject />{/if}
{#if session.exporting}<ExportDialog works={session.exporting} />{/if}
{#if dropping.isOver && !dropping.taker}<div class="drop">
    <p class="centred">
      {critics.isOpen
        ? 'Drop a folder of favourites, a table of ratings or a critic'
        : 'Drop genomes, photographs or tunes to breed from them'}
    </p>
  </div>{/if}
<Notices />

<style>
  .screen,
  .drop {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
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
