<!-- The body of the export dialog. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { innerHeight, innerWidth } from 'svelte/reactivity/window'
  import {
    CARRIERS,
    EXPORT_LIMITS,
    isVideo,
    withDefaults,
    type ExportChoices,
    type ExportOptions,
    type ExportPlan,
    type Format,
  } from '../../engine/api/exports.ts'
  import Choice from '../components/Choice.svelte'
  import { ask, bridge } from '../engine.ts'
  import { report } from '../notices.svelte.ts'
  import { session } from '../session.svelte.ts'
  import DocumentChoices from './DocumentChoices.svelte'
  import Figure from './Figure.svelte'
  import FilmChoices from './FilmChoices.svelte'
  import { firstPurpose, recall, remember } from './last-choices.ts'
  import LookChoices from './LookChoices.svelte'
  import { measured } from './measures.ts'
  import ModelChoices from './ModelChoices.svelte'
  import Presets from './Presets.svelte'
  import Preview from './Preview.svelte'
  import PrintPreview from './PrintPreview.svelte'
  import { ABOUT, applicable, formatsFor, purposeOf, purposesOf, suited, type Purpose } from './purposes.ts'
  import SizeChoices from './SizeChoices.svelte'
  import SoundChoices from './SoundChoices.svelte'

  const { works, plan, onclose }: { works: number[]; plan: ExportPlan; onclose: () => void } = $props()

  const purposes = $derived(purposesOf(plan))
  const fresh = (purpose: Purpose): ExportOptions => recall(purpose, plan, works.length)
  const resolve = (choices: ExportChoices): ExportOptions | undefined =>
    plan.formats.includes(choices.format) ? suited(choices, plan, works.length) : undefined

  let options = $state(untrack(() => fresh(firstPurpose(plan))))
  let artist = $state(untrack(() => plan.artist))
  let music = $state<number>()
  let previewFault = $state<string>()
  let saveFault = $state<string>()
  /** What was chosen under the other tabs. */
  const setAside: Partial<Record<Purpose, ExportOptions>> = {}

  /** For a contact sheet: the grid that the works are on, or else the collection. */
  const grid = session.grid?.tiles.map(({ work }) => work) ?? []
  const isOnGrid = untrack(() => works.every((work) => grid.includes(work)))
  let around = $state.raw(isOnGrid ? grid : [])
  let takesAll = $state(untrack(() => works.length === 1 && isOnGrid))
  if (!isOnGrid)
    ask('findKept', {}).then((kept) => (around = kept.length > EXPORT_LIMITS.works ? [] : kept), report)

  const purpose = $derived(purposeOf(options))
  const chosen = $derived(applicable($state.snapshot(options) as ExportOptions))
  const { print, caption, fault: sizeFault, isUsable } = $derived(measured(chosen, plan.aspect))
  const order = $derived({
    works: chosen.sheet && takesAll ? around : [...works],
    options: chosen,
    music: isVideo(chosen) ? music : undefined,
  })
  const hasPresets = $derived(!['glsl', 'pdf', 'cultivar'].includes(chosen.format))
  const isCast = $derived(chosen.format === 'stl' || chosen.format === '3mf')
  // Among several works the first is only an example, and the queue passes over any that fails.
  const fault = $derived(sizeFault ?? (works.length === 1 ? previewFault : undefined))
  const room = $derived({
    width: Math.min(960, innerWidth.current! - 530),
    height: Math.min(680, innerHeight.current! - 270),
  })

  function take(next: ExportOptions): void {
    setAside[purpose] = options
    options = next
  }

  function setFormat(format: Format): void {
    const isWhole = !options.frames?.first && options.frames?.last === undefined
    if (purpose === 'Film' && isWhole) options.frames = format === 'png' ? { first: 0 } : undefined
    options.format = format
  }

  const sign = (): Promise<void> => ask('setArtist', { artist })

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const suffix =
      purpose === 'Provenance' || chosen.sheet
        ? ` ${purpose.toLowerCase()}`
        : chosen.lineage
          ? ' lineage'
          : ''
    try {
      const { fileName } = chosen.sheet ? await ask('planExport', { works: order.works }) : plan
      const path = await bridge.chooseDestination(fileName + suffix, chosen.format)
      if (!path) return
      await sign()
      await ask('queueExport', { ...order, options: withDefaults(chosen), path })
      remember(chosen, plan, works.length)
      onclose()
    } catch (error) {
      saveFault = (error as Error).message
    }
  }
