<!-- A work's palette and expression as text. -->
<script lang="ts">
  import type { Description } from '../../engine/api.ts'
  import { drafts } from '../drafts.svelte.ts'
  import { notices, report } from '../notices.svelte.ts'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'
  import Swatches from './Swatches.svelte'

  interface Props {
    work: number
    about: Description
  }
  const { work, about }: Props = $props()
  const edit = $derived(drafts.of(work))

  const stored = $derived({ palette: about.palette?.join(' ') ?? '', expression: about.expression ?? '' })
  const locked = $derived(session.grid?.project.settings.palette)
  const isLocked = $derived(locked?.join(' ') === stored.palette)

  function type(part: 'palette' | 'expression', text: string): void {
    drafts.change(work, { [part]: text === stored[part] ? undefined : text }, part)
  }

  function copy(): void {
    session.copiedPalette = about.palette!
    navigator.clipboard.writeText(stored.palette).then(() => notices.show({ text: 'Palette copied' }), report)
  }
</script>

<h2>Palette</h2>
{#if about.palette}<div class="row"><Swatches palette={about.palette} /></div>{/if}
<textarea
  rows="2"
  aria-label="Palette as hex colours"
  placeholder="Its own colours. Type some to replace them: #264653 #e9c46a #e76f51"
  value={edit?.palette ?? stored.palette}
  oninput={({ currentTarget }) => type('palette', currentTarget.value)}></textarea>
<div class="row">
  <button class="button soft" disabled={!about.palette || edit?.palette !== undefined} onclick={copy}>
    Copy
  </button>
  <button
    class="button soft"
    disabled={!session.copiedPalette}
    onclick={() => type('palette', session.copiedPalette!.join(' '))}
  >
    Paste
  </button>
  <button
    class="button soft"
    title="Every new work in this project takes this palette"
    disabled={!about.palette || edit?.palette !== undefined}
    onclick={() => breeding.configure({ palette: isLocked ? null : about.palette })}
  >
    {isLocked ? 'Unlock' : 'Lock for new works'}
  </button>
</div>

{#if about.expression !== null}
  <h2>Expression</h2>
  <textarea
    class="spring code"
    aria-label="Expression"
    value={edit?.expression ?? stored.expression}
    oninput={({ currentTarget }) => type('expression', currentTarget.value)}></textarea>
{/if}

<style>
  h2:not(:first-child) {
    margin-top: 14px;
  }
  .code {
    font:
      12px/1.5 ui-monospace,
      'DejaVu Sans Mono',
      monospace;
  }
</style>
