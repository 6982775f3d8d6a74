<!-- A small picture that stays sharp in the magnified staff panel. -->
<script lang="ts">
  import Still from '../presenters/Still.svelte'
  import { magnification } from './magnification.ts'

  const { work, side }: { work: number; side: number } = $props()
  const drawn = $derived(side * magnification())
</script>

<div style:zoom={1 / magnification()}><Still {work} width={drawn} height={drawn} minor /></div>

<style>
  div {
    border-radius: 4px;
  }
</style>
