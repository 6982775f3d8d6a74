<!-- The exports that are waiting, under way or lately ended. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import X from '@lucide/svelte/icons/x'
  import type { QueuedExport } from '../../engine/api.ts'
  import { timeLeft } from '../../engine/api/time-left.ts'
  import { ask, bridge } from '../engine.ts'
  import { report } from '../notices.svelte.ts'
  import { poll } from '../polling.ts'

  const REST_MS = 200
  const SHOWN_MS = 8000

  let jobs = $state.raw<QueuedExport[]>([])

  /** It folds away, to uncover the tiles beneath. */
  let isOpen = $state(true)

  const summary = $derived.by(() => {
    const [running] = jobs.filter(({ state }) => state === 'running')
    const count = (wanted: string): number => jobs.filter(({ state }) => state === wanted).length
    const others = ['waiting', 'failed'].filter(count).map((state) => `${count(state)} ${state}`)
    return [...(running ? [`${Math.floor(100 * running.share)}%`] : []), ...others].join(' · ')
  })

  // The engine answers only when something has changed, so an idle window does nothing.
  $effect(() => {
    let seen: number | undefined
    async function follow(signal: AbortSignal): Promise<void> {
      ;({ version: seen, jobs } = await ask('exportQueue', { seen }, signal))
    }
    // The studio reports a library that cannot be opened, so this only waits.
    const patiently = (signal: AbortSignal): Promise<unknown> =>
      follow(signal).catch(() => new Promise((resolve) => setTimeout(resolve, SHOWN_MS)))
    return poll(patiently, REST_MS, report)
  })

  const drop = (job: number): Promise<void> => ask('dropExport', { job }).catch(report)

  function fading(job: number): () => void {
    const timer = setTimeout(drop, SHOWN_MS, job)
    return () => clearTimeout(timer)
  }
  const nameOf = (path: string): string => path.split(/[\\/]/).at(-1)!
</script>

{#if jobs.length > 0}
  <details bind:open={isOpen}>
    <summary>
      Exports
      <span class="quiet">{summary}</span>
    </summary>
    <ul aria-label="Exports">
      {#each jobs as { job, path, files, state, share, secondsLeft, notes, fault } (job)}
        {const id = $derived(job)}
        <li class="row">
          <div class="stack spring">
            {#if state === 'done'}
              <p role="status">Saved {files === 1 ? path : `${files} files in ${path}`}</p>
              {#each notes as note (note)}<p class="quiet">{note}</p>{:else}<span
                  hidden
                  {@attach () => fading(id)}
                ></span>{/each}
            {:else if state === 'failed'}
              <p role="alert">{nameOf(path)} was not finished. <span class="fault">{fault}</span></p>
            {:else}
              <p class="row">
                <span class="spring clipped" title={path}>{nameOf(path)}</span>
                <span class="quiet">
                  {state === 'waiting'
                    ? 'Waiting'
                    : secondsLeft === undefined
                      ? 'Starting'
                      : timeLeft(secondsLeft)}
                </span>
              </p>
              <progress aria-label={nameOf(path)} value={share}></progress>
            {/if}
          </div>
          {#if state === 'failed'}
            <button class="button soft" onclick={() => ask('retryExport', { job }).catch(report)}>
              Try again
            </button>
          {:else if state === 'done'}
            <button
              class="button"
              aria-label="Show in folder"
              title="Show in folder"
              onclick={() => bridge.showInFolder(path)}
            >
              <FolderOpen />
            </button>
          {/if}
          {const action = $derived(state === 'done' || state === 'failed' ? 'Dismiss' : 'Cancel')}
          <button class="button" aria-label={action} title={action} onclick={() => drop(job)}><X /></button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  details {
    position: absolute;
    inset: auto var(--gap) calc(var(--bar) + var(--gap)) auto;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--raised);
    box-shadow: var(--shadow);
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
  /* It keeps clear of a panel at the side. */
  :global(body:has(aside)) details {
    inset: auto auto var(--gap) var(--gap);
  }
  summary {
    padding: 7px 16px;
    font-weight: 500;
  }
  ul {
    width: 360px;
    max-height: 40vh;
    padding: 0;
    overflow-y: auto;
  }
  li {
    padding: 7px 6px 7px 16px;
    border-top: 1px solid var(--line);
  }
  .stack {
    gap: 6px;
  }
  progress {
    width: 100%;
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--line);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
</style>
