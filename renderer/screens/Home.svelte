<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Glasses from '@lucide/svelte/icons/glasses'
  import Plus from '@lucide/svelte/icons/plus'
  import Presentation from '@lucide/svelte/icons/presentation'
  import type { Home } from '../../engine/api.ts'
  import { chooseFiles } from '../arrivals.svelte.ts'
  import WhenSeen from '../components/WhenSeen.svelte'
  import { critics } from '../critics.svelte.ts'
  import { report } from '../notices.svelte.ts'
  import Still from '../presenters/Still.svelte'
  import { session } from '../session.svelte.ts'
  import { setup } from '../setup.svelte.ts'
  import { perform } from '../shortcuts.ts'

  const { home }: { home: Home } = $props()

  const [LARGE, SMALL, KEPT] = [195, 96, 138]
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })
</script>

{#snippet cover(works: number[])}
  <div class="cover">
    <WhenSeen width={LARGE + SMALL + 3} height={LARGE}>
      {#each works as work, at (work)}<Still
          {work}
          width={at ? SMALL : LARGE}
          height={at ? SMALL : LARGE}
          minor
        />{/each}
    </WhenSeen>
  </div>
{/snippet}

<header class="row">
  <h1 class="spring">Cultivar</h1>
  <button class="button" onclick={critics.toggle}><Glasses /> Critics</button>
  <button class="button" onclick={() => perform('show')}><Presentation /> New show</button>
  <button class="button" onclick={chooseFiles}><FolderOpen /> Open…</button>
  <button class="button primary" onclick={() => (session.choosingSpecies = true)}>
    <Plus /> New project
  </button>
</header>

<main>
  <h2>Projects</h2>
  <div class="shelf">
    {#each home.projects as { id, name, generation, touchedAt, works, isRunning } (id)}
      <button class="project" style:width="{LARGE + SMALL + 3}px" onclick={() => session.openProject(id)}>
        {@render cover(works)}
        <h3 class="clipped">{name}</h3>
        <p class="quiet">
          Generation {generation} · {isRunning ? 'Autopilot is running' : day.format(touchedAt)}
        </p>
      </button>
    {/each}
  </div>

  {#if home.shows.length > 0}
    <h2>Shows</h2>
    <div class="shelf">
      {#each home.shows as show (show.id)}
        {const { name, project, path, visits, works } = $derived(show)}
        <div role="group" aria-label="The show {name}" style:width="{LARGE + SMALL + 3}px">
          <div class="blank">{@render cover(works)}</div>
          <h3 class="clipped">{name}</h3>
          <p class="quiet">{project ? `${visits.toLocaleString()} visits` : 'Not yet run'}</p>
          <div class="row deeds">
            {#if path}<button class="button soft" onclick={() => setup.open(path)}>Set up</button>{/if}
            {#if project}<button class="button soft" onclick={() => session.openProject(project)}>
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

  <h2>Kept</h2>
  <div class="shelf">
    {#each home.kept as { work }, at (work)}
      <button class="cover" aria-label="Kept work {at + 1}" onclick={() => (session.enlarged = work)}>
        <WhenSeen width={KEPT} height={KEPT}><Still {work} width={KEPT} height={KEPT} minor /></WhenSeen>
      </button>
    {:else}
      <p class="quiet">Press the heart on a picture to keep it here.</p>
    {/each}
  </div>
</main>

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
  .project {
    text-align: left;
  }
  .cover {
    border-radius: var(--radius);
  }
  .project:hover .cover,
  button.cover:hover {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  .blank {
    border-radius: var(--radius);
    background: var(--well);
  }
  .deeds {
    margin-top: 8px;
  }
  h3 {
    margin-top: 10px;
  }
</style>
