<!-- What a film shows, for how long, and to what music. -->
<script lang="ts">
  import { EXPORT_LIMITS, isVideo, type ExportOptions, type ExportPlan } from '../../engine/api/exports.ts'
  import Choice from '../components/Choice.svelte'
  import Figure from './Figure.svelte'
  import LookChoices from './LookChoices.svelte'
  import SizeChoices from './SizeChoices.svelte'

  interface Props {
    options: ExportOptions
    music: number | undefined
    plan: ExportPlan
  }
  let { options = $bindable(), music = $bindable(), plan }: Props = $props()

  const OWN = { field: 'Its loop', drawing: '', mesh: 'Turntable', score: 'The piece, played' }
  const isMusic = $derived(plan.kinds.join() === 'score')
  const LAST_FRAME = EXPORT_LIMITS.seconds[1] * EXPORT_LIMITS.fps

  function setRange(first = 0, last?: number): void {
    options.frames = isVideo(options) && !first && last === undefined ? undefined : { first, last }
  }
</script>

{#if plan.move}
  <Choice
    label="Show"
    options={[
      { label: plan.kinds.length > 1 ? 'Their own motion' : OWN[plan.kinds[0]], value: false },
      { label: 'Its lineage', value: true },
    ]}
    value={options.lineage}
    onchange={(lineage) => (options.lineage = lineage)}
  />
{:else}
  <p class="quiet">Its lineage: one unbroken change, from the founder to this work.</p>
{/if}
<SizeChoices bind:options units={['px']} />
<div class="row">
  <Figure label="Seconds" range={EXPORT_LIMITS.seconds} placeholder="To suit" bind:value={options.seconds} />
  <Figure label="Frames a second" range={[1, EXPORT_LIMITS.fps]} whole bind:value={options.fps} />
</div>
{#if !isMusic && isVideo(options)}
  <select aria-label="Music" disabled={plan.music.length === 0} bind:value={music}>
    <option value={undefined}>
      {plan.music.length ? 'No music' : 'Keep a piece of music to offer it here'}
    </option>
    {#each plan.music as { work, title } (work)}<option value={work}>♪ {title}</option>{/each}
  </select>
{/if}
<details>
  <summary class="quiet">More</summary>
  <div class="stack">
    <LookChoices bind:options {plan} />
    <div class="row">
      <Figure
        label="From frame"
        range={[0, LAST_FRAME]}
        whole
        placeholder="The first"
        bind:value={
          () => options.frames?.first || undefined, (first) => setRange(first, options.frames?.last)
        }
      />
      <Figure
        label="To frame"
        range={[0, LAST_FRAME]}
        whole
        placeholder="The last"
        bind:value={() => options.frames?.last, (last) => setRange(options.frames?.first, last)}
      />
    </div>
  </div>
</details>

<style>
  details > div {
    padding-top: 8px;
  }
</style>
