<!-- After a MIDI file is opened: which track gave the melody, and whether it may change. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Grid, Melodies } from '../../engine/api.ts'
  import { isFocusMeant } from '../focus.ts'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'

  const { grid, melodies }: { grid: Grid; melodies: Melodies } = $props()

  /** After a click, Space should breed again. */
  const release = (control: HTMLElement): unknown => isFocusMeant() || control.blur()

  async function lock(isLocked: boolean): Promise<void> {
    await breeding.lockMelody(isLocked ? 'parent' : undefined)
    await breeding.deal('breed')
  }
</script>

<aside class="row" aria-label="Your tune">
  {#if melodies.names.length > 1}
    <label class="row">
      <span class="quiet">The melody comes from</span>
      <select
        value={melodies.chosen}
        onchange={({ currentTarget }) => {
          breeding.chooseMelody(Number(currentTarget.value))
          release(currentTarget)
        }}
      >
        {#each melodies.names as name, at (at)}<option value={at + 1}>{at + 1}. {name}</option>{/each}
      </select>
    </label>
  {/if}
  <label class="row">
    <input
      type="checkbox"
      checked={!!grid.project.settings.music.tune}
      onchange={({ currentTarget }) => {
        lock(currentTarget.checked)
        release(currentTarget)
      }}
    />
    Keep the melody as it is
  </label>
  <button class="button" aria-label="Hide" onclick={() => (session.melodies = undefined)}><X /></button>
</aside>

<style>
  aside {
    justify-content: center;
    gap: 20px;
    white-space: nowrap;
  }
  select {
    width: auto;
    max-width: 340px;
  }
</style>
