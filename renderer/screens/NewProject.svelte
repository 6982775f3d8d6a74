<script lang="ts">
  import type { Locks } from '../../engine/api.ts'
  import Dialog from '../components/Dialog.svelte'
  import Example from '../components/Example.svelte'
  import FrameChoices from '../components/FrameChoices.svelte'
  import MusicLocks from '../components/MusicLocks.svelte'
  import * as projects from '../projects.ts'
  import { session } from '../session.svelte.ts'

  let chosen = $state.raw({ aspect: 1, animated: false })
  /** Music has a second step, for what to hold fixed. */
  let music = $state.raw<{ species: string; locks: Locks }>()
  const groups = $derived(Map.groupBy(session.allSpecies, ({ group }) => group))
</script>

<Dialog
  title={music ? 'Is anything fixed?' : 'What would you like to breed?'}
  onclose={() => (session.choosingSpecies = false)}
>
  {#if music}
    <div class="stack locks">
      <p class="quiet">Whatever you leave open can evolve. Options changes these later.</p>
      <MusicLocks locks={music.locks} onchange={(locks) => (music = { ...music!, locks })} />
      <button
        class="button primary"
        onclick={() => projects.newProject(music!.species, { music: music!.locks })}
        {@attach (button) => button.focus()}
      >
        Start
      </button>
    </div>
  {:else}
    <!-- These come first, since choosing a style starts the project at once. -->
    <div class="row settings">
      <FrameChoices {chosen} canMove onchange={(change) => (chosen = { ...chosen, ...change })} />
    </div>
    <div class="groups">
      {#each groups as [group, styles] (group)}
        <section class="stack">
          <h2 class="quiet">{group}</h2>
          <div class="styles">
            {#each styles as { id, kind, style, about, aspects } (id)}
              <!-- svelte-ignore a11y_autofocus (it says where the dialog's focus begins) -->
              <button
                class="stack card"
                disabled={chosen.animated && !aspects.includes('motion')}
                autofocus={id === session.allSpecies[0].id}
                onclick={() =>
                  kind === 'score' ? (music = { species: id, locks: {} }) : projects.newProject(id, chosen)}
              >
                <span class="examples lifts">
                  {#each [0, 1, 2, 3] as index (index)}<Example species={id} {index} />{/each}
                </span>
                <strong>{style}</strong>
                <span class="quiet">{about}</span>
              </button>
            {/each}
          </div>
        </section>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  .groups,
  .styles {
    display: flex;
    gap: 18px;
  }
  .groups {
    flex-wrap: wrap;
    width: min(766px, 100vw - 110px);
  }
  .locks {
    gap: 14px;
    width: 400px;
  }
  h2 {
    font-weight: 500;
  }
  .card {
    width: 178px;
    gap: 2px;
    border-radius: var(--radius);
    outline-offset: 5px;
    text-align: left;
  }
  .examples {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 3px;
    margin-bottom: 8px;
    overflow: hidden;
  }
  /* In a low window, every style stays in view with half the examples. */
  @media (height < 880px) {
    .examples {
      height: 88px;
    }
  }
  strong {
    font-size: 15px;
    font-weight: 600;
  }
  .settings {
    gap: 18px;
    margin: -6px 0 14px;
    padding-bottom: 16px;
    border-bottom: 1px solid var(--line);
  }
</style>
