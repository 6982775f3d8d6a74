<!-- The paper of a PDF, and which works a contact sheet shows. -->
<script lang="ts">
  import type { ExportOptions } from '../../engine/api/exports.ts'
  import Choice from '../components/Choice.svelte'

  interface Props {
    options: ExportOptions
    /** How many works are in hand. */
    count: number
    /** What lies around them, if that can go on a sheet in their place. */
    around?: 'grid' | 'collection'
    takesAll: boolean
  }
  let { options = $bindable(), count, around, takesAll = $bindable() }: Props = $props()

  const PAPERS = [
    { label: 'A4', value: 'a4' },
    { label: 'US Letter', value: 'letter' },
  ] as const
</script>

{#if options.sheet && around}
  <Choice
    label="Works"
    options={[
      { label: count > 1 ? `These ${count}` : 'This one', value: false },
      { label: `The whole ${around}`, value: true },
    ]}
    value={takesAll}
    onchange={(all) => (takesAll = all)}
  />
{/if}
<Choice label="Paper" options={PAPERS} value={options.paper} onchange={(paper) => (options.paper = paper)} />
