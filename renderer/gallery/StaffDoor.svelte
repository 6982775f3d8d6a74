<!-- The way in for staff: a gesture, then the PIN. Left alone, it shuts again. -->
<script lang="ts">
  import { magnification } from './magnification.ts'
  import PinPad from './PinPad.svelte'
  import StaffPanel from './StaffPanel.svelte'

  let { isStaffed = $bindable() }: { isStaffed: boolean } = $props()

  const [TAPS, TAPS_MS, CORNER] = [5, 3000, 120]
  const IDLE_MS = { pad: 20_000, panel: 180_000 }

  let isAsking = $state(false)
  let stirs = $state(0)
  let taps: number[] = []

  const knock = (): unknown => (isAsking = !isStaffed)
  const shut = (): unknown => (isAsking = isStaffed = false)

  function tap({ clientX, clientY, timeStamp }: PointerEvent): void {
    stirs++
    taps =
      Math.max(clientX, clientY) < CORNER * magnification()
        ? [...taps.filter((time) => timeStamp - time < TAPS_MS), timeStamp]
        : []
    if (taps.length >= TAPS) knock()
  }

  function handleKey({ ctrlKey, shiftKey, code }: KeyboardEvent): void {
    if (ctrlKey && shiftKey && code === 'KeyS') knock()
    // No other key keeps it open, since a mat may be pressing them.
    if (code === 'Tab') stirs++
  }

  $effect(() => {
    void stirs
    const timer = (isAsking || isStaffed) && setTimeout(shut, IDLE_MS[isStaffed ? 'panel' : 'pad'])
    return () => clearTimeout(timer || undefined)
  })
</script>

<svelte:window onpointerdowncapture={tap} onkeydown={handleKey} />

{#if isStaffed}
  <StaffPanel onclose={shut} />
{:else if isAsking}
  <PinPad onclose={shut} onopen={() => ([isAsking, isStaffed] = [false, true])} />
{/if}
