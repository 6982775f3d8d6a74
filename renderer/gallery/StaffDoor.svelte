<!-- The way in for staff: a gesture, then the PIN. Left alone, it shuts again. -->
<script lang="ts">
  import { ask } from '../engine.ts'
  import StaffPanel from './StaffPanel.svelte'

  let { isStaffed = $bindable(), onwalk }: { isStaffed: boolean; onwalk: () => void } = $props()

  const [TAPS, TAPS_MS, CORNER] = [5, 3000, 120]
  const IDLE_MS = { pad: 20_000, panel: 180_000 }
  const REFUSALS = { wrong: 'That is not the PIN', wait: 'Too many tries. Wait a minute.', open: '' }

  let isAsking = $state(false)
  let pin = $state('')
  let refusal = $state('')
  let stirs = $state(0)
  let taps: number[] = []

  const knock = (): unknown => ([isAsking, pin, refusal] = [!isStaffed, '', ''])
  const shut = (): unknown => (isAsking = isStaffed = false)

  function tap({ clientX, clientY, timeStamp }: PointerEvent): void {
    stirs++
    taps =
      Math.max(clientX, clientY) < CORNER
        ? [...taps.filter((time) => timeStamp - time < TAPS_MS), timeStamp]
        : []
    if (taps.length >= TAPS) knock()
  }

  async function press(key: string): Promise<void> {
    refusal = ''
    if (/^\d$/.test(key)) pin = (pin + key).slice(0, 12)
    if (key === 'Backspace') pin = pin.slice(0, -1)
    if (key !== 'Enter' || !pin) return
    const answer = await ask('unlock', { pin })
    ;[pin, refusal, isStaffed, isAsking] = ['', REFUSALS[answer], answer === 'open', answer !== 'open']
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.ctrlKey && event.shiftKey && event.code === 'KeyS') knock()
    else if (event.key === 'Escape') shut()
    else if (isAsking) {
      event.preventDefault()
      void press(event.key)
    }
  }

  // Keys do not keep it open, since a mat may be pressing them.
  $effect(() => {
    void stirs
    const timer = (isAsking || isStaffed) && setTimeout(shut, IDLE_MS[isStaffed ? 'panel' : 'pad'])
    return () => clearTimeout(timer || undefined)
  })
</script>

<svelte:window onpointerdowncapture={tap} onkeydown={handleKey} />

{#if isStaffed}
  <StaffPanel onclose={shut} onwalk={() => (shut(), onwalk())} />
{:else if isAsking}
  <div class="pad" role="dialog" aria-label="Staff PIN" tabindex="-1" {@attach (pad) => pad.focus()}>
    <p class={{ fault: refusal }} role="status">{refusal || '●'.repeat(pin.length) || 'Staff PIN'}</p>
    {#each [...'123456789', 'Backspace', '0', 'Enter'] as key (key)}
      <button
        class={['button', key === 'Enter' ? 'primary' : 'soft']}
        aria-label={key}
        onclick={() => press(key)}
      >
        {{ Backspace: '⌫', Enter: 'OK' }[key] ?? key}
      </button>
    {/each}
  </div>
{/if}

<style>
  .pad {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: repeat(3, 76px);
    gap: 8px;
    width: fit-content;
    height: fit-content;
    margin: auto;
    padding: 20px;
    border-radius: 14px;
    outline: none;
    background: var(--raised);
    box-shadow: var(--shadow);
    font-size: 20px;
  }
  p {
    grid-column: 1 / -1;
    padding-bottom: 8px;
    font-size: 15px;
    text-align: center;
  }
  button {
    height: 60px;
  }
</style>
