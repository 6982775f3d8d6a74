<!-- Asks before something that cannot be taken back. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import Dialog from '../components/Dialog.svelte'

  interface Props {
    title: string
    /** The words on the buttons. */
    yes: string
    no?: string
    onyes: () => void
    onno?: () => void
    /** Hears of its end, whatever the answer. */
    onclose: () => void
    children: Snippet
  }
  const { title, yes, no = 'Cancel', onyes, onno, onclose, children }: Props = $props()
</script>

<Dialog {title} {onclose}>
  <form class="stack" method="dialog">
    {@render children()}
    <div class="row">
      <button class="button" onclick={onno}>{no}</button>
      <button class="button primary" onclick={onyes}>{yes}</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    gap: 18px;
    width: 380px;
  }
  div {
    justify-content: end;
  }
</style>
