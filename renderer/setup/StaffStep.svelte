<script lang="ts">
  import { PIN } from '../../engine/api/gallery.ts'
  import type { ShowPlan } from '../../engine/api/show.ts'
  import Tick from '../components/Tick.svelte'
  import { setup } from '../setup.svelte.ts'
  import Field from './Field.svelte'

  let { plan = $bindable() }: { plan: ShowPlan } = $props()
</script>

<p class="quiet">
  A show has no menus, and no key quits it. To open the staff panel, tap the top left corner five times, or
  press Ctrl+Shift+S, and give the PIN.
</p>
<div class="fields">
  <Field
    label="Staff PIN, 4 to 12 digits"
    fault={!setup.pin || PIN.test(setup.pin) ? '' : 'Give 4 to 12 digits, and nothing else.'}
  >
    <input
      type="text"
      inputmode="numeric"
      maxlength="12"
      autocomplete="off"
      placeholder={setup.hasPin ? 'Unchanged' : ''}
      bind:value={setup.pin}
    />
  </Field>
</div>
<Tick
  bind:checked={plan.startAtLogin}
  label="Start at login"
  about="Once it has been started on a computer, it comes back there after a power cut."
/>
