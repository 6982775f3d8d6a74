<!-- One critic: how far it can be trusted, and what it likes. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { getAbortSignal } from 'svelte'
  import type { Answers, CriticInfo } from '../../engine/api.ts'
  import { ROLL_ASPECT } from '../../engine/phenotype/score/types.ts'
  import { sizeWithLongSide } from '../../engine/phenotype/view.ts'
  import { critics } from '../critics.svelte.ts'
  import { ask } from '../engine.ts'
  import { inDevicePixels } from '../layout.ts'
  import { report } from '../notices.svelte.ts'
  import { paint } from '../presenters/canvas.ts'
  import CriticSkill from './CriticSkill.svelte'
  import Dialog from './Dialog.svelte'

  const { critic }: { critic: CriticInfo } = $props()
  const { id, follows, medium, leanings, isTaught } = $derived(critic)
  const tested = $derived(critic.skill.tested)
  const aspect = $derived(medium === 'music' ? ROLL_ASPECT : 1)
  const forgetting = $derived(follows ? 'Reset' : 'Remove')

  let examples = $state.raw<Answers['criticExamples']>()
  let isConfirming = $state(false)

  $effect(() => {
    void tested
    if (!isTaught) return
    const size = inDevicePixels(sizeWithLongSide(260, aspect), Math.min(4, devicePixelRatio))
    ask('criticExamples', { critic: id, size }, getAbortSignal()).then(
      (answer) => (examples = answer),
      report,
    )
  })

  function rename({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (field.value.trim()) void critics.rename(id, field.value)
    else field.value = critic.name
  }

  function forget(): void {
    isConfirming = false
    void critics.forget(id)
  }
</script>

<header class="row">
  <input
    class="spring"
    type="text"
    aria-label="Name"
    maxlength="100"
    value={critic.name}
    onchange={rename}
    onkeydown={({ key, currentTarget }) => ['Enter', 'Escape'].includes(key) && currentTarget.blur()}
  />
  <button class="button" disabled={!isTaught} onclick={() => critics.save(critic)}>
    <Download /> Save…
  </button>
  <button class="button" disabled={!!follows && !isTaught} onclick={() => (isConfirming = true)}>
    {#if follows}<RotateCcw />{:else}<Trash />{/if}
    {forgetting}…
  </button>
</header>
<CriticSkill {critic} />
{#each isTaught ? (['likes', 'dislikes'] as const) : [] as side (side)}
  <section class="stack" aria-label="What it {side}">
    <div class="row words">
      <h2>
        {critic.skill.verdict === 'has skill' ? `It ${side}` : `It guesses that you ${side.slice(0, -1)}`}
      </h2>
      {#each leanings as leaning (leaning.feature)}<span>{leaning[side]}</span>{/each}
    </div>
    <div class="pictures" role="img" aria-label="Works that it {side}" style:--aspect={aspect}>
      {#each examples?.[side] ?? Array(6) as image, at (at)}
        <canvas width="1" height="1" {@attach (canvas) => image && paint(canvas, image)}></canvas>
      {/each}
    </div>
  </section>
{/each}

{#if isConfirming}
  <Dialog title="{forgetting} this critic?" onclose={() => (isConfirming = false)}>
    <p class="warning">
      {follows
        ? 'It forgets all that it has learned, and starts again with your next pick.'
        : 'It leaves this library.'}
      Your works and any saved copy stay as they are.
    </p>
    <div class="row answers">
      <button class="button" onclick={() => (isConfirming = false)}>Cancel</button>
      <button class="button primary" onclick={forget}>{forgetting}</button>
    </div>
  </Dialog>
{/if}

<style>
  input[type='text'] {
    margin-left: -11px;
    padding-block: 4px;
    font-size: 24px;
    font-weight: 600;
    letter-spacing: -0.02em;
  }
  input:not(:hover, :focus) {
    border-color: transparent;
  }
  .words {
    flex-wrap: wrap;
    margin-bottom: 4px;
  }
  h2 {
    margin-right: 6px;
    font-size: 15px;
  }
  .words span {
    padding: 3px 11px;
    border-radius: 14px;
    background: var(--well);
  }
  .pictures {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 260px));
    gap: 10px;
  }
  canvas {
    width: 100%;
    border-radius: 4px;
    aspect-ratio: var(--aspect);
    background: var(--well);
    object-fit: cover;
  }
  .warning {
    width: 380px;
  }
  .answers {
    justify-content: end;
    margin-top: 18px;
  }
</style>
