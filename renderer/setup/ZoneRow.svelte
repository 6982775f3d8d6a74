<!-- One zone of a sensor: who is in it now, and the panel that it stands for. -->
<script lang="ts">
  import { setup } from '../setup.svelte.ts'

  interface Props {
    name: string
    people?: number
    /** None for a zone that has been heard and is not used. */
    panel?: number
    onchange: (panel?: number) => void
  }
  const { name, people = 0, panel, onchange }: Props = $props()
</script>

<label class="row">
  <span class={['lamp', { lit: people > 0 }]} aria-hidden="true">{people || ''}</span>
  <span class="spring clipped">{name}</span>
  <select
    aria-label={name}
    value={panel ?? 0}
    onchange={({ currentTarget }) => onchange(Number(currentTarget.value) || undefined)}
  >
    <option value={0}>Not used</option>
    {#each { length: setup.panels }, at (at)}<option value={at + 1}>Panel {at + 1}</option>{/each}
  </select>
</label>

<style>
  label {
    gap: 10px;
  }
  .lamp {
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--line);
    font-size: 12px;
    font-weight: 600;
    line-height: 22px;
    text-align: center;
  }
  .lit {
    background: var(--accent);
    color: var(--on-accent);
  }
  select {
    width: 120px;
  }
</style>
