<!-- Pans and zooms whatever it holds, by wheel, drag, pinch or keys. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Framing, Size } from '../../engine/api.ts'
  import { WHOLE } from '../../engine/phenotype/types.ts'
  import { orbited, panned, zoomed } from '../framing.ts'
  import { arrowOf, isDialogOpen, isTyping } from '../keys.ts'

  interface Props extends Size {
    framing: Framing
    onchange: (framing: Framing) => void
    /** Dragging turns a form; with Shift or the right button it pans. */
    orbits: boolean
    children: Snippet
  }
  const { width, height, framing, orbits, onchange, children }: Props = $props()

  type Point = [x: number, y: number]
  let element: HTMLElement
  const pointers: Record<number, Point> = {}

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect()
    const half = Math.min(width, height) / 2
    return [(clientX - left - width / 2) / half, (clientY - top - height / 2) / half]
  }

  function press(event: PointerEvent): void {
    element.setPointerCapture(event.pointerId)
    pointers[event.pointerId] = pointOf(event)
  }

  function drag(event: PointerEvent): void {
    const from = pointers[event.pointerId]
    if (!from) return
    const other = Object.values(pointers).find((point) => point !== from)
    const to = (pointers[event.pointerId] = pointOf(event))
    const move = orbits && !event.shiftKey && event.buttons === 1 ? orbited : panned
    if (!other) return onchange(move(framing, to[0] - from[0], to[1] - from[1]))
    const reach = ([x, y]: Point): number => Math.hypot(x - other[0], y - other[1]) + 1e-3
    onchange(zoomed(framing, reach(to) / reach(from), ...other))
  }

  function handleKey(event: KeyboardEvent): void {
    if (isTyping(event) || event.ctrlKey || event.metaKey || isDialogOpen()) return
    const arrow = arrowOf(event)
    const factor = { '+': 2, '=': 2, '-': 0.5 }[event.key]
    if (factor) onchange(zoomed(framing, factor))
    else if (event.key === '0') onchange(WHOLE)
    else if (event.shiftKey && arrow)
      onchange((orbits ? orbited : panned)(framing, -0.2 * arrow[0], -0.2 * arrow[1]))
  }
</script>

<svelte:window onkeydown={handleKey} />

<div
  bind:this={element}
  class="loupe"
  role="img"
  aria-label="The work. Plus and minus zoom; Shift and the arrow keys move it."
  onwheel={(event) =>
    onchange(zoomed(framing, 2 ** (-event.deltaY / (event.ctrlKey ? 70 : 240)), ...pointOf(event)))}
  ondblclick={(event) => onchange(zoomed(framing, 3, ...pointOf(event)))}
  onpointerdown={press}
  onpointermove={drag}
  onlostpointercapture={({ pointerId }) => delete pointers[pointerId]}
>
  {@render children()}
</div>

<style>
  .loupe {
    position: absolute;
    border-radius: 3px;
    cursor: grab;
    touch-action: none;
  }
  .loupe:active {
    cursor: grabbing;
  }
</style>
