// Panning and zooming. Distances on screen are given as shares of the frame's shorter half side.
import { FARTHEST, MAX_ZOOM, MIN_ZOOM, type Framing } from '../engine/phenotype/types.ts'

const within = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value))

export function panned({ x, y, zoom }: Framing, dx: number, dy: number): Framing {
  return {
    x: within(x - dx / zoom, -FARTHEST, FARTHEST),
    y: within(y - dy / zoom, -FARTHEST, FARTHEST),
    zoom,
  }
}

/** The point that is (x, y) from the middle of the frame stays where it is. */
export function zoomed(framing: Framing, factor: number, x = 0, y = 0): Framing {
  const zoom = within(framing.zoom * factor, MIN_ZOOM, MAX_ZOOM)
  return panned({ ...panned(framing, -x, -y), zoom }, x, y)
}

/** The CSS transform that shows a picture drawn for one framing as it would lie in another. */
export function reframe(drawn: Framing, wanted: Framing, halfSide: number): string {
  const shift = (from: number, to: number): string => `${(from - to) * wanted.zoom * halfSide}px`
  return `translate(${shift(drawn.x, wanted.x)}, ${shift(drawn.y, wanted.y)}) scale(${wanted.zoom / drawn.zoom})`
}
