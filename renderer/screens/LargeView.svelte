<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import Download from '@lucide/svelte/icons/download'
  import Heart from '@lucide/svelte/icons/heart'
  import Pause from '@lucide/svelte/icons/pause'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Play from '@lucide/svelte/icons/play'
  import X from '@lucide/svelte/icons/x'
  import { prefersReducedMotion } from 'svelte/motion'
  import type { Description, Framing } from '../../engine/api.ts'
  import { WHOLE } from '../../engine/phenotype/types.ts'
  import Editor from '../components/Editor.svelte'
  import Loupe from '../components/Loupe.svelte'
  import Mixer from '../components/Mixer.svelte'
  import Stars from '../components/Stars.svelte'
  import { ask } from '../engine.ts'
  import { holdFocus } from '../focus.ts'
  import { layOutGrid } from '../layout.ts'
  import { report } from '../notices.svelte.ts'
  import Form from '../presenters/Form.svelte'
  import Moving from '../presenters/Moving.svelte'
  import Playhead from '../presenters/Playhead.svelte'
  import Still from '../presenters/Still.svelte'
  import { session } from '../session.svelte.ts'
  import { isTyping } from '../shortcuts.ts'

  const props: { work: number } = $props()

  let shown = $state.raw<{ work: number; about: Description }>()
  let framing = $state.raw<Framing>(WHOLE)
  const edit = $derived(shown && session.drafts.get(shown.work))
  let fault = $state<string>()
  let editing = $state(false)
  let playing = $state(!prefersReducedMotion.current)
  let space = $state.raw(new DOMRectReadOnly())

  /** A piano roll has no shape of its own, so it takes all the room. */
  const roll = $derived({
    width: Math.floor(space.width),
    height: Math.floor(Math.min(space.height, space.width / 1.5)),
  })
  const neighbours = $derived(
    (session.mapped ?? session.grid?.tiles ?? session.home?.kept ?? []).map(({ work }) => work),
  )

  $effect(() => {
    const { work } = props
    const stop = new AbortController()
    ask('describe', { work }, stop.signal).then((about) => {
      shown = { work, about }
      framing = about.framing
    }, report)
    return () => stop.abort()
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
    session.enlarged = neighbours.at((neighbours.indexOf(props.work) + by) % neighbours.length)
  }

  function handleKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement
    if (document.querySelector('dialog[open]') || event.shiftKey || event.altKey) return
    if (target.matches('[type=range]') && event.key !== 'Escape') return
    if (isTyping(event)) return event.key === 'Escape' ? target.blur() : undefined
    if (event.key === 'Escape') session.enlarged = undefined
    if (event.key === 'ArrowLeft') step(-1)
    if (event.key === 'ArrowRight') step(1)
    if (event.key === 'Enter' && !target.matches('button')) session.togglePick(props.work)
  }
</script>

<svelte:window onkeydown={handleKey} />

<section aria-label="Large view" tabindex="-1" {@attach holdFocus}>
  {#if shown}
    {const { work, about } = $derived(shown)}
    {const { width, height } = $derived(layOutGrid(space, 1, about.aspect, 0))}
    {const isKept = $derived(session.isKept(work))}
    <header class="row bar">
      <button
        class="button"
        aria-label="Close"
        title="Close (Esc)"
        onclick={() => (session.enlarged = undefined)}
      >
        <X />
      </button>
      <button class="button" aria-label="Previous" onclick={() => step(-1)}><ChevronLeft /></button>
      <button class="button" aria-label="Next" onclick={() => step(1)}><ChevronRight /></button>
      <div class="spring title">
        <h1 class="clipped">{about.title}</h1>
        {#if about.judge}<p class="quiet clipped">Bred by {about.judge.replace(/^artist/, 'you')}</p>{/if}
      </div>
      {#if framing.zoom !== 1 || framing.x !== 0 || framing.y !== 0 || framing.turn || framing.tilt}
        <button class="button soft" title="Show it whole (0)" onclick={() => reframe(WHOLE)}>
          {Number(framing.zoom.toPrecision(3)).toLocaleString()}× · Reset
        </button>
      {/if}
      {#if about.moves}
        <button class="button" aria-label={playing ? 'Pause' : 'Play'} onclick={() => (playing = !playing)}>
          {#if playing}<Pause />{:else}<Play />{/if}
        </button>
      {/if}
      {#if !edit}<Stars {work} stars={about.stars} />{/if}
      {#if session.isOnGrid(work)}
        <button
          class="button"
          aria-pressed={session.picks.includes(work)}
          onclick={() => session.togglePick(work)}
        >
          <Check /> Pick
        </button>
        <button
          class="button"
          aria-pressed={editing || !!edit}
          disabled={!!edit}
          onclick={() => (editing = !editing)}
        >
          <Pencil /> Edit
        </button>
      {/if}
      <button class="button" aria-pressed={isKept} disabled={!!edit} onclick={() => session.toggleKeep(work)}>
        <Heart fill={isKept ? 'currentColor' : 'none'} /> Keep
      </button>
      <button class="button" disabled={!!edit} onclick={() => (session.exporting = [work])}>
        <Download /> Export
      </button>
      <button class="button primary" disabled={!!edit} onclick={() => session.breedFrom(work)}>
        Breed from this
      </button>
    </header>
    <div class="body">
      <div class="stage spring" bind:contentRect={space}>
        {#if about.kind === 'score'}
          <div class="roll">
            <Still
              {work}
              {...roll}
              {framing}
              {edit}
              ondrawn={edit && ((cause?: string) => (fault = cause))}
            />
            <Playhead {work} width={roll.width} large />
          </div>
        {:else}
          <Loupe {width} {height} {framing} orbits={about.kind === 'mesh'} onchange={reframe}>
            {const Presenter = $derived(about.kind === 'mesh' ? Form : Still)}
            <Presenter
              {work}
              {width}
              {height}
              {framing}
              {edit}
              ondrawn={edit && ((cause?: string) => (fault = cause))}
            />
            {#if about.moves && playing && !edit && width > 0 && !session.exporting}
              <Moving {work} {width} {height} {framing} />
            {/if}
          </Loupe>
        {/if}
      </div>
      {#if (editing || edit) && session.isOnGrid(work)}<Editor {work} {about} {fault} />{/if}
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
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    outline: none;
    background: var(--ground);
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
