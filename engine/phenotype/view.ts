// The geometry of a view: the shorter side spans -1..1, so a wider frame shows more.
import type { Window } from '../field/wasm/sampler.ts'
import { WHOLE, type Framing, type Patch, type Size, type View } from './types.ts'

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

/** A view's own pixels, and a margin of more all round them. */
export function patchOf({ width, height }: Size, margin = 0): Patch {
  return { left: 0 - margin, top: 0 - margin, width: width + 2 * margin, height: height + 2 * margin }
}

export function enlarged({ left, top, width, height }: Patch, times: number): Patch {
  return { left: left * times, top: top * times, width: width * times, height: height * times }
}
