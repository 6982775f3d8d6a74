<!-- Where the history forks, the ways forward from this grid. -->
<script lang="ts">
  import GitFork from '@lucide/svelte/icons/git-fork'
  import type { Branch } from '../../engine/api.ts'
  import { popup } from '../focus.ts'
  import Thumb from '../presenters/Thumb.svelte'
  import * as breeding from '../breeding.ts'

  const { branches }: { branches: Branch[] } = $props()
  let open = $state(false)
</script>

<button class="button" title="The ways forward from this grid" popovertarget="branches">
  <GitFork />
  {branches.length} branches
</button>

<div id="branches" popover="auto" {@attach popup} ontoggle={({ newState }) => (open = newState === 'open')}>
  {#each open ? branches : [] as { generation, work, reaches } (generation)}
    <button
      class="entry stack"
      popovertarget="branches"
      popovertargetaction="hide"
      onclick={() => breeding.goTo(generation)}
    >
      <Thumb {work} width={116} height={116} />
      To generation {reaches}
    </button>
  {/each}
</div>

<style>
  [popover] {
    inset: auto auto var(--bar) var(--gap);
    max-width: 560px;
    max-height: 70vh;
  }
  :popover-open {
    display: flex;
    flex-wrap: wrap;
    padding: 8px;
  }
  .stack {
    padding: 8px;
  }
</style>
