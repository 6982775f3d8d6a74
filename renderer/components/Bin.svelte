<!-- Deleted projects, which wait here until the bin is emptied. -->
<script lang="ts">
  import type { ProjectCard } from '../../engine/api.ts'
  import { bin, emptyBin } from '../housekeeping.ts'
  import Thumb from '../presenters/Thumb.svelte'
  import Dialog from './Dialog.svelte'

  const { projects, onclose }: { projects: ProjectCard[]; onclose: () => void } = $props()
  let isAsking = $state(false)
</script>

<Dialog title="Bin" {onclose}>
  <div class="stack">
    <div class="stack list">
      {#each projects as project (project.id)}
        <div class="row project" role="group" aria-label={project.name}>
          <Thumb work={project.works[0]} width={48} height={48} />
          <div class="spring">
            <h2 class="clipped">{project.name}</h2>
            <p class="quiet">Generation {project.generation}</p>
          </div>
          <button class="button soft" onclick={() => bin(project, false)}>Restore</button>
        </div>
      {/each}
    </div>
    <p class="quiet">
      Emptying the bin cannot be undone. Kept works stay, with all their ancestors, and so does anything that
      another project or a show uses.
    </p>
    <div class="row">
      {#if isAsking}
        <button class="button soft" onclick={() => (isAsking = false)} {@attach (button) => button.focus()}>
          Cancel
        </button>
        <button class="button soft fault" onclick={emptyBin}>
          Erase {projects.length > 1 ? `these ${projects.length} projects` : 'this project'} for good
        </button>
      {:else}
        <button class="button soft" onclick={() => (isAsking = true)}>Empty the bin…</button>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .stack {
    gap: var(--gap);
    width: 440px;
  }
  .list {
    width: auto;
    max-height: 50vh;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }
  .project {
    gap: var(--gap);
    border-radius: 4px;
  }
</style>
