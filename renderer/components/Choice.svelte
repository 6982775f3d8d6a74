<!-- One of a few options, side by side. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string
    options: readonly { label: string; value: Value }[]
    value: Value
    onchange: (value: Value) => void
  }
  const { label, options, value, onchange }: Props = $props()
  const id = $props.id()
</script>

<div class="stack" role="radiogroup" aria-labelledby={id}>
  <span class="quiet" {id}>{label}</span>
  <div class="options">
    {#each options as option (option.label)}
      <label>
        <input
          type="radio"
          name={id}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</div>

<style>
  .stack {
    gap: 5px;
  }
  .options {
    display: flex;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--well);
  }
  label {
    position: relative;
    flex: auto;
    padding: 5px 10px;
    border-radius: 6px;
    text-align: center;
    white-space: nowrap;
  }
  label:has(:checked) {
    background: light-dark(white, #444);
    font-weight: 500;
  }
  input {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
