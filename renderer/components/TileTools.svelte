<!-- The buttons in a tile's corners, which show under the pointer or the keyboard's focus. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte'
  import Dices from '@lucide/svelte/icons/dices'
  import FastForward from '@lucide/svelte/icons/fast-forward'
  import Heart from '@lucide/svelte/icons/heart'
  import Lock from '@lucide/svelte/icons/lock'
  import Maximize from '@lucide/svelte/icons/maximize-2'
  import Grip from '@lucide/svelte/icons/move'
  import type { Grid } from '../../engine/api.ts'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'

  interface Props {
    tile: Grid['tiles'][number]
    hasParent: boolean
    /** Tab reaches only the tools of the tile that the keyboard is on. */
    isCurrent: boolean
    /** Given for a work that is carried by a grip. */
    oncarry?: (event: PointerEvent) => void
  }
  const { tile, hasParent, isCurrent, oncarry }: Props = $props()
  const { work, isParent, isKept, isLocked } = $derived(tile)
</script>

{#snippet tool(label: string, key: string, Icon: LucideIcon, onclick: () => unknown, isOn?: boolean)}
  <button
    class="badge"
    tabindex={isCurrent ? 0 : -1}
    aria-label={label}
    aria-pressed={isOn}
    title="{label} ({key})"
    {onclick}
  >
    <Icon fill={isOn && Icon === Heart ? 'currentColor' : 'none'} />
  </button>
{/snippet}

<div class="tools">
  {@render tool('Large view', 'L', Maximize, () => (session.enlarged = work))}
  {@render tool('Keep', 'K', Heart, () => breeding.toggleKeep(work), isKept)}
</div>
<div class="tools steering">
  {#if oncarry}
    <button
      class="badge grip"
      tabindex="-1"
      aria-label="Carry"
      title="Drag onto another to cross them"
      onpointerdown={oncarry}
    >
      <Grip />
    </button>
  {/if}
  {#if hasParent}
    {@render tool('Further this way', 'W', FastForward, () => breeding.deal('further', [work]))}
  {/if}
  {#if !isParent && !isLocked}{@render tool('Re-roll', 'R', Dices, () => breeding.reroll(work))}{/if}
  {@render tool('Lock', 'H', Lock, () => breeding.toggleLock(work), !!isLocked)}
</div>

<style>
  .tools {
    position: absolute;
    inset: 0 0 auto auto;
    display: flex;
    gap: calc(var(--margin) * 0.75);
    margin: var(--margin);
    pointer-events: none;
  }
  .steering {
    inset: auto 0 0 auto;
  }
  :global(.music) .steering {
    inset: auto auto 14% 0;
    flex-direction: row-reverse;
  }
  button {
    visibility: hidden;
    pointer-events: auto;
  }
  :global(.tile:is(:hover, .keyed)) button,
  [aria-pressed='true'] {
    visibility: visible;
  }
  .tools button:hover {
    background: #111;
  }
  /* White within black shows on any picture. */
  button:focus-visible {
    outline: 2px solid white;
    outline-offset: 0;
    box-shadow: 0 0 0 4px #111;
  }
  .grip {
    cursor: grab;
    touch-action: none;
  }
</style>
