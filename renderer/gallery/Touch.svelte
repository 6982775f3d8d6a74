<!-- What a visitor can do by touching a panel: hold its work, or see its family. -->
<script lang="ts">
  import GitFork from '@lucide/svelte/icons/git-fork'
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import { fade } from 'svelte/transition'
  import type { Hanging } from '../../engine/api/gallery.ts'
  import { ask } from '../engine.ts'
  import Still from '../presenters/Still.svelte'

  const { hanging, isHeld }: { hanging: Hanging; isHeld: boolean } = $props()

  const LINGER_MS = { buttons: 6000, family: 25_000 }
  let open = $state<keyof typeof LINGER_MS>()
  let space = $state.raw(new DOMRectReadOnly())
  /** The family stays as it was opened, though the work behind it may change. */
  let family = $state.raw<Hanging['ancestors']>([])
  const side = $derived(
    Math.floor(
      Math.min(
        0.5 * Math.min(space.width, space.height),
        0.6 * Math.sqrt((space.width * space.height) / (family.length + 2)),
      ),
    ),
  )

  $effect(() => {
    void isHeld
    const timer = open && setTimeout(() => (open = undefined), LINGER_MS[open])
    return () => clearTimeout(timer)
  })
</script>

<div class="touch" bind:contentRect={space}>
  <button class="anywhere" aria-label="Options" onclick={() => (open = open ? undefined : 'buttons')}
  ></button>
  {#if open === 'family'}
    <div class="family" role="figure" aria-label="Its family" transition:fade>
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
    </div>
  {:else if open}
    <div class="buttons" transition:fade>
      <button onclick={() => ask('holdWork', { panel: hanging.panel }).catch(console.error)}>
        {#if isHeld}<Play /> Let it go{:else}<Pause /> Hold this work{/if}
      </button>
      <button onclick={() => ([family, open] = [[...hanging.ancestors, hanging], 'family'])}>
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
    outline: none;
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
  h2 {
    width: 100%;
    margin-bottom: 0.8em;
    font-weight: 500;
    text-align: center;
  }
  figure {
    border-radius: 0.2em;
  }
  figcaption {
    margin-top: 0.3em;
    font-size: 0.7em;
  }
</style>
