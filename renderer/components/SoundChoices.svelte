<!-- How a piece of music is exported. -->
<script lang="ts">
  import { EXPORT_LIMITS, type Description } from '../../engine/api.ts'
  import Choice from './Choice.svelte'

  interface Props {
    format: 'wav' | 'mid'
    about: Description
    sounding: { rings: boolean; repeats: number; stems: boolean }
  }
  let { format, about, sounding = $bindable() }: Props = $props()

  const ENDINGS = [
    { label: 'Seamless loop', value: false },
    { label: 'Repeat and ring out', value: true },
  ]
</script>

{#if format === 'mid'}
  <p class="quiet">The notes, with a track for each part, for a sequencer or a notation program.</p>
{:else}
  <Choice
    label="48 kHz, 24-bit"
    options={ENDINGS}
    value={sounding.rings}
    onchange={(rings) => (sounding.rings = rings)}
  />
  {#if sounding.rings}
    <label>
      <span class="quiet">Times through</span>
      <input type="number" required min="1" max={EXPORT_LIMITS.repeats} bind:value={sounding.repeats} />
    </label>
  {/if}
  <label class="row">
    <input type="checkbox" bind:checked={sounding.stems} /> A file for each part (stems)
  </label>
{/if}
{#if about.framing.muted?.length}
  <p class="quiet">Muted, and so left out: {about.framing.muted.join(', ')}.</p>
{/if}
