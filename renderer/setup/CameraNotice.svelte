<!-- The notice that goes on the wall by a camera. It is seen only in print. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
</script>

<div class="notice-sheet" {@attach (sheet) => (document.body.append(sheet), () => sheet.remove())}>
  <Eye />
  <h1>This artwork notices how long you look</h1>
  <p>
    The works that hold people longest become the parents of the next. By looking, you help to breed them.
  </p>
  <p>A camera counts the people who are facing the screen.</p>
  <ul>
    <li>No picture is stored, and none leaves this computer.</li>
    <li>Nobody is identified, or recognised if they come back.</li>
    <li>Nothing is guessed about your age, sex or mood.</li>
    <li>All that is kept is when someone looked at a work, for how long, and how many were looking.</li>
  </ul>
  <p>If you have a question, please ask a member of staff.</p>
</div>

<style>
  div {
    display: none;
  }
  @media print {
    :global(:root:has(.notice-sheet)) {
      background: white;
      color: black;
      color-scheme: light;
    }
    :global(body:has(.notice-sheet) > :not(.notice-sheet)) {
      display: none;
    }
    div {
      display: grid;
      gap: 0.9em;
      padding: 18mm 16mm;
      font-size: 17pt;
    }
    div :global(.lucide) {
      width: 22mm;
      height: 22mm;
    }
    h1 {
      font-size: 38pt;
      letter-spacing: -0.02em;
      line-height: 1.1;
    }
  }
</style>
