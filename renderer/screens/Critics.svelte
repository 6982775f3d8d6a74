<script lang="ts">
  import FolderHeart from '@lucide/svelte/icons/folder-heart'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Table from '@lucide/svelte/icons/table'
  import { onMount } from 'svelte'
  import CriticReport from '../components/CriticReport.svelte'
  import SideScreen from '../components/SideScreen.svelte'
  import { critics, standingOf } from '../critics.svelte.ts'
  import { bridge } from '../engine.ts'

  const all = $derived(critics.all ?? [])
  const critic = $derived(all.find(({ id }) => id === critics.chosen) ?? critics.fitting[0] ?? all[0])
  const addFiles = async (): Promise<void> => critics.add(await bridge.chooseFiles())

  onMount(critics.refresh)
</script>

<SideScreen
  title="Critics"
  entries={all.map((each) => ({ key: each.id, name: each.name, about: standingOf(each) }))}
  chosen={critic?.id}
  onchoose={(at) => (critics.chosen = all[at].id)}
  onclose={critics.toggle}
>
  {#snippet foot()}
    <h2 class="quiet">Add a critic</h2>
    <button class="button" onclick={async () => critics.add(await bridge.chooseFolder())}>
      <FolderHeart /> From a folder of favourites…
    </button>
    <button class="button" title="A CSV file with the columns file and rating" onclick={addFiles}>
      <Table /> From a table of ratings…
    </button>
    <button class="button" onclick={addFiles}><FolderOpen /> Open a saved critic…</button>
  {/snippet}
  {#if critic}
    {#key critic.id}<CriticReport {critic} />{/key}
  {:else if critics.all}
    <p class="quiet">A critic starts to learn your taste as soon as you breed.</p>
  {/if}
</SideScreen>

<style>
  h2 {
    margin: var(--gap) 10px 4px;
    font-weight: 500;
  }
  .button {
    justify-content: start;
  }
  p {
    margin: auto;
  }
</style>
