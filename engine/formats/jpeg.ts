// Writes JPEG with Skia, which tags it as sRGB and needs the whole picture at once.
import type { Canvas } from '@napi-rs/canvas'
import { skia } from '../phenotype/canvas.ts'
import type { Image, Size } from '../phenotype/types.ts'
import { plain, SOFTWARE } from './label.ts'
import type { Plate } from './levels.ts'

/** Lays strips one under another. */
export async function canvasOf(
  { width, height }: Size,
  strips: AsyncIterable<Image> | Image[],
): Promise<Canvas> {
  const canvas = skia().createCanvas(width, height)
  let top = 0
  for await (const strip of strips) {
    canvas
      .getContext('2d')
      .putImageData(new (skia().ImageData)(strip.data, strip.width, strip.height), 0, top)
    top += strip.height
  }
  return canvas
}

export async function* jpegFile(plate: Plate, strips: AsyncIterable<Image>): AsyncGenerator<Uint8Array> {
  const { title, artist = '', id } = plate.label
  const canvas = await canvasOf(plate, strips)
  const tags = {
    title: plain(title),
    author: plain(artist),
    software: SOFTWARE,
    comment: `${SOFTWARE} ${id}`,
  }
  const bytes = await canvas.encode('jpeg', { quality: 92, resolution: Math.round(plate.dpi), ...tags })
  // The collector cannot see how large it is.
  canvas.width = canvas.height = 1
  yield bytes
}

/** The colour profile that Skia gives a JPEG. */
export function srgbProfile(): Buffer {
  const jpeg = skia().createCanvas(1, 1).encodeSync('jpeg')
  const start = jpeg.indexOf('ICC_PROFILE\0') + 14
  return jpeg.subarray(start, start + jpeg.readUInt32BE(start))
}
