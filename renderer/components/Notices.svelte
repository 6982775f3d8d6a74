<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import Queue from '../exporting/Queue.svelte'
  import { isDialogOpen } from '../keys.ts'
  import { notices } from '../notices.svelte.ts'

  /** The top layer is in order of arrival, and a notice must not be dimmed by a dialog that came first. */
  function raise(layer: HTMLElement): void {
    if (notices.all.length > 0 && isDialogOpen()) layer.hidePopover()
    layer.showPopover()
  }
</script>

<Queue />
<div class="stack notices" aria-live="polite" popover="manual" {@attach raise}>
  {#each notices.all as notice (notice)}
    <div class="row notice" role={notice.isFault ? 'alert' : 'status'}>
      <p class={['spring', { fault: notice.isFault }]}>{notice.text}</p>
      {#if notice.cancel}
        <button class="button" onclick={notice.cancel}>Cancel</button>
      {:else}
        <button class="button" aria-label="Dismiss" onclick={() => notices.dismiss(notice)}><X /></button>
      {/if}
    </div>
  {/each}
</div>

<style>
  p {
    max-height: 25vh;
    overflow-y: auto;
    white-space: pre-line;
  }
  .notices {
    inset: auto 0 calc(var(--bar) + var(--gap));
    width: auto;
    padding: 0;
    border: 0;
    overflow: visible;
    background: none;
    color: inherit;
    align-items: center;
    pointer-events: none;
  }
  .notice {
    max-width: 80%;
    padding: 4px 4px 4px 16px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
</style>
