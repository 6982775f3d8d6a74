<!-- The settings that are offered both for a new project and for an open one. -->
<script lang="ts">
  import type { Settings } from '../../engine/api.ts'
  import Choice from './Choice.svelte'

  type Chosen = Pick<Settings, 'aspect' | 'animated'>
  const {
    chosen,
    canMove,
    onchange,
  }: { chosen: Chosen; canMove: boolean; onchange: (change: Partial<Chosen>) => void } = $props()

  const FRAMES = [
    { label: 'Square', value: 1 },
    { label: 'Landscape', value: 3 / 2 },
    { label: 'Wide', value: 16 / 9 },
    { label: 'Portrait', value: 2 / 3 },
  ]
  const MOTIONS = [
    { label: 'Still', value: false },
    { label: 'Moving', value: true },
  ]
</script>

<Choice label="Frame" options={FRAMES} value={chosen.aspect} onchange={(aspect) => onchange({ aspect })} />
{#if canMove}
  <Choice
    label="Motion"
    options={MOTIONS}
    value={chosen.animated}
    onchange={(animated) => onchange({ animated })}
  />
{/if}
