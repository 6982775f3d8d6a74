<!-- What a project holds fixed in every piece. -->
<script lang="ts">
  import type { Locks } from '../../engine/api.ts'
  import { keyName } from '../../engine/phenotype/score/keys.ts'
  import { FASTEST, FEWEST_BARS, MOST_BARS, SLOWEST } from '../../engine/phenotype/score/time.ts'
  import { MODES, PARTS, type Metre, type Part } from '../../engine/phenotype/score/types.ts'

  const { locks, onchange }: { locks: Locks; onchange: (locks: Locks) => void } = $props()

  const METRES = '2/4 3/4 4/4 5/4 6/4 7/4 2/2 5/8 6/8 7/8 9/8 11/8 12/8'.split(' ').map((label) => ({
    label,
    value: label.split('/').map(Number) as unknown as Metre,
  }))
  const KEYS = [...new Set(['major', 'minor', ...MODES] as const)].flatMap((mode) =>
    Array.from({ length: 12 }, (_, tonic) => ({ label: keyName({ tonic, mode }), value: { tonic, mode } })),
  )
  const LENGTHS = Array.from({ length: MOST_BARS - FEWEST_BARS + 1 }, (_, at) => ({
    label: `${FEWEST_BARS + at} bars`,
    value: FEWEST_BARS + at,
  }))
  const lists = $derived([
    { lock: 'key', label: 'Key', options: KEYS, shown: locks.key && keyName(locks.key) },
    { lock: 'metre', label: 'Metre', options: METRES, shown: (locks.tune ?? locks).metre?.join('/') },
    { lock: 'bars', label: 'Length', options: LENGTHS, shown: `${(locks.tune ?? locks).bars} bars` },
  ])

  const parts = $derived(locks.parts ?? PARTS)
  const toggled = (part: Part): Part[] => PARTS.filter((each) => parts.includes(each) !== (each === part))
</script>

<div class="fields">
  <label class="stack">
    <span class="quiet">Tempo in BPM</span>
    <input
      type="number"
      placeholder="Any"
      min={SLOWEST}
      max={FASTEST}
      step="any"
      value={locks.tempo}
      onchange={({ currentTarget: field }) =>
        field.reportValidity() && onchange({ ...locks, tempo: field.valueAsNumber || undefined })}
    />
  </label>
  {#each lists as { lock, label, options, shown } (lock)}
    <label class="stack">
      <span class="quiet">{label}</span>
      <select
        disabled={lock !== 'key' && !!locks.tune}
        value={options.findIndex((option) => option.label === shown)}
        onchange={({ currentTarget }) =>
          onchange({ ...locks, [lock]: options[Number(currentTarget.value)]?.value })}
      >
        <option value={-1}>Any</option>
        {#each options as option, at (at)}<option value={at}>{option.label}</option>{/each}
      </select>
    </label>
  {/each}
</div>
<div class="stack" role="group" aria-label="Parts">
  <span class="quiet">Parts{locks.parts ? '' : ': drums come and go, unless you choose'}</span>
  <div class="row parts">
    {#each PARTS as part (part)}
      <label class="row">
        <input
          type="checkbox"
          checked={parts.includes(part) || (part === 'lead' && !!locks.tune)}
          indeterminate={!locks.parts && part === 'drums'}
          disabled={toggled(part).length === 0 || (part === 'lead' && !!locks.tune)}
          onchange={() => onchange({ ...locks, parts: toggled(part) })}
        />
        {part[0].toUpperCase() + part.slice(1)}
      </label>
    {/each}
    <button class="button" disabled={!locks.parts} onclick={() => onchange({ ...locks, parts: undefined })}>
      Reset
    </button>
  </div>
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }
  .stack {
    gap: 5px;
  }
  .parts {
    justify-content: space-between;
  }
</style>
