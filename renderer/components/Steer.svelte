<!-- The ways of steering that act on the whole grid, each with a line that teaches it. -->
<script lang="ts">
  import Blend from '@lucide/svelte/icons/blend'
  import Compass from '@lucide/svelte/icons/compass'
  import FastForward from '@lucide/svelte/icons/fast-forward'
  import Gift from '@lucide/svelte/icons/gift'
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import Waves from '@lucide/svelte/icons/waves'
  import { commands } from '../../electron/commands.ts'
  import { popup } from '../focus.ts'
  import { session } from '../session.svelte.ts'
  import { perform } from '../shortcuts.ts'

  const { hasParents }: { hasParents: boolean } = $props()
  const picked = $derived(session.picks.length)
  const ways = $derived([
    {
      id: 'further',
      Icon: FastForward,
      name: 'Further this way',
      about: 'Carry on the change that made your pick',
      isOpen: picked === 1,
    },
    {
      id: 'blend',
      Icon: Blend,
      name: 'Blend',
      about: 'Slide between two picks, and stop anywhere',
      isOpen: picked === 2,
    },
    {
      id: 'genes',
      Icon: Sliders,
      name: 'Genes',
      about: 'Turn your pick’s genes by hand',
      isOpen: picked === 1,
    },
    {
      id: 'drift',
      Icon: Waves,
      name: 'Drift',
      about: 'Much the same outside, with new children in it',
      isOpen: hasParents,
    },
    {
      id: 'surprise',
      Icon: Gift,
      name: 'Surprise me',
      about: 'Descendants unlike anything so far',
      isOpen: true,
    },
  ] as const)
</script>

<button class="button" aria-label="Steer" title="More ways to steer" popovertarget="steer">
  <Compass /> <span class="wide">Steer</span>
</button>

<div id="steer" popover="auto" {@attach popup}>
  {#each ways as { id, Icon, name, about, isOpen } (id)}
    <button class="entry" disabled={!isOpen} onclick={() => perform(id)}>
      <Icon />
      <span class="spring"><strong>{name}</strong> <span class="quiet">{about}</span></span>
      <kbd>{commands[id].key}</kbd>
    </button>
  {/each}
</div>

<style>
  [popover] {
    inset: auto var(--gap) var(--bar) auto;
    padding: 8px;
  }
  .entry {
    gap: 14px;
    width: 100%;
  }
  .entry:disabled {
    opacity: 0.5;
  }
  strong {
    display: block;
    font-weight: 500;
  }
</style>
