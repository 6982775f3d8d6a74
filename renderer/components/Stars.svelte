<!-- A work's rating, which its critic learns from. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star'
  import * as housekeeping from '../housekeeping.ts'
  import { isDialogOpen, isTyping } from '../keys.ts'

  const props: { work: number; stars: number } = $props()
  let stars = $derived.by(() => (void props.work, props.stars))

  let group: HTMLElement

  /** The same rating again takes it back. */
  function rate(count: number): void {
    const before = stars
    stars = count === stars ? 0 : count
    void housekeeping.rate(props.work, before, stars)
  }

  function handleKey(event: KeyboardEvent): void {
    if (group.closest('[inert]')) return
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat && !isTyping(event)
    if (isPlain && /^[1-5]$/.test(event.key) && !isDialogOpen()) rate(Number(event.key))
  }
</script>

<svelte:window onkeydown={handleKey} />

<div bind:this={group} role="group" aria-label="Rating">
  {#each [1, 2, 3, 4, 5] as count (count)}
    <button
      class={{ quiet: count > stars }}
      aria-label="{count} of 5 stars"
      aria-pressed={count === stars}
      title="Rate it ({count})"
      onclick={() => rate(count)}
    >
      <Star fill={count <= stars ? 'currentColor' : 'none'} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    margin-right: 6px;
  }
  button {
    display: grid;
    place-items: center;
    width: 22px;
    height: 36px;
  }
</style>
