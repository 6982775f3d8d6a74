// The geometry of a view: the shorter side spans -1..1, so a wider frame shows more.
import type { Window } from '../field/wasm/sampler.ts'
import { WHOLE, type Framing, type Size, type View } from './types.ts'

export function windowOf({ width, height, framing }: Size & { framing: Framing }): Window {
  const pixel = 2 / (Math.min(width, height) * framing.zoom)
  return { left: framing.x - (pixel * width) / 2, top: framing.y - (pixel * height) / 2, pixel }
}

export function sizeWithShortSide(side: number, aspect: number): Size {
  return { width: Math.round(side * Math.max(aspect, 1)), height: Math.round(side / Math.min(aspect, 1)) }
}

export function sizeWithLongSide(side: number, aspect: number): Size {
  return { width: Math.round(side * Math.min(aspect, 1)), height: Math.round(side / Math.max(aspect, 1)) }
}

export function plainView({ width, height }: Size, samples: View['samples'] = 1): View {
  return { width, height, framing: WHOLE, phase: 0, samples }
}
