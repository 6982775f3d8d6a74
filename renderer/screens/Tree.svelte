<!-- A project's whole history: the map, and beside it the selected work and how it came to be. -->
<script lang="ts">
  import Heart from '@lucide/svelte/icons/heart'
  import Minus from '@lucide/svelte/icons/minus'
  import Play from '@lucide/svelte/icons/play'
  import Plus from '@lucide/svelte/icons/plus'
  import { getAbortSignal, onDestroy, untrack } from 'svelte'
  import type { Description, Grid } from '../../engine/api.ts'
  import type { Change } from '../../engine/api/lineage.ts'
  import CloseButton from '../components/CloseButton.svelte'
  import Portrait from '../components/Portrait.svelte'
  import { ask } from '../engine.ts'
  import { holdFocus } from '../focus.ts'
  import { history } from '../history.svelte.ts'
  import { report } from '../notices.svelte.ts'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'
  import { closeCoverOnEscape } from '../shortcuts.ts'
  import Map from '../tree/Map.svelte'
  import { TreeState } from '../tree/state.svelte.ts'
  import Steps from '../tree/Steps.svelte'

  const props: { grid: Grid } = $props()
  const { project, generation } = untrack(() => props.grid)

  const CHOOSERS = { accent: 'You', critic: 'A critic', visitors: 'Visitors' }

  let view = $state.raw<TreeState>()
  let about = $state.raw<Description & { work: number }>()
  let family = $state.raw<{ line: number[]; lit: ReadonlySet<number> }>({ line: [], lit: new Set() })
  ask('tree', { project: project.id, onShow: generation.id }).then(
    (tree) => (view = new TreeState(tree)),
    report,
  )

  $effect(() => {
    void history.changes
    const work = view?.selected
    if (work)
      ask('describe', { work }, getAbortSignal()).then((found) => (about = { ...found, work }), report)
  })

  $effect(() => {
    const work = view?.selected
    if (!work) return
    session.selected = [work]
    ask('ancestry', { work }, getAbortSignal()).then(({ ancestors, line }) => {
      family = { line, lit: new Set(ancestors) }
      session.shelf = line
    }, report)
  })

  onDestroy(() => (session.selected = []))

  function choose({ work, place }: Change): void {
    view!.selected = work
    if (place) view!.reveal(place)
    // The list is about to be made anew.
    document.querySelector<HTMLElement>('[role=application]')!.focus()
  }
</script>

<svelte:window onkeydown={closeCoverOnEscape} />

<section
  class="covering"
  aria-label="Family tree"
  aria-busy={!view || about?.work !== view.selected}
  tabindex="-1"
  {@attach holdFocus}
>
  <div class="spring stack map">
    <header class="row bar">
      <CloseButton onclick={() => (session.cover = undefined)} />
      <h1 class="spring clipped">Family tree <span class="quiet">{project.name}</span></h1>
      <p class="row quiet legend">
        Chosen by
        {#each Object.entries(CHOOSERS) as [token, name] (token)}
          <span class="swatch" style:background="var(--{token})"></span>{name}
        {/each}
      </p>
      {#if view}
        {#if view.opened.length > 0}<button class="button soft" onclick={view.refold}>Fold again</button>{/if}
        <button class="button" aria-label="Zoom out" title="Zoom out (−)" onclick={() => view!.zoom(1 / 1.5)}>
          <Minus />
        </button>
        <button class="button" aria-label="Zoom in" title="Zoom in (+)" onclick={() => view!.zoom(1.5)}>
          <Plus />
        </button>
        <button class="button" title="Show it whole (0)" onclick={view.showWhole}>Whole</button>
      {/if}
    </header>
    {#if view}<Map {view} project={project.id} lit={family.lit} />{/if}
  </div>
  <aside class="stack inspector">
    {#if about}
      {const { work, title, aspect, isKept } = $derived(about)}
      <Portrait {work} {aspect} />
      <h2 class="clipped" aria-live="polite">{title}</h2>
      <button class="button primary" title="Space" onclick={() => breeding.breedFrom(work)}>
        Branch from this
      </button>
      <div class="row">
        <button
          class="button soft line"
          disabled={family.line.length < 2}
          onclick={() => (session.morphing = { works: family.line, isLine: true })}
        >
          <Play /> Play its line
        </button>
        <button class="button soft" aria-pressed={isKept} onclick={() => breeding.toggleKeep(work)}>
          <Heart fill={isKept ? 'currentColor' : 'none'} /> Keep
        </button>
      </div>
      {#key family.line}
        {#if family.line.length > 0}<Steps project={project.id} line={family.line} onchoose={choose} />{/if}
      {/key}
    {/if}
  </aside>
</section>

<style>
  .map {
    gap: 0;
  }
  h1 span {
    margin-left: 8px;
    font-weight: 400;
  }
  .legend {
    flex: none;
    margin-right: var(--gap);
  }
  .swatch {
    width: 14px;
    height: 3px;
    margin-left: 8px;
  }
  .line {
    flex: 1;
  }
</style>
