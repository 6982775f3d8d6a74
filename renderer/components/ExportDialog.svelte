<script lang="ts">
  import { onMount } from 'svelte'
  import type { ExportPlan } from '../../engine/api.ts'
  import { ask } from '../engine.ts'
  import ExportForm from '../exporting/ExportForm.svelte'
  import { report } from '../notices.svelte.ts'
  import { session } from '../session.svelte.ts'
  import Dialog from './Dialog.svelte'

  const props: { works: number[] } = $props()

  /** The works are copied, since the form may still read them as the dialog closes. */
  let opened = $state.raw<{ works: number[]; plan: ExportPlan }>()

  const close = (): void => (session.exporting = undefined)

  onMount(async () => {
    const works = [...props.works]
    try {
      opened = { works, plan: await ask('planExport', { works }) }
    } catch (error) {
      report(error)
      close()
    }
  })
</script>

{#if opened}
  <Dialog title={opened.works.length > 1 ? `Export ${opened.works.length} works` : 'Export'} onclose={close}>
    <ExportForm {...opened} onclose={close} />
  </Dialog>
{/if}
