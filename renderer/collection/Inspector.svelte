<!-- One kept work: what the person has written about it, and what can be done with it. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import HeartOff from '@lucide/svelte/icons/heart-off'
  import Images from '@lucide/svelte/icons/images'
  import { getAbortSignal, untrack } from 'svelte'
  import type { Description, ProjectCard } from '../../engine/api.ts'
  import { LABEL_LIMITS, type Labels } from '../../engine/api/collection.ts'
  import Portrait from '../components/Portrait.svelte'
  import Stars from '../components/Stars.svelte'
  import { ask } from '../engine.ts'
  import { popup } from '../focus.ts'
  import { history } from '../history.svelte.ts'
  import { label } from '../housekeeping.ts'
  import { notices, report } from '../notices.svelte.ts'
  import * as breeding from '../breeding.ts'
  import { bring, startFrom } from '../projects.ts'
  import { session } from '../session.svelte.ts'

  const { work, projects, onsimilar }: { work: number; projects: ProjectCard[]; onsimilar: () => void } =
    $props()

  let about = $state.raw<Description>()
  /** What has been typed and not yet saved. It is saved on leaving the field, the work or the window. */
  let typed: Partial<Record<keyof Labels, string>> = {}
  // The parent makes an inspector for each work, and by the time that one goes, `work` may name the next.
  const own = untrack(() => work)

  $effect(() => {
    void history.changes
    ask('describe', { work: own }, getAbortSignal()).then((found) => (about = found), report)
  })

  /** What is past the limits is cut, so that the rest is kept. */
  function tagsIn(text: string): string[] {
    const { tag: longest, tags: most } = LABEL_LIMITS
    const tags = text.split(/[,;、，]/).flatMap((tag) => tag.trim() || [])
    if (tags.length > most || tags.some(({ length }) => length > longest))
      notices.show({
        text: `The tags were cut short: a work has at most ${most}, of ${longest} letters each`,
        isFault: true,
      })
    return tags.slice(0, most).map((tag) => tag.slice(0, longest))
  }

  function save(): void {
    const { title, tags, notes } = typed
    typed = {}
    if (title !== undefined) void label(own, 'title', about!.labels.title, title)
    if (tags !== undefined) void label(own, 'tags', about!.labels.tags, tagsIn(tags))
    if (notes !== undefined) void label(own, 'notes', about!.labels.notes, notes)
  }
  $effect(() => save)

  const field = (part: keyof Labels): object => ({
    oninput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => (typed[part] = currentTarget.value),
    onchange: save,
  })
</script>

<svelte:window onbeforeunload={save} />

{#if about}
  {const { title, tags, notes } = $derived(about.labels)}
  {const homes = $derived(projects.filter(({ species }) => species === about!.species))}
  <Portrait work={own} aspect={about.aspect} />
  <input
    type="text"
    aria-label="Title"
    placeholder={about.title}
    value={title}
    maxlength={LABEL_LIMITS.title}
    {...field('title')}
  />
  <Stars work={own} stars={about.stars} />
  <input
    type="text"
    aria-label="Tags"
    placeholder="Tags, with commas between"
    value={tags.join(', ')}
    {...field('tags')}
  />
  <textarea
    aria-label="Notes"
    placeholder="Notes"
    rows="3"
    value={notes}
    maxlength={LABEL_LIMITS.notes}
    {...field('notes')}></textarea>
  <button class="button primary" onclick={() => startFrom({ work: own })}> Start a project from this </button>
  {#if homes.length > 0}
    <button class="button soft" popovertarget="homes">Add to a project…</button>
    <div id="homes" class="menu" popover="auto" {@attach popup}>
      {#each homes as { id, name } (id)}
        <button class="entry" onclick={() => bring(own, id)}>
          <span class="clipped">{name}</span>
        </button>
      {/each}
    </div>
  {/if}
  <div class="row">
    <button class="button soft spring" onclick={onsimilar}><Images /> Find similar</button>
    <button class="button soft" onclick={() => (session.exporting = [own])}><Download /> Export</button>
    <button
      class="button soft"
      aria-label="Stop keeping"
      title="Stop keeping"
      onclick={() => breeding.toggleKeep(own)}
    >
      <HeartOff />
    </button>
  </div>
{/if}

<style>
  .button.spring {
    flex: 1;
  }
  textarea {
    flex: none;
  }
</style>
