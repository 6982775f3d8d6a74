<!-- A labelled number. One that has a placeholder may be left empty. -->
<script lang="ts">
  interface Props {
    label: string
    value: number | undefined
    range: readonly [number, number]
    whole?: boolean
    placeholder?: string
  }
  let { label, value = $bindable(), range, whole, placeholder }: Props = $props()
</script>

<label class="stack spring">
  <span class="quiet clipped">{label}</span>
  <input
    type="number"
    required={!placeholder}
    step={whole ? 1 : 'any'}
    min={range[0]}
    max={range[1]}
    {placeholder}
    bind:value={() => value, (typed) => (value = typed ?? (placeholder ? undefined : NaN))}
  />
</label>

<style>
  label {
    gap: 4px;
  }
</style>
