<script lang="ts">
  import FolderHeart from '@lucide/svelte/icons/folder-heart'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Table from '@lucide/svelte/icons/table'
  import X from '@lucide/svelte/icons/x'
  import { onMount } from 'svelte'
  import CriticReport from '../components/CriticReport.svelte'
  import { critics, standingOf } from '../critics.svelte.ts'
  import { bridge } from '../engine.ts'
  import { holdFocus } from '../focus.ts'
  import { isTyping } from '../shortcuts.ts'

  const critic = $derived(
    critics.all?.find(({ id }) => id === critics.chosen) ?? critics.fitting[0] ?? critics.all?.[0],
  )
  const addFiles = async (): Promise<void> => critics.add(await bridge.chooseFiles())

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !isTyping(event) && !document.querySelector('dialog[open]'))
      critics.toggle()
  }

  onMount(critics.refresh)
</script>

<svelte:window onkeydown={handleKey} />

<section aria-label="Critics" tabindex="-1" {@attach holdFocus}>
  <nav class="stack">
    <header class="row">
      <button class="button" aria-label="Close" title="Close (Esc)" onclick={critics.toggle}><X /></button>
      <h1>Critics</h1>
    </header>
    <div class="stack spring list">
      {#each critics.all ?? [] as each (each.id)}
        <button
          class="entry"
          aria-current={each.id === critic?.id}
          onclick={() => (critics.chosen = each.id)}
        >
          <h2 class="clipped">{each.name}</h2>
          <p class="quiet">{standingOf(each)}</p>
        </button>
      {/each}
    </div>
    <h2 class="quiet another">Add a critic</h2>
    <button class="button" onclick={async () => critics.add(await bridge.chooseFolder())}>
      <FolderHeart /> From a folder of favourites…
    </button>
    <button class="button" title="A CSV file with the columns file and rating" onclick={addFiles}>
      <Table /> From a table of ratings…
    </button>
    <button class="button" onclick={addFiles}><FolderOpen /> Open a saved critic…</button>
  </nav>
  {#if critic}
    {#key critic.id}<CriticReport {critic} />{/key}
  {:else if critics.all}
    <p class="quiet none">A critic starts to learn your taste as soon as you breed.</p>
  {/if}
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    display: flex;
    outline: none;
    background: var(--ground);
  }
  nav {
    flex: none;
    gap: 2px;
    width: 264px;
    padding: 0 var(--gap) var(--gap);
    border-right: 1px solid var(--line);
    background: var(--raised);
  }
  header {
    height: var(--bar);
  }
  .list {
    gap: 2px;
    overflow-y: auto;
  }
  .entry {
    padding: 9px 10px;
    border-radius: var(--radius);
    outline-offset: -2px;
    text-align: left;
  }
  .entry:hover,
  [aria-current='true'] {
    background: var(--well);
  }
  .another {
    margin: var(--gap) 10px 4px;
    font-weight: 500;
  }
  nav > .button {
    justify-content: start;
  }
  .none {
    margin: auto;
  }
</style>
