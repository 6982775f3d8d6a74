<!-- How an autopilot run is going, and the ways to steer it. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import Grid3x3 from '@lucide/svelte/icons/grid-3x3'
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import { autopilot } from '../autopilot.svelte.ts'
  import { session } from '../session.svelte.ts'
  import Chart from './Chart.svelte'

  const TROUBLES: Record<string, string> = {
    'too-hard': 'The rival critic is too far ahead, so it is waiting.',
    'too-easy': 'Everything passes, so a new rival critic is coming.',
    cycling: 'The works are going in circles, so old rivals are back.',
  }

  const { view, steps, chosen, shown } = $derived(autopilot)
  const latest = $derived(steps.at(-1))
  const here = $derived(chosen ? steps[chosen - 1] : latest)
  const xs = $derived(steps.map(({ step }) => step))
  const column = (name: 'best' | 'mean' | 'diversity'): number[] => steps.map((step) => step[name])
  const isRunning = $derived(!view || view.status === 'running')
  const headline = $derived(
    {
      running: latest ? `${latest.step} of ${view?.limit} generations` : 'Starting…',
      paused: `Paused after ${steps.length} of ${view?.limit}`,
      finished: `Finished ${steps.length} generations`,
      plateau: `Levelled off after ${steps.length}`,
    }[view?.status ?? 'running'],
  )
  const remark = $derived(
    isRunning && autopilot.isHeld
      ? 'The grid waits while you listen.'
      : isRunning && TROUBLES[latest?.trouble ?? ''],
  )
</script>

<footer aria-label="Autopilot">
  <div class="stack about">
    <p class="headline" role="status" aria-live={isRunning ? 'off' : 'polite'}>{headline}</p>
    <p class={['judge', view?.fault ? 'fault' : 'quiet']} title={view?.fault ?? view?.judge}>
      {view?.fault ?? (remark || view?.judge)}
    </p>
    <label class="row quiet">
      <input
        class="spring"
        type="range"
        aria-label="Generation on show"
        min="1"
        max={Math.max(1, steps.length)}
        value={chosen ?? steps.length}
        disabled={steps.length < 2}
        oninput={({ currentTarget: { valueAsNumber: step } }) =>
          (autopilot.chosen = step < steps.length ? step : undefined)}
      />
      <span class="step">{chosen ?? (isRunning ? 'Live' : shown)}</span>
    </label>
  </div>
  <Chart
    label="Score"
    {xs}
    mark={chosen}
    lines={[
      { label: `best ${here?.best.toFixed(2) ?? ''}`, values: column('best') },
      { label: `mean ${here?.mean.toFixed(2) ?? ''}`, values: column('mean'), faint: true },
    ]}
  />
  <Chart
    label="Variety"
    {xs}
    mark={chosen}
    shares
    lines={[{ label: here ? `${Math.round(100 * here.diversity)}%` : '', values: column('diversity') }]}
  />
  <div class="actions">
    {#if isRunning}
      <button class="button soft" onclick={autopilot.pause}><Pause /> Pause</button>
    {:else}
      <button class="button soft" onclick={autopilot.resume}>
        <Play />
        {view?.status === 'paused' ? 'Resume' : 'Go on'}
      </button>
    {/if}
    <button class="button primary" title="Breed on from this grid yourself" onclick={session.takeOver}>
      Take over
    </button>
    <button class="button" title="Back to where you were. The run goes on." onclick={autopilot.leave}>
      <ArrowLeft /> My grid
    </button>
    {#if view?.axes.length}
      <button
        class="button"
        aria-pressed={!!autopilot.map}
        onclick={() => ([autopilot.wantsMap, autopilot.chosen] = [!autopilot.map, undefined])}
      >
        <Grid3x3 /> Map
      </button>
    {/if}
  </div>
</footer>

<style>
  footer {
    display: flex;
    flex: none;
    gap: clamp(8px, 1.6vw, 24px);
    height: 132px;
    margin-top: 6px;
    padding: 14px 18px 8px;
    border-top: 1px solid var(--line);
    background: var(--raised);
  }
  .about {
    flex: none;
    gap: 2px;
    width: clamp(170px, 20vw, 270px);
  }
  .headline {
    font-size: 15px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .judge {
    height: 2lh;
    overflow: hidden;
  }
  label {
    margin: auto 0 8px;
  }
  .step {
    width: 36px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .actions {
    display: grid;
    grid-template-columns: 104px 104px;
    align-content: center;
    gap: 8px;
    padding-bottom: 6px;
  }
</style>
