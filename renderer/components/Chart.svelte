<!-- A small line chart that fills its box. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { MediaQuery } from 'svelte/reactivity'
  import uPlot from 'uplot'
  import 'uplot/dist/uPlot.min.css'

  interface Line {
    label: string
    values: number[]
    /** A faint line is there for comparison. */
    faint?: boolean
  }
  interface Props {
    label: string
    xs: number[]
    lines: Line[]
    /** The values are shares, shown from 0 to 100%. */
    shares?: boolean
    /** The values are counts, shown as bars. */
    bars?: boolean
    /** An x to draw a rule at. */
    mark?: number
  }
  const { label, xs, lines, shares, bars, mark }: Props = $props()

  const isDark = new MediaQuery('prefers-color-scheme: dark')
  let figure: HTMLElement
  let box: HTMLElement
  let space = $state.raw(new DOMRectReadOnly())
  let plot = $state.raw<uPlot>()

  /** A canvas cannot read the theme's tokens, so it borrows the colours of the caption. */
  const colourOf =
    (selector: string, property: 'color' | 'outlineColor' = 'color') =>
    (): string =>
      getComputedStyle(figure.querySelector(selector)!)[property]

  function drawMark({ ctx, bbox, valToPos }: uPlot): void {
    if (mark === undefined) return
    ctx.fillStyle = colourOf('strong')()
    ctx.fillRect(valToPos(mark, 'x', true), bbox.top, devicePixelRatio, bbox.height)
  }

  onMount(() => {
    const axis = {
      stroke: colourOf('figcaption'),
      font: '11px "Inter Variable"',
      ticks: { show: false },
      gap: 4,
    }
    const options: uPlot.Options = {
      width: 0,
      height: 0,
      padding: [8, 12, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: {
          time: false,
          range: (_, low, high) => (bars ? [low - 0.5, high + 0.5] : [low, Math.max(high, low + 1)]),
        },
        y: shares ? { range: [0, 1] } : bars ? { range: (_, __, most) => [0, Math.max(5, most)] } : {},
      },
      axes: [
        {
          ...axis,
          size: 20,
          grid: { show: false },
          incrs: [1, 2, 5, 10, 20, 50, 100, 500, 2000, 10_000, 50_000],
        },
        {
          ...axis,
          size: 38,
          space: 22,
          grid: { stroke: colourOf('figcaption', 'outlineColor'), width: 1 },
          values: (_, all) =>
            all.map((value) => (shares ? `${Math.round(100 * value)}%` : value.toFixed(bars ? 0 : 2))),
        },
      ],
      series: [
        {},
        ...lines.map(({ faint }) => ({
          stroke: colourOf(faint ? 'figcaption' : '.main'),
          width: faint ? 1.2 : 2,
          dash: faint ? [4, 3] : undefined,
          points: { show: false },
          ...(bars && { paths: uPlot.paths.bars!(), fill: colourOf('.main'), width: 0 }),
        })),
      ],
      hooks: { draw: [drawMark] },
    }
    plot = new uPlot(options, [[]], box)
    return () => plot!.destroy()
  })

  $effect(() => plot?.setSize({ width: space.width, height: space.height }))
  $effect(() => {
    void [mark, isDark.current]
    plot?.setData([xs, ...lines.map(({ values }) => values)])
  })
</script>

<figure aria-label={label} bind:this={figure}>
  <figcaption class="row quiet">
    <strong>{label}</strong>
    {#each lines as line, at (at)}<span class={{ main: !line.faint }}>{line.label}</span>{/each}
  </figcaption>
  <div bind:this={box} bind:contentRect={space}></div>
</figure>

<style>
  figure {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  figcaption {
    flex-wrap: wrap;
    gap: 0 12px;
    height: 1lh;
    overflow: hidden;
    outline-color: var(--line);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  strong {
    color: var(--text);
    font-weight: 500;
  }
  .main {
    color: var(--accent);
  }
  div {
    flex: 1;
    contain: strict;
  }
</style>
