<!-- Works that come with Cultivar. Each starts a project. -->
<script lang="ts">
  import type { Answers } from '../../engine/api.ts'
  import { ask } from '../engine.ts'
  import { report } from '../notices.svelte.ts'
  import Thumb from '../presenters/Thumb.svelte'
  import { session } from '../session.svelte.ts'
  import WhenSeen from './WhenSeen.svelte'

  const SIDE = 138
  let starters = $state.raw<Answers['starters']>([])
  ask('starters', {}).then((found) => (starters = found), report)
</script>

<div class="shelf">
  {#each starters as { title, species }, starter (starter)}
    <button title="Start a project from it" onclick={() => session.startFrom({ starter })}>
      <div class="picture">
        <WhenSeen width={SIDE} height={SIDE}><Thumb {starter} width={SIDE} height={SIDE} /></WhenSeen>
      </div>
      <h3>{title}</h3>
      <p class="quiet">{session.allSpecies.find(({ id }) => id === species)?.style}</p>
    </button>
  {/each}
</div>

<style>
  .shelf {
    display: flex;
    flex-wrap: wrap;
    gap: 18px;
  }
  button {
    text-align: left;
  }
  .picture {
    margin-bottom: 6px;
    border-radius: var(--radius);
  }
  button:hover .picture {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  h3 {
    font-weight: 500;
  }
  p {
    font-size: 12px;
  }
</style>
