<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import Download from '@lucide/svelte/icons/download'
  import Heart from '@lucide/svelte/icons/heart'
  import Pause from '@lucide/svelte/icons/pause'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Play from '@lucide/svelte/icons/play'
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import { getAbortSignal, onDestroy } from 'svelte'
  import { prefersReducedMotion } from 'svelte/motion'
  import type { Description, Framing, Size } from '../../engine/api.ts'
  import { WHOLE } from '../../engine/phenotype/types.ts'
  import CloseButton from '../components/CloseButton.svelte'
  import EditPanel from '../components/EditPanel.svelte'
  import Loupe from '../components/Loupe.svelte'
  import Mixer from '../components/Mixer.svelte'
  import Stars from '../components/Stars.svelte'
  import { ask } from '../engine.ts'
  import { holdFocus } from '../focus.ts'
  import { history } from '../history.svelte.ts'
  import { isDialogOpen, isTyping } from '../keys.ts'
  import { layOutGrid } from '../layout.ts'
  import { report } from '../notices.svelte.ts'
  import Changing from '../presenters/Changing.svelte'
  import Form from '../presenters/Form.svelte'
  import Moving from '../presenters/Moving.svelte'
  import Playhead from '../presenters/Playhead.svelte'
  import Still from '../presenters/Still.svelte'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'

  const props: { work: number } = $props()

  const PANELS = [
    { id: 'genes', label: 'Genes', Icon: Sliders },
    { id: 'text', label: 'Edit', Icon: Pencil },
  ] as const
  const UNEDITED = {}

  let shown = $state.raw<{ work: number; about: Description }>()
  let framing = $state.raw<Framing>(WHOLE)
  const edit = $derived(shown?.work === props.work ? session.draft : undefined)
  let fault = $state<string>()
  const { mayEdit } = $derived(session)
  /** A draft holds its panel open. */
  const panel = $derived(edit ? (edit.genes ? 'genes' : 'text') : mayEdit ? session.panel : undefined)
  let playing = $state(!prefersReducedMotion.current)
  let space = $state.raw(new DOMRectReadOnly())

  /** A piano roll has no shape of its own, so it takes all the room. */
  const roll = $derived({
    width: Math.floor(space.width),
    height: Math.floor(Math.min(space.height, space.width / 1.5)),
  })
  const neighbours = $derived(
    (session.cover
      ? session.shelf
      : ((session.mapped ?? session.grid?.tiles)?.map(({ work }) => work) ?? session.home?.kept)) ?? [],
  )

  onDestroy(() => (session.panel = undefined))

  $effect(() => {
    const { work } = props
    void history.changes
    ask('describe', { work }, getAbortSignal()).then((about) => {
      if (shown?.work !== work) framing = about.framing
      shown = { work, about }
    }, report)
  })

  // One save at a time, always of the latest framing, so that a drag does not queue up writes.
  let unsaved: { work: number; framing: Framing } | undefined
  let saving = false
  async function reframe(next: Framing): Promise<void> {
    framing = next
    unsaved = { work: shown!.work, framing }
    while (unsaved && !saving) {
      const request = unsaved
      ;[unsaved, saving] = [undefined, true]
      await ask('frame', request).catch(report)
      saving = false
    }
  }

  function step(by: number): void {
    session.enlarged = neighbours.at((neighbours.indexOf(props.work) + by) % neighbours.length) ?? props.work
  }

  function handleKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement
    if (isDialogOpen() || event.shiftKey || event.altKey) return
    if (target.matches('[type=range]') && event.key !== 'Escape') return
    if (isTyping(event)) return event.key === 'Escape' ? target.blur() : undefined
    if (event.key === 'Escape') {
      // The screen beneath stays open.
      event.preventDefault()
      session.enlarged = undefined
    }
    if (event.key === 'ArrowLeft') step(-1)
    if (event.key === 'ArrowRight') step(1)
    if (event.key === 'Enter' && !target.matches('button')) breeding.togglePick(props.work)
  }
</script>

<svelte:window onkeydown={handleKey} />

