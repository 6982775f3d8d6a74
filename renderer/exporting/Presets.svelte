<!-- Choosing, saving and deleting presets. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import Trash from '@lucide/svelte/icons/trash-2'
  import {
    BUILT_IN_PRESETS,
    type ExportChoices,
    type ExportOptions,
    type Preset,
  } from '../../engine/api/exports.ts'
  import { ask } from '../engine.ts'
  import { report } from '../notices.svelte.ts'

  interface Props {
    /** Nothing while they cannot be used. */
    options: ExportOptions | undefined
    /** The options that a preset gives for the works in hand, or nothing if it does not serve them. */
    resolve: (choices: ExportChoices) => ExportOptions | undefined
    onchoose: (options: ExportOptions) => void
  }
  const { options, resolve, onchoose }: Props = $props()

  let own = $state.raw<Preset[]>([])
  let naming = $state<string>()
  ask('exportPresets', {}).then((saved) => (own = saved), report)

  const offered = $derived([...own, ...BUILT_IN_PRESETS].filter((preset) => resolve(preset.options)))
  const textOf = (each?: ExportOptions): string =>
    JSON.stringify(
      Object.entries(each ?? {})
        .filter(([, value]) => value)
        .sort(),
    )
  const current = $derived(offered.find((preset) => textOf(resolve(preset.options)) === textOf(options)))
  const isTaken = $derived(own.some(({ name }) => name === naming?.trim()))

  function store(name: string, stored?: ExportOptions): void {
    naming = undefined
    ask('savePreset', { name, options: stored }).then((saved) => (own = saved), report)
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return
    // Neither may reach the dialog, which would export or close.
    event.preventDefault()
    if (event.key === 'Escape') naming = undefined
    else if (naming?.trim() && options) store(naming, options)
  }
</script>

<div class="row">
  {#if naming === undefined}
    <select
      aria-label="Preset"
      bind:value={() => current ?? null, (preset) => onchoose(resolve(preset!.options)!)}
    >
      <option value={null} disabled>Choose a preset…</option>
      {#each offered as preset (preset)}<option value={preset}>{preset.name}</option>{/each}
    </select>
    {#if current && own.includes(current)}
      <button
        type="button"
        class="button"
        aria-label="Delete this preset"
        title="Delete this preset"
        onclick={() => store(current.name)}
      >
        <Trash />
      </button>
    {:else}
      <button
        type="button"
        class="button"
        aria-label="Save as a preset"
        title="Save as a preset"
        disabled={!options}
        onclick={() => (naming = '')}
      >
        <Plus />
      </button>
    {/if}
  {:else}
    <input
      type="text"
      aria-label="Name of the preset"
      placeholder="Name of the preset"
      maxlength="60"
      bind:value={naming}
      {onkeydown}
      {@attach (input) => input.focus()}
    />
    <button
      type="button"
      class="button soft"
      disabled={!naming.trim() || !options}
      onclick={() => store(naming!, options)}
    >
      {isTaken ? 'Replace' : 'Add'}
    </button>
    <button type="button" class="button" onclick={() => (naming = undefined)}>Cancel</button>
  {/if}
</div>
