<!-- What changed at each step that led to a work, the latest first. -->
<script lang="ts">
  import type { Change } from '../../engine/api/lineage.ts'
  import { ask } from '../engine.ts'
  import { report } from '../notices.svelte.ts'
  import Thumb from '../presenters/Thumb.svelte'

  const { project, line, onchoose }: { project: number; line: number[]; onchoose: (step: Change) => void } =
    $props()

  const PAGE = 12
  let steps = $state.raw<Change[]>([])
  let isReading = $state(true)

  async function readMore(): Promise<void> {
    const works = line
      .slice(Math.max(0, line.length - steps.length - PAGE), line.length - steps.length)
      .reverse()
    isReading = true
    steps = [...steps, ...(await ask('changes', { project, works }))]
    isReading = false
  }
  readMore().catch(report)

  const chooserOf = ({ judge }: Change): string => judge?.replace(/^artist/, 'you') ?? ''
</script>

<ol aria-label="Steps" aria-busy={isReading}>
  {#each steps as step (step.work)}
    <li class={step.bredBy}>
      <button
        class="entry"
        title={step.parents.length ? `Its parent was chosen by ${chooserOf(step)}` : undefined}
        onclick={() => onchoose(step)}
      >
        <Thumb work={step.work} width={44} height={44} />
        <span class="spring">
          <span class="headline">{step.headline}</span>
          <span class="quiet details">{step.details.join(', ')}</span>
        </span>
        <span class="quiet number">{step.number}</span>
      </button>
    </li>
  {/each}
</ol>
{#if steps.length < line.length}
  <button class="button soft" disabled={isReading} onclick={() => readMore().catch(report)}>
    {(line.length - steps.length).toLocaleString()} earlier steps
  </button>
{/if}

<style>
  ol {
    margin: 0 -8px;
    padding: 0;
    list-style: none;
  }
  li {
    --chooser: var(--accent);
  }
  .critic {
    --chooser: var(--critic);
  }
  .visitors {
    --chooser: var(--visitors);
  }
  .entry {
    width: 100%;
    padding: 5px 8px;
    font-size: 12.5px;
    line-height: 1.3;
  }
  .entry > :global(canvas) {
    border-radius: 4px;
    box-shadow:
      -2px 0 0 var(--raised),
      -5px 0 0 var(--chooser);
  }
  .headline,
  .details {
    display: block;
  }
  .details::first-letter {
    text-transform: uppercase;
  }
  .number {
    font-variant-numeric: tabular-nums;
  }
</style>
