<!-- Closes a dialog, or a screen that covers another. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'

  const { onclick }: { onclick: () => void } = $props()
</script>

<button class="button" aria-label="Close" title="Close (Esc)" {onclick}><X /></button>
