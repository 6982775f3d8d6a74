// Panning and zooming. Distances on screen are given as shares of the frame's shorter half side.
import {
  FARTHEST,
  HIGHEST_TILT,
  LOWEST_TILT,
  MAX_ZOOM,
  MIN_ZOOM,
  type Framing,
} from '../engine/phenotype/types.ts'

export const within = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value))

export function panned(framing: Framing, dx: number, dy: number): Framing {
  const { x, y, zoom } = framing
  return {
    ...framing,
    x: within(x - dx / zoom, -FARTHEST, FARTHEST),
    y: within(y - dy / zoom, -FARTHEST, FARTHEST),
  }
}

/** Turns a form as if its near side were dragged. */
export function orbited(framing: Framing, dx: number, dy: number): Framing {
  const { turn = 0, tilt = 0 } = framing
  return { ...framing, turn: (turn + dx / 4) % 1, tilt: within(tilt + dy / 4, LOWEST_TILT, HIGHEST_TILT) }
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
