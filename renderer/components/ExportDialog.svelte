<script lang="ts">
  import { onMount } from 'svelte'
  import { EXPORT_LIMITS, USUAL_PRINTING, type Description, type Format } from '../../engine/api.ts'
  import { sizeWithLongSide } from '../../engine/phenotype/view.ts'
  import { ask, bridge } from '../engine.ts'
  import { notices, report } from '../notices.svelte.ts'
  import Still from '../presenters/Still.svelte'
  import { session } from '../session.svelte.ts'
  import Choice from './Choice.svelte'
  import Dialog from './Dialog.svelte'
  import PrintPreview from './PrintPreview.svelte'
  import SoundChoices from './SoundChoices.svelte'

  const { works }: { works: number[] } = $props()
  const work = $derived(works.at(-1)!)

  const NAMES: Record<Format, string> = {
    png: 'PNG',
    svg: 'SVG',
    glb: 'GLB',
    stl: 'STL',
    '3mf': '3MF',
    wav: 'WAV',
    mid: 'MIDI',
    cultivar: 'Cultivar',
  }
  const SIDES = [1024, 2048, 4096, 8192].map((value) => ({ label: `${value}`, value }))
  const SMOOTHING = [
    { label: 'Draft', value: 1 },
    { label: 'Fine', value: 2 },
    { label: 'Finest', value: 4 },
  ]
  const PREVIEW_SIDE = 320

  let about = $state.raw<Description>()
  let format = $state<Format>('png')
  let samples = $state(2)
  let size = $state({ width: 0, height: 0 })
  const isValid = $derived(
    [size.width, size.height].every(
      (side) => Number.isInteger(side) && side >= 1 && side <= EXPORT_LIMITS.side,
    ),
  )

  const printing = $state({ ...USUAL_PRINTING })
  const isPrint = $derived(format === 'stl' || format === '3mf')
  const isModel = $derived(isPrint || format === 'glb')

  let sounding = $state({ rings: false, repeats: 2, stems: false })

  const close = (): void => (session.exporting = undefined)

  onMount(() => {
    ask('describe', { work }).then((description) => {
      about = description
      format = about.formats[0]
      size = sizeWithLongSide(2048, about.aspect)
    }, report)
  })

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const pixels = { samples, size: { ...size } }
    const choices: Record<Format, object> = {
      png: pixels,
      svg: pixels,
      glb: { height: printing.height },
      stl: printing,
      '3mf': printing,
      wav: { repeats: sounding.rings ? sounding.repeats : undefined, stems: sounding.stems },
      mid: {},
      cultivar: {},
    }
    const request = { work, format, ...choices[format] }
    const path = await bridge.chooseDestination(about!.fileName, format)
    if (!path) return
    close()
    const stop = new AbortController()
    const progress = notices.show({ text: `Saving ${path}…`, cancel: () => stop.abort() })
    await ask('exportWork', { ...request, path }, stop.signal).then(
      (saved) => notices.show({ text: `Saved ${saved.join(', ')}` }),
      report,
    )
    notices.dismiss(progress)
  }
</script>

{#if about}
  <Dialog title="Export" onclose={close}>
    <div class="columns">
      {#if isPrint}
        <PrintPreview {work} printing={{ ...printing }} side={PREVIEW_SIDE} />
      {:else}
        <div class="preview" style:width="{PREVIEW_SIDE}px" style:height="{PREVIEW_SIDE}px">
          <Still
            {work}
            framing={about.framing}
            {...sizeWithLongSide(PREVIEW_SIDE, isValid ? size.width / size.height : about.aspect)}
          />
        </div>
      {/if}
      <form class="stack" onsubmit={save}>
        <Choice
          label="Format"
          options={about.formats.map((value) => ({ label: NAMES[value], value }))}
          value={format}
          onchange={(chosen) => (format = chosen)}
        />
        {#if format === 'cultivar'}
          <p class="quiet">
            The work’s recipe, with any photographs that it uses. Anyone with Cultivar can open it and breed
            on.
          </p>
        {:else if format === 'wav' || format === 'mid'}
          <SoundChoices {format} {about} bind:sounding />
        {:else if isModel}
          <p class="quiet">
            {isPrint
              ? 'One closed solid, ready to print. Loose parts are joined and thin ones thickened.'
              : 'The form with its colours and material, for 3D programs and the web.'}
          </p>
          <div class="row">
            <label class="spring">
              <span class="quiet">Height in mm</span>
              <input
                type="number"
                required
                step="any"
                min={EXPORT_LIMITS.height[0]}
                max={EXPORT_LIMITS.height[1]}
                bind:value={printing.height}
              />
            </label>
            {#if isPrint}
              <label class="spring">
                <span class="quiet">Thinnest wall in mm</span>
                <input
                  type="number"
                  required
                  step="any"
                  min={EXPORT_LIMITS.wall[0]}
                  max={EXPORT_LIMITS.wall[1]}
                  bind:value={printing.wall}
                />
              </label>
            {/if}
          </div>
          {#if isPrint}<label class="row">
              <input type="checkbox" bind:checked={printing.foot} /> Stand it on a flat foot
            </label>{/if}
        {:else}
          <Choice
            label="Size in pixels"
            options={SIDES}
            value={Math.max(size.width, size.height)}
            onchange={(side) => (size = sizeWithLongSide(side, about!.aspect))}
          />
          <div class="row">
            <input
              type="number"
              aria-label="Width"
              required
              min="1"
              max={EXPORT_LIMITS.side}
              bind:value={size.width}
            />
            <span class="quiet">×</span>
            <input
              type="number"
              aria-label="Height"
              required
              min="1"
              max={EXPORT_LIMITS.side}
              bind:value={size.height}
            />
          </div>
          {#if format === 'png'}
            <Choice
              label="Smoothing"
              options={SMOOTHING}
              value={samples}
              onchange={(chosen) => (samples = chosen)}
            />
          {/if}
        {/if}
        <button class="button primary">Save…</button>
      </form>
    </div>
  </Dialog>
{/if}

<style>
  .columns {
    display: flex;
    gap: 24px;
  }
  .preview {
    display: grid;
    place-items: center;
    border-radius: 4px;
  }
  form {
    gap: 12px;
    width: 330px;
  }
  .primary {
    margin-top: auto;
  }
</style>
