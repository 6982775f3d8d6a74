import type { Image } from '../../engine/api.ts'

/** The canvas takes the picture's own size, and CSS stretches it to fit. */
export function paint(canvas: HTMLCanvasElement, picture: Image | ImageBitmap): void {
  const { width, height } = picture
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  const context = canvas.getContext('2d', { alpha: false })!
  if ('data' in picture) return context.putImageData(new ImageData(picture.data, width, height), 0, 0)
  context.drawImage(picture, 0, 0)
  picture.close()
}