</script>

<form class="stack" onsubmit={save} oninput={() => (saveFault = undefined)}>
  <div class="tabs">
    <Choice
      label="Export as"
      options={purposes.map((value) => ({ label: value, value }))}
      value={purpose}
      onchange={(next) => take(setAside[next] ?? fresh(next))}
    />
  </div>
  <div class="columns">
    <div style:width="{room.width + 32}px">
      {#if isCast}
        {const { height, wall, foot } = $derived(chosen)}
        <PrintPreview
          work={works[0]}
          printing={isUsable ? { height, wall, foot } : undefined}
          {room}
          bind:fault={previewFault}
        />
      {:else}
        <Preview order={isUsable ? order : undefined} {print} {caption} {room} bind:fault={previewFault} />
      {/if}
    </div>
    <div class="stack side" style:height="{room.height + 76}px">
      <div class="stack spring choices">
        {#if hasPresets}<Presets options={isUsable ? chosen : undefined} {resolve} onchoose={take} />{/if}
        {#if ABOUT[purpose]}<p class="quiet">{ABOUT[purpose]}</p>{/if}
        {#if formatsFor(purpose).length > 1}
          <div class="tabs">
            <Choice
              label="Format"
              options={formatsFor(purpose)}
              value={options.format}
              onchange={setFormat}
            />
          </div>
        {/if}
        {#if purpose === 'Print'}
          <SizeChoices bind:options units={['px', 'cm', 'in']} />
          <div class="row">
            <Figure label="Pixels an inch (DPI)" range={EXPORT_LIMITS.dpi} bind:value={options.dpi} />
            <Figure label="Bleed in mm" range={[0, EXPORT_LIMITS.bleed]} bind:value={options.bleed} />
          </div>
          <LookChoices bind:options {plan} />
        {:else if purpose === 'Plot'}
          <SizeChoices bind:options units={['mm', 'cm', 'in']} />
          <label class="row">
            <input type="checkbox" bind:checked={options.transparent} /> Lines only, with no paper colour
          </label>
        {:else if purpose === 'Film'}
          <FilmChoices bind:options bind:music {plan} />
        {:else if purpose === 'Model'}
          <ModelChoices bind:options />
        {:else if purpose === 'Sound'}
          <SoundChoices bind:options {plan} />
        {:else if options.format === 'pdf'}
          <DocumentChoices
            bind:options
            bind:takesAll
            count={works.length}
            around={around.length === 0 ? undefined : isOnGrid ? 'grid' : 'collection'}
          />
        {/if}
        {#if CARRIERS.includes(options.format)}
          <label class="row">
            <input type="checkbox" bind:checked={options.embedGenome} /> Include the recipe, so anyone can breed
            from it
          </label>
        {/if}
      </div>
      {#if fault ?? saveFault}
        {const cause = $derived((fault ?? saveFault)!.replace(/ \(--\w+\)/, ''))}
        <p class="fault" role="alert">{cause[0].toUpperCase() + cause.slice(1)}.</p>
      {:else if works.length > 1 && !options.sheet}
        <p class="quiet">The {works.length} files are numbered after the name that you give.</p>
      {/if}
      <div class="row signing">
        <label class="row spring">
          <span class="quiet">Artist</span>
          <input
            type="text"
            placeholder="Your name"
            title="It is recorded inside the file"
            maxlength="200"
            bind:value={artist}
            onchange={() => sign().catch(report)}
          />
        </label>
        <button class="button primary" disabled={!!fault}>Save…</button>
      </div>
    </div>
  </div>
</form>

<style>
  form {
    gap: 16px;
  }
  /* A row of tabs needs no caption, except for a screen reader. */
  .tabs :global(.quiet) {
    display: none;
  }
  .columns {
    display: flex;
    gap: 20px;
  }
  .side {
    width: 370px;
  }
  .signing,
  .signing label {
    gap: 10px;
  }
  .choices {
    gap: clamp(7px, 2vh - 7px, 12px);
    min-height: 0;
    /* Leaves room for the rings that show the focus. */
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }
  .choices > :global(*) {
    flex: none;
  }
</style>
