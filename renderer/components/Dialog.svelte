<script lang="ts">
  import type { Snippet } from 'svelte'
  import { holdFocus } from '../focus.ts'
  import CloseButton from './CloseButton.svelte'

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props()
</script>

<dialog aria-label={title} closedby="any" {onclose} {@attach holdFocus}>
  <h1>{title}</h1>
  {@render children()}
  <div class="close"><CloseButton onclick={onclose} /></div>
</dialog>

<style>
  dialog {
    margin: auto;
    padding: 22px 24px 24px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
  }
  dialog::backdrop {
    background: light-dark(#f6f5f2d0, #0a0a0ad0);
  }
  h1 {
    margin-bottom: 18px;
    font-size: 18px;
  }
  .close {
    position: absolute;
    inset: 16px 16px auto auto;
  }
</style>
