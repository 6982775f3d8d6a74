<!-- Beside the large view: changes show at once, and become a new work when applied. -->
<script lang="ts">
  import type { Description } from '../../engine/api.ts'
  import { drafts } from '../drafts.svelte.ts'
  import * as breeding from '../breeding.ts'
  import Editor from './Editor.svelte'
  import Genes from './Genes.svelte'

  interface Props {
    work: number
    about: Description
    panel: 'genes' | 'text'
    fault: string | undefined
  }
  const { work, about, panel, fault }: Props = $props()
  const edit = $derived(drafts.of(work))
</script>

<aside class={['stack', panel]}>
  {#if panel === 'genes'}<Genes {work} />{:else}<Editor {work} {about} />{/if}
  <p class="fault" role="alert">{edit && fault}</p>
  <div class="row">
    <button class="button primary" disabled={!edit || !!fault} onclick={() => breeding.edit(work, edit!)}>
      Apply
    </button>
    <button class="button" disabled={!edit} onclick={() => drafts.revert(work)}>Revert</button>
  </div>
</aside>

<style>
  aside {
    flex: none;
    width: min(420px, 42%);
    padding: 0 18px 18px 0;
  }
  .genes {
    width: min(320px, 36%);
  }
</style>
