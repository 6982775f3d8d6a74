<!-- Play, mute and volume, which are in view wherever there is music. -->
<script lang="ts">
  import ListMusic from '@lucide/svelte/icons/list-music'
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import Volume from '@lucide/svelte/icons/volume-2'
  import VolumeOff from '@lucide/svelte/icons/volume-x'
  import { listening } from '../listening.svelte.ts'

  const { canTour = false }: { canTour?: boolean } = $props()
</script>

<div class="row transport">
  <button
    class={['button play', listening.isOn ? 'soft' : 'primary']}
    title="Play or pause (P)"
    onclick={listening.toggle}
  >
    {#if listening.isOn}<Pause /> Pause{:else}<Play /> Play{/if}
  </button>
  {#if canTour}
    <button
      class="button"
      aria-label="Play all in turn"
      title="Play all in turn (A)"
      aria-pressed={listening.isTouring}
      onclick={listening.tour}
    >
      <ListMusic />
    </button>
  {/if}
  <button
    class="button"
    aria-label="Mute"
    title="Mute"
    aria-pressed={listening.isSilenced}
    onclick={() => (listening.isSilenced = !listening.isSilenced)}
  >
    {#if listening.isSilenced}<VolumeOff />{:else}<Volume />{/if}
  </button>
  <input
    type="range"
    aria-label="Volume"
    min="0"
    max="1"
    step="0.02"
    bind:value={listening.volume}
    oninput={() => (listening.isSilenced = false)}
  />
</div>

<style>
  .transport {
    margin-right: var(--gap);
  }
  .play.play {
    width: 92px;
    padding: 0;
  }
  input {
    width: 84px;
  }
</style>
