<!-- A screen that covers the studio: a list down the side, and the chosen entry beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { holdFocus } from '../focus.ts'
  import { isDialogOpen, isTyping } from '../keys.ts'
  import CloseButton from './CloseButton.svelte'

  interface Props {
    title: string
    entries: { key: number | string; name: string; about: string }[]
    chosen?: number | string
    onchoose: (at: number) => void
    onclose: () => void
    foot?: Snippet
    children: Snippet
  }
  const { title, entries, chosen, onchoose, onclose, foot, children }: Props = $props()

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !isTyping(event) && !isDialogOpen()) onclose()
  }
</script>

<svelte:window onkeydown={handleKey} />

<section class="covering" aria-label={title} tabindex="-1" {@attach holdFocus}>
  <nav class="stack sidebar">
    <header class="row">
      <CloseButton onclick={onclose} />
      <h1>{title}</h1>
    </header>
    <div class="stack spring list">
      {#each entries as { key, name, about }, at (key)}
        <button class="entry" aria-current={key === chosen} onclick={() => onchoose(at)}>
          <h2 class="clipped">{name}</h2>
          <p class="quiet clipped">{about}</p>
        </button>
      {/each}
    </div>
    {@render foot?.()}
  </nav>
  <article class="stack">{@render children()}</article>
</section>

<style>
  nav {
    width: 264px;
  }
  .entry {
    display: block;
    padding-block: 9px;
  }
  article {
    flex: 1;
    gap: 28px;
    min-width: 0;
    padding: 20px clamp(20px, 3vw, 48px) 32px;
    overflow-y: auto;
  }
</style>
