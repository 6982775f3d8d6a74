<script lang="ts">
  import ExportDialog from './components/ExportDialog.svelte'
  import Notices from './components/Notices.svelte'
  import { guardDoubleClick } from './double-clicks.ts'
  import { bridge } from './engine.ts'
  import { listening } from './listening.svelte.ts'
  import Home from './screens/Home.svelte'
  import LargeView from './screens/LargeView.svelte'
  import NewProject from './screens/NewProject.svelte'
  import Studio from './screens/Studio.svelte'
  import { session } from './session.svelte.ts'
  import { handleKey, perform } from './shortcuts.ts'

  let dropping = $state(false)

  function dragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    dropping = true
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return
    event.preventDefault()
    dropping = false
    session.open([...event.dataTransfer.files].map((file) => bridge.pathOf(file)))
  }

  bridge.onCommand(perform)
  listening.follow()
  session.start()
</script>

<svelte:window
  onkeydown={handleKey}
  onclickcapture={guardDoubleClick}
  ondblclickcapture={guardDoubleClick}
  ondragover={dragOver}
  ondragleave={() => (dropping = false)}
  ondrop={drop}
/>

<div class="screen" inert={session.enlarged !== undefined}>
  {#if session.grid}
    <Studio grid={session.grid} />
  {:else if session.home}
    <Home home={session.home} />
  {:else if session.fault}
    <p class="fault centred" role="alert">{session.fault}</p>
  {/if}
</div>

{#if session.enlarged}<LargeView work={session.enlarged} />{/if}
{#if session.choosingSpecies}<NewProject />{/if}
{#if session.exporting}<ExportDialog work={session.exporting} />{/if}
{#if dropping}<div class="drop">
    <p class="centred">Drop genomes, photographs or tunes to breed from them</p>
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
