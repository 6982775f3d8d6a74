<!-- A slider for each of a work's genes, the most telling first. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw'
  import { getAbortSignal } from 'svelte'
  import type { GeneInfo } from '../../engine/api/steering.ts'
  import { drafts } from '../drafts.svelte.ts'
  import { ask } from '../engine.ts'
  import { report } from '../notices.svelte.ts'

  const props: { work: number } = $props()
  const work = $derived(props.work)

  const FIRST_FEW = 12
  const STEPS = 200

  let genes = $state.raw<GeneInfo[]>()
  let showsAll = $state(false)
  const turned = $derived(drafts.of(work)?.genes ?? {})

  $effect(() => {
    genes = undefined
    ask('genes', { work }, getAbortSignal()).then((found) => (genes = found), report)
  })

  /** A slider's own numbers are a gene's, their logarithms, or its whole numbers. */
  const onSlider = ({ ratio }: GeneInfo, value: number): number => (ratio ? Math.log(value) : value)

  function turn({ id, ratio, value: stored }: GeneInfo, to?: number): void {
    const value = to === undefined ? stored : ratio ? Math.exp(to) : to
    const all = Object.entries({ ...turned, [id]: value }).filter(([each]) => each !== id || value !== stored)
    drafts.change(work, { genes: all.length > 0 ? Object.fromEntries(all) : undefined }, id)
  }
</script>

<h2>Genes <span class="quiet">the most telling first</span></h2>
<div class="spring list" aria-busy={!genes}>
  {#if !genes}
    <p class="quiet">Finding which genes matter most…</p>
  {:else}
    {#each showsAll ? genes : genes.slice(0, FIRST_FEW) as gene (gene.id)}
      {const [low, high] = $derived([gene.low, gene.high].map((end) => onSlider(gene, end)))}
      {const value = $derived(turned[gene.id] ?? gene.value)}
      <div class="gene">
        <span class="name clipped">{gene.name}</span>
        <span class="quiet value">{Number(value.toPrecision(3))}</span>
        <input
          type="range"
          aria-label={gene.name}
          aria-valuetext={`${Number(value.toPrecision(3))}`}
          min={low}
          max={high}
          step={gene.whole ? 1 : (high - low) / STEPS}
          value={onSlider(gene, value)}
          oninput={({ currentTarget }) => turn(gene, currentTarget.valueAsNumber)}
        />
        <button
          class="quiet"
          aria-label="Reset {gene.name}"
          title="Reset"
          disabled={!(gene.id in turned)}
          onclick={() => turn(gene)}
        >
          <RotateCcw />
        </button>
      </div>
    {/each}
    {#if !showsAll && genes.length > FIRST_FEW}
      <button class="button soft" onclick={() => (showsAll = true)}>
        {genes.length - FIRST_FEW} subtler genes
      </button>
    {/if}
  {/if}
</div>

<style>
  h2 span {
    margin-left: 6px;
    font-weight: 400;
  }
  .list {
    min-height: 0;
    margin: 0 -4px;
    padding: 0 4px;
    overflow-y: auto;
  }
  .gene {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 28px;
    align-items: center;
    margin-bottom: 8px;
  }
  .name::first-letter {
    text-transform: uppercase;
  }
  .value {
    font-variant-numeric: tabular-nums;
  }
  input {
    grid-area: 2 / 1 / 3 / 3;
  }
  .gene button {
    display: grid;
    grid-area: 2 / 3;
    place-items: center;
  }
  .gene button:disabled {
    visibility: hidden;
  }
</style>
