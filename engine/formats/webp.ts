import type { Canvas } from '@napi-rs/canvas'
import { skia } from '../phenotype/canvas.ts'
import type { Image } from '../phenotype/types.ts'

const QUALITY = 88
let canvas: Canvas | undefined

export function webpOf({ width, height, data }: Image): Uint8Array {
  const { createCanvas, ImageData } = skia()
  // The collector cannot see Skia's memory, so one canvas serves the thread.
  canvas = Object.assign(canvas ?? createCanvas(width, height), { width, height })
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0)
  return new Uint8Array(canvas.encodeSync('webp', QUALITY))
}