{#snippet picture(work: number, kind: Description['kind'], size: Size)}
  {#if edit || panel === 'genes'}
    <Changing
      {kind}
      {work}
      {...size}
      {framing}
      edit={edit ?? UNEDITED}
      ondrawn={(cause) => (fault = cause)}
    />
  {:else if kind === 'mesh'}
    <Form {work} {...size} {framing} />
  {:else}
    <Still {work} {...size} {framing} />
  {/if}
{/snippet}

<section
  class="covering"
  aria-label="Large view"
  aria-busy={shown?.work !== props.work}
  tabindex="-1"
  {@attach holdFocus}
>
  {#if shown}
    {const { work, about } = $derived(shown)}
    {const { width, height } = $derived(layOutGrid(space, 1, about.aspect, 0))}
    {const isKept = $derived(about.isKept)}
    <header class={['row bar', { crowded: about.moves }]}>
      <CloseButton onclick={() => (session.enlarged = undefined)} />
      <button class="button" aria-label="Previous" title="Previous (←)" onclick={() => step(-1)}>
        <ChevronLeft />
      </button>
      <button class="button" aria-label="Next" title="Next (→)" onclick={() => step(1)}>
        <ChevronRight />
      </button>
      <div class="spring title">
        <h1 class="clipped" aria-live="polite">{about.title}</h1>
        {#if about.judge}<p class="quiet clipped">Bred by {about.judge.replace(/^artist/, 'you')}</p>{/if}
      </div>
      {#if framing.zoom !== 1 || framing.x !== 0 || framing.y !== 0 || framing.turn || framing.tilt}
        <button class="button soft" title="Show it whole (0)" onclick={() => reframe(WHOLE)}>
          {Number(framing.zoom.toPrecision(3)).toLocaleString()}× · Reset
        </button>
      {/if}
      {#if about.moves}
        <button
          class="button"
          aria-label={playing ? 'Pause' : 'Play'}
          title="Play or pause its motion"
          onclick={() => (playing = !playing)}
        >
          {#if playing}<Pause />{:else}<Play />{/if}
        </button>
      {/if}
      {#if !edit}<Stars {work} stars={about.stars} />{/if}
      {#if session.isOnGrid(work) && !session.cover}
        <button
          class="button"
          aria-pressed={session.picks.includes(work)}
          onclick={() => breeding.togglePick(work)}
        >
          <Check /> Pick
        </button>
      {/if}
      {#each mayEdit ? PANELS : [] as { id, label, Icon } (id)}
        <button
          class="button"
          aria-label={label}
          title={label}
          aria-pressed={panel === id}
          disabled={!!edit}
          onclick={() => (session.panel = panel === id ? undefined : id)}
        >
          <Icon /> <span class="wide">{label}</span>
        </button>
      {/each}
      <button
        class="button"
        aria-pressed={isKept}
        disabled={!!edit}
        onclick={() => breeding.toggleKeep(work)}
      >
        <Heart fill={isKept ? 'currentColor' : 'none'} /> Keep
      </button>
      <button class="button" disabled={!!edit} onclick={() => (session.exporting = [work])}>
        <Download /> Export
      </button>
      <button class="button primary" disabled={!!edit} onclick={() => breeding.breedFrom(work)}>
        Breed from this
      </button>
    </header>
    <div class="body">
      <div class="stage spring" bind:contentRect={space}>
        {#if about.kind === 'score'}
          <div class="roll" role="group" aria-label="Piano roll">
            {@render picture(work, about.kind, roll)}
            <Playhead {work} width={roll.width} large />
          </div>
        {:else}
          <Loupe {width} {height} {framing} orbits={about.kind === 'mesh'} onchange={reframe}>
            {@render picture(work, about.kind, { width, height })}
            {#if about.moves && playing && !(edit && fault) && width > 0 && !session.exporting}
              <Moving {work} {edit} {width} {height} {framing} />
            {/if}
          </Loupe>
        {/if}
      </div>
      {#if panel}<EditPanel {work} {about} {panel} {fault} />{/if}
    </div>
    {#if about.kind === 'score'}
      <Mixer
        {work}
        {about}
        muted={framing.muted ?? []}
        onchange={(muted) => reframe({ ...framing, muted })}
      />
    {/if}
  {/if}
</section>

<style>
  section {
    flex-direction: column;
  }
  .title {
    margin-left: 6px;
  }
  p {
    font-size: 12px;
  }
  .body {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .roll {
    position: absolute;
    border-radius: var(--radius);
  }
  .stage {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    margin: 0 18px 18px;
  }
</style>
