<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Glasses from '@lucide/svelte/icons/glasses'
  import Heart from '@lucide/svelte/icons/heart'
  import Plus from '@lucide/svelte/icons/plus'
  import Presentation from '@lucide/svelte/icons/presentation'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { getAbortSignal } from 'svelte'
  import type { Home } from '../../engine/api.ts'
  import { chooseFiles } from '../arrivals.svelte.ts'
  import Bin from '../components/Bin.svelte'
  import Cover, { COVER_WIDTH } from '../components/Cover.svelte'
  import ProjectCard from '../components/ProjectCard.svelte'
  import StarterShelf from '../components/StarterShelf.svelte'
  import WorkCard from '../components/WorkCard.svelte'
  import { critics } from '../critics.svelte.ts'
  import { ask } from '../engine.ts'
  import { catchFocus } from '../focus.ts'
  import { report } from '../notices.svelte.ts'
  import * as projects from '../projects.ts'
  import { session } from '../session.svelte.ts'
  import { setup } from '../setup.svelte.ts'
  import { perform } from '../shortcuts.ts'

  const { home }: { home: Home } = $props()

  let titles = $state.raw(new Map<number, string>())
  $effect(() => {
    ask('keptCards', { works: home.kept }, getAbortSignal()).then(
      (cards) => (titles = new Map(cards.map(({ work, title }) => [work, title]))),
      report,
    )
  })

  let showsBin = $state(false)
  $effect(() => {
    if (home.binned.length === 0) showsBin = false
  })
</script>

<header class="row">
  <h1 class="spring">Cultivar</h1>
  {#if home.binned.length > 0}
    <button class="button" onclick={() => (showsBin = true)}><Trash /> Bin</button>
  {/if}
  <button class="button" onclick={() => perform('collection')}><Heart /> Collection</button>
  <button class="button" onclick={critics.toggle}><Glasses /> Critics</button>
  <button class="button" onclick={() => perform('show')}><Presentation /> New show</button>
  <button class="button" onclick={chooseFiles}><FolderOpen /> Open…</button>
  <button class="button primary" onclick={() => (session.choosingSpecies = true)}>
    <Plus /> New project
  </button>
</header>

<main tabindex="-1" {@attach catchFocus}>
  <h2>Projects</h2>
  <div class="shelf">
    {#each home.projects as project (project.id)}<ProjectCard {project} />{:else}
      <p class="quiet">Start a new project, or branch from a work on the starter shelf.</p>
    {/each}
  </div>

  {#if home.shows.length > 0}
    <h2>Shows</h2>
    <div class="shelf">
      {#each home.shows as show (show.id)}
        {const { name, project, path, visits, works } = $derived(show)}
        <div role="group" aria-label="The show {name}" style:width="{COVER_WIDTH}px">
          <Cover {works} />
          <h3 class="clipped">{name}</h3>
          <p class="quiet">{project ? `${visits.toLocaleString()} visits` : 'Not yet run'}</p>
          <div class="row deeds">
            {#if path}<button class="button soft" onclick={() => setup.open(path)}>Set up</button>{/if}
            {#if project}<button class="button soft" onclick={() => projects.openProject(project)}>
                Lineage
              </button>{/if}
            {#if visits}<button class="button soft" onclick={() => setup.teachCritic(show).catch(report)}>
                Teach a critic
              </button>{/if}
          </div>
        </div>
      {/each}
    </div>
  {/if}

  <h2>Kept lately</h2>
  <div class="shelf">
    {#each home.kept as work (work)}
      <WorkCard
        of={{ work }}
        title={titles.get(work) ?? 'Kept work'}
        onclick={() => (session.enlarged = work)}
      />
    {:else}
      <p class="quiet">Press the heart on a work to keep it in your collection.</p>
    {/each}
  </div>

  <h2>Starter shelf</h2>
  <StarterShelf />
</main>
{#if showsBin}<Bin projects={home.binned} onclose={() => (showsBin = false)} />{/if}

<style>
  header,
  main {
    padding: 24px 48px;
  }
  h1 {
    font-size: 24px;
    letter-spacing: -0.02em;
  }
  main {
    padding-top: 0;
    overflow-y: auto;
    outline: none;
    scroll-padding: 12px;
  }
  h2 {
    margin: 12px 0 14px;
    font-size: 15px;
  }
  .shelf {
    display: flex;
    flex-wrap: wrap;
    gap: 24px 18px;
    margin-bottom: 40px;
  }
  .deeds {
    margin-top: 8px;
  }
  h3 {
    margin-top: 10px;
  }
</style>
