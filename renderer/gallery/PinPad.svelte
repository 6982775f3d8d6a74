<!-- Asks for the staff's PIN, by touch or by keys. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete'
  import { ask } from '../engine.ts'
  import { magnification } from './magnification.ts'
  import { openModal } from './modal.ts'

  const { onopen, onclose }: { onopen: () => void; onclose: () => void } = $props()

  const REFUSALS = { wrong: 'That is not the PIN', wait: 'Too many tries. Wait a minute.' }

  let pin = $state('')
  let refusal = $state('')

  async function press(key: string): Promise<void> {
    if (/^\d$/.test(key)) [pin, refusal] = [(pin + key).slice(0, 12), '']
    if (key === 'Backspace') pin = pin.slice(0, -1)
    if (key !== 'Enter' || !pin) return
    const given = pin
    pin = ''
    try {
      const answer = await ask('unlock', { pin: given })
      if (answer === 'open') onopen()
      else refusal = REFUSALS[answer]
    } catch (error) {
      refusal = (error as Error).message
    }
  }

  /** Enter presses a button that was reached by Tab, and otherwise ends the PIN. */
  function handleKey(event: KeyboardEvent): void {
    const pad = event.currentTarget as HTMLElement
    if (/^\d$/.test(event.key)) pad.focus()
    if (event.key === 'Enter' && event.target !== pad) return
    void press(event.key)
  }
</script>

<dialog
  aria-label="Staff PIN"
  tabindex="-1"
  style:zoom={magnification()}
  {onclose}
  onkeydown={handleKey}
  onmousedown={(event) => event.preventDefault()}
  {@attach openModal}
>
  <p class={{ fault: refusal }} role="status">{refusal || '●'.repeat(pin.length) || 'Staff PIN'}</p>
  {#each '123456789' as digit (digit)}
    <button class="button soft" onclick={() => press(digit)}>{digit}</button>
  {/each}
  <button class="button soft" aria-label="Delete" onclick={() => press('Backspace')}><Delete /></button>
  <button class="button soft" onclick={() => press('0')}>0</button>
  <button class="button primary" onclick={() => press('Enter')}>OK</button>
  <button class="button cancel" onclick={onclose}>Cancel</button>
</dialog>

<style>
  dialog {
    display: grid;
    grid-template-columns: repeat(3, 76px);
    gap: 8px;
    margin: auto;
    padding: 20px 20px 10px;
    border: 0;
    border-radius: 14px;
    outline: none;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
    font-size: 20px;
  }
  p,
  .cancel {
    grid-column: 1 / -1;
    font-size: 15px;
    text-align: center;
  }
  p {
    padding-bottom: 8px;
    overflow-wrap: anywhere;
  }
  button {
    height: 60px;
  }
  .cancel {
    height: 44px;
  }
</style>
