<script lang="ts">
  import Dialog from '../components/Dialog.svelte'
  import Example from '../components/Example.svelte'
  import FrameChoices from '../components/FrameChoices.svelte'
  import { session } from '../session.svelte.ts'

  let chosen = $state.raw({ aspect: 1, animated: false })
  const groups = $derived(Map.groupBy(session.allSpecies, ({ group }) => group))
</script>

<Dialog title="What would you like to breed?" onclose={() => (session.choosingSpecies = false)}>
  <div class="groups">
    {#each groups as [group, styles] (group)}
      <section class="stack">
        <h2 class="quiet">{group}</h2>
        <div class="styles">
          {#each styles as { id, style, about, aspects } (id)}
            <button
              class="stack card"
              disabled={chosen.animated && !aspects.includes('motion')}
              onclick={() => session.newProject(id, chosen)}
            >
              <span class="examples">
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
  <div class="row settings">
    <FrameChoices {chosen} canMove onchange={(change) => (chosen = { ...chosen, ...change })} />
  </div>
</Dialog>

<style>
  .groups,
  .styles {
    display: flex;
    gap: 18px;
  }
  .groups {
    flex-wrap: wrap;
    width: min(570px, 100vw - 110px);
  }
  @media (width > 1230px) {
    .groups {
      width: 1158px;
    }
  }
  h2 {
    font-weight: 500;
  }
  .card {
    width: 178px;
    gap: 2px;
    border-radius: var(--radius);
    text-align: left;
  }
  .examples {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 3px;
    margin-bottom: 8px;
    overflow: hidden;
    border-radius: inherit;
  }
  .card:hover:enabled .examples {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  strong {
    font-size: 15px;
    font-weight: 600;
  }
  .settings {
    gap: 18px;
    margin-top: 22px;
    padding-top: 18px;
    border-top: 1px solid var(--line);
  }
</style>
