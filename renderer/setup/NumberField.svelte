<!-- A whole number within limits. -->
<script lang="ts">
  import Field from './Field.svelte'

  interface Props {
    label: string
    value: number
    limits: readonly [least: number, most: number]
  }
  let { label, value = $bindable(), limits }: Props = $props()
  const [least, most] = $derived(limits)
  const fault = $derived(value >= least && value <= most ? '' : `Give a number from ${least} to ${most}.`)
</script>

<Field {label} {fault}><input type="number" min={least} max={most} bind:value /></Field>
