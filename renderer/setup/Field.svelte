<!-- A control with its label, and under it the reason why its value will not do. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte'

  interface Props {
    label: string
    /** Beyond what the control's own attributes rule out. */
    fault?: string
    children: Snippet
  }
  const { label, fault = '', children }: Props = $props()
  const id = $props.id()

  let field: HTMLElement
  let message = $state('')
  const control = (): HTMLInputElement => field.querySelector('input, select')!

  function complain(): void {
    message = control().validationMessage
    control().ariaInvalid = `${!!message}`
  }

  $effect(() => control().setAttribute('aria-describedby', id))
  $effect(() => control().setCustomValidity(fault))

  // A complaint comes only when a value is finished, and goes as soon as it is met.
  const review = (): unknown => tick().then(() => field && complain())
</script>

<div bind:this={field} oninvalidcapture={complain} onchange={review} oninput={() => message && review()}>
  <label class="stack"><span class="quiet">{label}</span>{@render children()}</label>
  <p {id} class="fault" aria-live="polite">{message}</p>
</div>

<style>
  label {
    gap: 5px;
  }
  label :global([type='range']) {
    margin-block: 7px;
  }
  p:not(:empty) {
    margin-top: 5px;
  }
  div :global([aria-invalid='true']) {
    border-color: var(--warning);
  }
</style>
