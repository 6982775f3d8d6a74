<!-- What a visitor can do by touching a panel: hold its work, or see its family. -->
<script lang="ts">
  import GitFork from '@lucide/svelte/icons/git-fork'
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import { prefersReducedMotion } from 'svelte/motion'
  import { fade } from 'svelte/transition'
  import type { Hanging } from '../../engine/api/gallery.ts'
  import { ask } from '../engine.ts'
  import Still from '../presenters/Still.svelte'

  const { hanging, isHeld }: { hanging: Hanging; isHeld: boolean } = $props()

  const LINGER_MS = { buttons: 6000, family: 25_000 }
  let open = $state<keyof typeof LINGER_MS>()
  let stirs = $state(0)
  let anywhere: HTMLElement
  let space = $state.raw(new DOMRectReadOnly())
  /** The family stays as it was opened, though the work behind it may change. */
  let family = $state.raw<Hanging['ancestors']>([])
  const fading = $derived({ duration: prefersReducedMotion.current ? 0 : 400 })
  const side = $derived(
    Math.floor(
      Math.min(
        0.5 * Math.min(space.width, space.height),
        0.6 * Math.sqrt((space.width * space.height) / (family.length + 2)),
      ),
    ),
  )

  // Left alone, it gives the wall back to the work, with no ring round it.
  $effect(() => {
    void [isHeld, stirs]
    const timer = setTimeout(
      () => {
        open = undefined
        anywhere.parentElement!.querySelector<HTMLElement>(':focus')?.blur()
      },
      LINGER_MS[open ?? 'buttons'],
    )
    return () => clearTimeout(timer)
  })

  function showFamily({ currentTarget }: MouseEvent): void {
    ;[family, open] = [[...hanging.ancestors, hanging], 'family']
    if (currentTarget === document.activeElement) anywhere.focus()
  }
</script>

<!-- A touch gives no button the focus, or the next key from a mat would press it. -->
<div
  class="touch"
  role="presentation"
  bind:contentRect={space}
  onmousedown={(event) => event.preventDefault()}
  onfocusin={() => stirs++}
>
  <button
    class="anywhere"
    aria-label="Options for this work"
    aria-expanded={!!open}
    bind:this={anywhere}
    onclick={() => (open = open ? undefined : 'buttons')}
  ></button>
  {#if open === 'family'}
    <div class="family" role="status" aria-label="Its family" transition:fade={fading}>
      <h2>
        {family.length > 1
          ? 'Each was bred from the one before, because people stayed to look'
          : 'This work is the first of its family'}
      </h2>
      {#each family as { work, depth } (work)}
        <figure>
          <Still {work} width={side} height={side} />
          <figcaption class="quiet">Generation {depth}</figcaption>
        </figure>
      {/each}
      <p class="quiet">Touch anywhere to go back</p>
    </div>
  {:else if open}
    <div class="buttons" transition:fade={fading}>
      <button onclick={() => ask('holdWork', { panel: hanging.panel }).catch(console.error)}>
        {#if isHeld}<Play /> Let it go{:else}<Pause /> Hold this work{/if}
      </button>
      <button onclick={showFamily}>
        <GitFork /> See its family
      </button>
    </div>
  {/if}
</div>

<style>
  .touch,
  .anywhere,
  .family {
    position: absolute;
    inset: 0;
  }
  .touch {
    font-size: max(14px, 2vmin);
  }
  .anywhere {
    width: 100%;
  }
  /* Light on dark, so that it shows on any picture. */
  .anywhere:focus-visible {
    z-index: 1;
    outline-width: 0.2em;
    outline-offset: -0.4em;
    box-shadow: inset 0 0 0 0.6em black;
  }
  .buttons button:focus-visible {
    outline-width: 0.15em;
    box-shadow: 0 0 0 0.45em black;
  }
  .buttons,
  .family {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0.8em;
    pointer-events: none;
  }
  .buttons {
    position: absolute;
    inset: auto 0 18%;
    z-index: 2;
  }
  .buttons button {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.9em 1.4em;
    border-radius: 2em;
    background: #0c0c0ce0;
    pointer-events: auto;
  }
  .buttons :global(.lucide) {
    width: 1.1em;
    height: 1.1em;
  }
  .family {
    padding: 1.5em;
    background: #0c0c0cf2;
  }
  h2,
  p {
    width: 100%;
    text-align: center;
  }
  h2 {
    margin-bottom: 0.8em;
    font-weight: 500;
  }
  p {
    font-size: 0.7em;
  }
  figure {
    border-radius: 0.2em;
  }
  figcaption {
    margin-top: 0.3em;
    font-size: 0.7em;
  }
</style>
