<!-- The large view's bar for music: the transport, and each part's mute and solo. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock'
  import LockOpen from '@lucide/svelte/icons/lock-open'
  import type { Description } from '../../engine/api.ts'
  import type { Part } from '../../engine/phenotype/score/types.ts'
  import { listening } from '../listening.svelte.ts'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'
  import Transport from './Transport.svelte'

  interface Props {
    work: number
    about: Description
    muted: readonly Part[]
    onchange: (muted: readonly Part[]) => void
  }
  const { work, about, muted, onchange }: Props = $props()

  const score = $derived(listening.scores.get(work))
  const parts = $derived(score?.tracks.map(({ part }) => part) ?? [])
  const isAlone = (part: Part): boolean =>
    parts.length > 1 && parts.every((each) => muted.includes(each) !== (each === part))

  const locks = $derived(session.grid?.project.settings.music)
  const isLocked = $derived(JSON.stringify(locks?.tune?.notes) === JSON.stringify(about.tune?.notes))

  $effect(() => {
    listening.muted = muted
    return () => (listening.muted = [])
  })
</script>

<footer class="row">
  <Transport />
  <div class="row spring parts">
    {#each score?.tracks ?? [] as { part, instrument } (part)}
      {const isMuted = $derived(muted.includes(part))}
      <div class="row part">
        <span class="dot" style:background={score!.colours[part]} style:opacity={isMuted ? 0.2 : 1}></span>
        <p class="spring">
          <strong>{part}</strong>
          <span class="quiet clipped">{instrument.name}</span>
        </p>
        <button
          class="button"
          aria-label="Mute {part}"
          title="Mute"
          aria-pressed={isMuted}
          onclick={() => onchange(isMuted ? muted.filter((each) => each !== part) : [...muted, part])}
        >
          M
        </button>
        <button
          class="button"
          aria-label="Solo {part}"
          title="Solo"
          aria-pressed={isAlone(part)}
          onclick={() => onchange(isAlone(part) ? [] : parts.filter((each) => each !== part))}
        >
          S
        </button>
      </div>
    {/each}
  </div>
  {#if locks && parts.includes('lead')}
    <button
      class="button"
      title="Every new piece in this project keeps this melody"
      onclick={() => breeding.lockMelody(isLocked ? undefined : work)}
    >
      {#if isLocked}<LockOpen /> Unlock melody{:else}<Lock /> Lock melody{/if}
    </button>
  {/if}
</footer>

<style>
  footer {
    padding: 0 18px 14px;
  }
  .parts {
    flex-wrap: wrap;
    justify-content: center;
  }
  .part {
    gap: 2px;
    width: 186px;
    padding: 3px 6px 3px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .dot {
    width: 9px;
    height: 9px;
    margin-right: 7px;
    border-radius: 50%;
  }
  p {
    display: grid;
    font-size: 12px;
    line-height: 1.3;
  }
  strong {
    font-weight: 600;
    text-transform: capitalize;
  }
  .part .button {
    min-width: 30px;
    height: 30px;
    padding: 0;
  }
  .part [aria-pressed='true'],
  .part [aria-pressed='true']:hover:enabled {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
