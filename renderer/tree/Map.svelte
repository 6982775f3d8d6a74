<!-- The family tree's canvas. It paints only what is in view, and only when that changes. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import { MediaQuery } from 'svelte/reactivity'
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import { SLACK } from '../carrying.svelte.ts'
  import { history } from '../history.svelte.ts'
  import { inDevicePixels } from '../layout.ts'
  import { report } from '../notices.svelte.ts'
  import * as breeding from '../breeding.ts'
  import { session } from '../session.svelte.ts'
  import { neighbourOf } from './keys.ts'
  import { foldSizeAt, paintScene, type Inks } from './paint.ts'
  import { sceneOf, type Point, type Scene, type Spot } from './scene.ts'
  import type { TreeState } from './state.svelte.ts'
  import { Supplies } from './supplies.ts'

  const { view, project, lit }: { view: TreeState; project: number; lit: ReadonlySet<number> } = $props()

  const TOKENS = {
    artist: 'accent',
    critic: 'critic',
    visitors: 'visitors',
    ground: 'ground',
    well: 'well',
    line: 'line',
    quiet: 'quiet',
    text: 'text',
  }
  const isDark = new MediaQuery('prefers-color-scheme: dark')

  let canvas: HTMLCanvasElement
  let space = $state.raw<DOMRectReadOnly>()
  let hovered = $state<number>()
  let isFinished = $state(false)
  let scene: Scene | undefined
  let inks: Inks
  let frame = 0
  const supplies = new Supplies(repaint)

  function paint(): void {
    frame = 0
    const { layout, camera, size, selected, tree } = view
    if (!canvas || size.width === 0) return
    const pixels = inDevicePixels(size, devicePixelRatio.current)
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels)
    const context = canvas.getContext('2d', { alpha: false })!
    context.setTransform(devicePixelRatio.current!, 0, 0, devicePixelRatio.current!, 0, 0)
    scene = sceneOf(layout, camera, size, supplies.columns)
    isFinished = supplies.provide(scene)
    const { pictureOf } = supplies
    paintScene(
      context,
      scene,
      { inks, lit, selected, hovered, pictureOf, zoom: camera.zoom, here: tree.here },
      size,
    )
  }

  function repaint(): void {
    frame ||= requestAnimationFrame(paint)
  }

  // A canvas cannot read the theme's colours itself.
  $effect(() => {
    void isDark.current
    const entries = Object.entries(TOKENS).map(([ink, token]) => {
      canvas.style.color = `var(--${token})`
      return [ink, getComputedStyle(canvas).color]
    })
    inks = Object.fromEntries(entries)
  })

  $effect(() => {
    if (!space) return
    const { width, height } = space
    untrack(() => {
      const isFirst = view.size.width === 0
      view.size = { width, height }
      if (isFirst) view.begin()
    })
  })

  $effect(() => {
    void history.changes
    supplies.columns.clear()
  })

  $effect(() => {
    void [view.layout, view.camera, view.size, view.selected, hovered, lit, isDark.current, history.changes]
    isFinished = false
    repaint()
  })

  onDestroy(() => supplies.abandon())

  const spotAt = ({ offsetX, offsetY }: MouseEvent): Spot | undefined =>
    scene?.spots.find(({ x, y, side }) => Math.max(Math.abs(x - offsetX), Math.abs(y - offsetY)) <= side / 2)

  function foldAt({ offsetX, offsetY }: MouseEvent): Scene['folds'][number] | undefined {
    const { width, height } = foldSizeAt(view.camera.zoom)
    return scene?.folds.find(
      ({ x, y }) => Math.abs(x - offsetX) <= width / 2 && Math.abs(y - offsetY) <= height / 2,
    )
  }

  const fromMiddle = ({ x, y }: Point): Point => ({ x: x - view.size.width / 2, y: y - view.size.height / 2 })
  const fingers: Record<number, Point> = {}
  let travelled = 0

  function press({ pointerId, offsetX: x, offsetY: y }: PointerEvent): void {
    canvas.setPointerCapture(pointerId)
    fingers[pointerId] = { x, y }
    travelled = 0
  }

  /** One finger pans, and two pinch. */
  function move(event: PointerEvent): void {
    const [before, now] = [fingers[event.pointerId], { x: event.offsetX, y: event.offsetY }]
    if (!before) return void (hovered = spotAt(event)?.work.work ?? (foldAt(event) && 0))
    const other = Object.values(fingers).find((finger) => finger !== before)
    const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)
    fingers[event.pointerId] = now
    travelled += apart(before, now)
    if (other) view.zoom(apart(now, other) / (apart(before, other) || 1), fromMiddle(other))
    else view.pan({ x: now.x - before.x, y: now.y - before.y })
  }

  function click(event: MouseEvent): void {
    const [spot, fold] = [spotAt(event), foldAt(event)]
    if (travelled > SLACK) return
    if (spot) view.selected = spot.work.work
    else if (fold && event.detail === 1) view.unfold(fold.fold)
    if (spot && event.detail === 2 && view.selected === spot.work.work) session.enlarged = view.selected
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault()
    const { deltaX, deltaY, offsetX: x, offsetY: y, ctrlKey } = event
    if (Math.abs(deltaX) > Math.abs(deltaY)) view.pan({ x: -deltaX, y: 0 })
    else view.zoom(Math.exp(-deltaY / (ctrlKey ? 100 : 400)), fromMiddle({ x, y }))
  }

  async function walk(key: string): Promise<void> {
    const next = await neighbourOf(view.layout, project, view.selected, key)
    if (!next) return
    view.selected = next.work
    view.reveal(next.place)
  }

  let walking = Promise.resolve()

  function handleKey(event: KeyboardEvent): void {
    const actions: Record<string, () => unknown> = {
      '+': () => view.zoom(1.5),
      '=': () => view.zoom(1.5),
      '-': () => view.zoom(1 / 1.5),
      '0': view.showWhole,
      Enter: () => (session.enlarged = view.selected),
      ' ': () => breeding.breedFrom(view.selected),
      k: () => breeding.toggleKeep(view.selected),
    }
    const { key, ctrlKey, metaKey, altKey } = event
    if (ctrlKey || metaKey || altKey || !(key.startsWith('Arrow') || Object.hasOwn(actions, key))) return
    event.preventDefault()
    event.stopPropagation()
    if (key.startsWith('Arrow')) walking = walking.then(() => walk(key)).catch(report)
    else actions[key]()
  }
</script>

<div class="spring" bind:contentRect={space}>
  <!-- svelte-ignore a11y_no_interactive_element_to_noninteractive_role (it takes the keys itself) -->
  <canvas
    bind:this={canvas}
    role="application"
    tabindex="0"
    aria-label="Map of the family. Arrows move between relatives, Enter enlarges and Space branches."
    data-finished={isFinished}
    data-selected={view.selected}
    style:cursor={hovered === undefined ? 'grab' : 'pointer'}
    onpointerdown={press}
    onpointermove={move}
    onlostpointercapture={({ pointerId }) => delete fingers[pointerId]}
    onpointerleave={() => (hovered = undefined)}
    onclick={click}
    onwheel={wheel}
    onkeydown={handleKey}
    {@attach (own) => own.focus()}
  ></canvas>
</div>

<style>
  div {
    position: relative;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    outline-color: var(--quiet);
    outline-offset: -2px;
    touch-action: none;
  }
</style>
