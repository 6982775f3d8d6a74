<!-- A checkbox, with a line that says what it does. -->
<script lang="ts">
  let { checked = $bindable(), label, about }: { checked: boolean; label: string; about: string } = $props()
</script>

<label class="row">
  <input type="checkbox" bind:checked />
  <span><strong>{label}</strong> <span class="quiet">{about}</span></span>
</label>

<style>
  label {
    gap: 12px;
    cursor: pointer;
  }
  strong {
    display: block;
    font-weight: 500;
  }
</style>
