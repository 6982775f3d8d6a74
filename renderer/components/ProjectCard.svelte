<script lang="ts" module>
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import type { ProjectCard } from '../../engine/api.ts'
  import { LABEL_LIMITS } from '../../engine/api/collection.ts'
  import { popup } from '../focus.ts'
  import { bin, duplicate, exportProject, rename } from '../housekeeping.ts'
  import * as projects from '../projects.ts'
  import Cover, { COVER_WIDTH } from './Cover.svelte'

  const { project }: { project: ProjectCard } = $props()
  const { id, name, generation, touchedAt, works, isRunning } = $derived(project)
  const menu = $props.id()

  let opener: HTMLElement
  let isOpen = $state(false)
  let isRenaming = $state(false)
  const deeds = {
    Rename: () => (isRenaming = true),
    Duplicate: () => duplicate(project),
    'Export project…': () => exportProject(project),
    'Move to the bin': () => bin(project, true),
  }

  function finish(text: string): void {
    if (isRenaming && text.trim() && text !== name) void rename(project, text)
    isRenaming = false
  }

  function endOnKey(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return
    // Enter would go on to open the project.
    event.preventDefault()
    finish(event.key === 'Enter' ? event.currentTarget.value : name)
    opener.focus()
  }
</script>

<div class="card" role="group" aria-label={name} style:width="{COVER_WIDTH}px">
  <button bind:this={opener} class="project" onclick={() => projects.openProject(id)}>
    <Cover {works} />
    <h3 class="clipped">{name}</h3>
    <p class="quiet">
      Generation {generation} · {isRunning ? 'Autopilot is running' : day.format(touchedAt)}
    </p>
  </button>
  {#if isRenaming}
    <input
      type="text"
      aria-label="Project name"
      value={name}
      maxlength={LABEL_LIMITS.title}
      onblur={({ currentTarget }) => finish(currentTarget.value)}
      onkeydown={endOnKey}
      {@attach (input) => (input.focus(), input.select())}
    />
  {:else}
    <button
      class="button more"
      aria-label="More"
      title="Rename, duplicate, export or delete"
      popovertarget={menu}
    >
      <Ellipsis />
    </button>
  {/if}
  <div
    id={menu}
    class="menu"
    popover="auto"
    {@attach popup}
    ontoggle={({ newState }) => (isOpen = newState === 'open')}
  >
    {#each isOpen ? Object.entries(deeds) : [] as [label, deed] (label)}
      <button class="entry" popovertarget={menu} popovertargetaction="hide" onclick={() => setTimeout(deed)}>
        {label}
      </button>
    {/each}
  </div>
</div>

<style>
  .card {
    position: relative;
  }
  .project {
    width: 100%;
    border-radius: var(--radius);
    outline-offset: 5px;
    text-align: left;
  }
  h3 {
    margin: 10px 40px 0 0;
  }
  .more,
  input {
    position: absolute;
    inset: auto 0 2px auto;
  }
</style>
