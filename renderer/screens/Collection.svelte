<!-- Kept works from every project. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import X from '@lucide/svelte/icons/x'
  import { getAbortSignal, onDestroy } from 'svelte'
  import { SvelteMap } from 'svelte/reactivity'
  import type { Answers, ProjectCard, Request } from '../../engine/api.ts'
  import { LABEL_LIMITS, type KeptCard } from '../../engine/api/collection.ts'
  import { carrying } from '../carrying.svelte.ts'
  import Inspector from '../collection/Inspector.svelte'
  import Shelf from '../collection/Shelf.svelte'
  import CloseButton from '../components/CloseButton.svelte'
  import StarterShelf from '../components/StarterShelf.svelte'
  import { ask } from '../engine.ts'
  import { holdFocus } from '../focus.ts'
  import { history } from '../history.svelte.ts'
  import { report } from '../notices.svelte.ts'
  import Thumb from '../presenters/Thumb.svelte'
  import { session } from '../session.svelte.ts'
  import { closeCoverOnEscape } from '../shortcuts.ts'

  type Filter = Omit<Request<'findKept'>, 'text'> | 'starters'

  let text = $state('')
  let filter = $state.raw<Filter>({})
  const query = $derived(JSON.stringify([text, filter]))
  let found = $state.raw<{ query: string; works: number[] }>()
  let tags = $state.raw<Answers['tags']>([])
  let projects = $state.raw<ProjectCard[]>([])
  const cards = new SvelteMap<number, KeptCard>()

  const filters = $derived<[string, Filter][]>([
    ['Everything', {}],
    ...[...new Set(session.allSpecies.map(({ group }) => group))].map((group): [string, Filter] => [
      group,
      { group },
    ]),
    ['Five stars', { stars: 5 }],
    ['Three stars or more', { stars: 3 }],
    ['Starter shelf', 'starters'],
  ])
  const like = $derived(filter === 'starters' ? undefined : filter.like)
  const carried = $derived(carrying.ghost && cards.get(carrying.ghost.work)?.species)

  $effect(() => {
    void history.changes
    if (filter === 'starters') return
    const asked = query
    ask('findKept', { ...filter, text }, getAbortSignal()).then((works) => {
      // A work that an edit takes out of the search stays in hand until the search changes.
      const isSame =
        found?.query === asked && document.activeElement?.closest('.inspector :is(input, textarea)')
      const present = new Set((session.shelf = works))
      found = { query: asked, works }
      if (!isSame) session.selected = session.selected.filter((work) => present.has(work))
    }, report)
  })

  $effect(() => {
    void history.changes
    ask('tags', {}).then((all) => (tags = all), report)
  })
  ask('projects', {}).then((all) => (projects = all), report)

  onDestroy(() => (session.selected = []))
</script>

<svelte:window onkeydown={closeCoverOnEscape} />

{#snippet entry(name: string, own: Filter, count?: number)}
  <button
    class="entry"
    aria-current={JSON.stringify(own) === JSON.stringify(filter)}
    onclick={() => (filter = own)}
  >
    <span class="spring clipped">{name}</span>
    {#if count}<span class="quiet">{count}</span>{/if}
  </button>
{/snippet}

<section class="covering" aria-label="Collection" tabindex="-1" {@attach holdFocus}>
  <nav class="stack sidebar">
    <header class="row">
      <CloseButton onclick={() => (session.cover = undefined)} />
      <h1>Collection</h1>
    </header>
    <!-- While a work is carried, the projects that can take it come to the top. -->
    <div class="stack spring list">
      {#if carried}
        <h2 class="quiet">Drop it on a project, or outside the window</h2>
        {#each projects.filter(({ species }) => species === carried) as { id, name, works } (id)}
          <div class="entry project" data-drop={id} aria-current={carrying.target === id}>
            <Thumb work={works[0]} width={36} height={36} /> <span class="clipped">{name}</span>
          </div>
        {/each}
      {:else}
        {#each filters as [name, own] (name)}{@render entry(name, own)}{/each}
        {#if tags.length > 0}<h2 class="quiet">Tags</h2>{/if}
        {#each tags as { tag, count } (tag)}{@render entry(tag, { tag }, count)}{/each}
      {/if}
    </div>
  </nav>

  {#if filter === 'starters'}
    <main class="spring starters">
      <p class="quiet">Works bred in Cultivar. Choose one to start a project from it.</p>
      <StarterShelf />
    </main>
  {:else}
    <main class="spring stack" aria-busy={found?.query !== query}>
      <div class="row bar">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search titles, tags and notes"
          maxlength={LABEL_LIMITS.search}
          bind:value={text}
        />
        {#if like}
          <button class="button soft" title="Show everything again" onclick={() => (filter = {})}>
            Most alike first <X />
          </button>
        {/if}
        <p class="quiet count" role="status">
          {#if like && found?.query !== query}Comparing…
          {:else if found}{found.works.length.toLocaleString()}
            {found.works.length === 1 ? 'work' : 'works'}{/if}
        </p>
      </div>
      {#if found?.works.length}
        {#key found.query}<Shelf works={found.works} {cards} />{/key}
      {:else if found?.query === '["",{}]'}
        <div class="starters">
          <p class="quiet">
            Press the heart on any work to keep it here. Until then, here are some to start from.
          </p>
          <StarterShelf />
        </div>
      {:else if found}
        <p class="quiet starters">No kept work matches.</p>
      {/if}
    </main>
    {#if found?.works.length || session.selected.length}
      <aside class="stack inspector">
        {#if session.selected.length === 1}
          {const work = $derived(session.selected[0])}
          {#key work}<Inspector
              {work}
              {projects}
              onsimilar={() => ([filter, text] = [{ like: work }, ''])}
            />{/key}
        {:else if session.selected.length > 1}
          <h2>{session.selected.length.toLocaleString()} works</h2>
          <button class="button soft" onclick={() => (session.exporting = session.selected)}>
            <Download /> Export
          </button>
        {:else}
          <p class="quiet">Select a work to give it a title, stars, tags and notes.</p>
          <p class="quiet">
            Drag one into a project to breed with it there, or out of the window to save it as a file.
          </p>
        {/if}
      </aside>
    {/if}
  {/if}
</section>

<style>
  nav {
    width: 212px;
  }
  .list h2 {
    margin: 14px 10px 6px;
    font-weight: 500;
  }
  .project {
    padding: 5px;
  }
  .project[aria-current='true'] {
    outline: 2px solid var(--accent);
  }
  main {
    gap: 0;
  }
  .bar {
    gap: var(--gap);
    padding: 0 20px;
  }
  input {
    max-width: 340px;
  }
  .count {
    margin-left: auto;
    white-space: nowrap;
  }
  .starters {
    padding: 18px 20px;
    overflow-y: auto;
  }
  .starters p {
    margin-bottom: 18px;
  }
</style>
