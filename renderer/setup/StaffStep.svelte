<script lang="ts">
  import type { ShowPlan } from '../../engine/api/show.ts'
  import Tick from '../components/Tick.svelte'
  import { setup } from '../setup.svelte.ts'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()
</script>

<p class="quiet">
  A show has no menus, and no key quits it. To open the staff panel, tap the top left corner five times, or
  press Ctrl+Shift+S, and give the PIN.
</p>
<div class="fields">
  <label>
    <span class="quiet">Staff PIN, 4 to 12 digits</span>
    <input
      type="text"
      inputmode="numeric"
      maxlength="12"
      autocomplete="off"
      placeholder={setup.hasPin ? 'Unchanged' : ''}
      bind:value={setup.pin}
    />
  </label>
</div>
<Tick
  bind:checked={plan.startAtLogin}
  label="Start at login"
  about="From its next start, the show comes back by itself after a power cut."
/>
