import { createRequire } from 'node:module'
import type * as Skia from '@napi-rs/canvas'

/** Skia is large, and most work never needs it, so it loads on first use. */
export const skia = (): typeof Skia => createRequire(import.meta.url)('@napi-rs/canvas')

let canvas: Skia.Canvas | undefined

/** The pixels that some painting leaves on a blank canvas. */
export function painted(
  width: number,
  height: number,
  paint: (context: Skia.SKRSContext2D) => void,
): Int32Array {
  // One canvas serves the thread: the collector cannot see Skia's memory, and would let new ones pile up.
  canvas ??= skia().createCanvas(width, height)
  canvas.width = width
  canvas.height = height
  paint(canvas.getContext('2d'))
  return new Int32Array(new Uint8Array(canvas.data()).buffer)
}
