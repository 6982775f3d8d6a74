<!-- What one panel is counting, large enough to read from where a visitor stands. -->
<script lang="ts">
  import type { Readings } from '../../engine/api/gallery.ts'

  const { reading }: { reading: Readings['panels'][number] } = $props()
  const { panel, people, seconds, visits, isSensed } = $derived(reading)
  const state = $derived(
    !isSensed
      ? 'No sensor is working'
      : people
        ? `${people} ${people > 1 ? 'people' : 'person'} here`
        : visits
          ? 'Counted'
          : 'Stand here',
  )
</script>

<div class={{ counting: people > 0, counted: visits > 0 }} role="timer" aria-label="Panel {panel}">
  <span>Panel {panel}</span>
  <strong>{Math.floor(seconds)} s</strong>
  <span class={{ fault: !isSensed }}>{state}</span>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    min-width: 11em;
    padding: 1em;
    border: 2px solid var(--line);
    border-radius: 0.9em;
    background: var(--raised);
  }
  .counted {
    border-color: var(--accent);
  }
  .counting {
    background: var(--accent);
    color: var(--on-accent);
  }
  strong {
    font-size: 3em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 1.2;
  }
</style>
