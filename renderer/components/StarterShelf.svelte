<!-- Works that come with Cultivar. Each starts a project. -->
<script lang="ts">
  import type { Answers } from '../../engine/api.ts'
  import { ask } from '../engine.ts'
  import { report } from '../notices.svelte.ts'
  import * as projects from '../projects.ts'
  import { session } from '../session.svelte.ts'
  import WorkCard from './WorkCard.svelte'

  let starters = $state.raw<Answers['starters']>([])
  ask('starters', {}).then((found) => (starters = found), report)
</script>

<div class="shelf">
  {#each starters as { title, species }, starter (starter)}
    <WorkCard
      of={{ starter }}
      {title}
      about={session.allSpecies.find(({ id }) => id === species)?.style}
      onclick={() => projects.startFrom({ starter })}
    />
  {/each}
</div>

<style>
  .shelf {
    display: flex;
    flex-wrap: wrap;
    gap: 18px;
  }
</style>
