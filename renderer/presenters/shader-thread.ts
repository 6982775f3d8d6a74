// The window's one WebGL context. It lives in a worker, so that a slow shader never stalls the page.
import type { Motion } from '../../engine/api.ts'
import { Shader, type Frame } from './shader.ts'

/** The motion comes with the first frame of each picture. */
export interface Order {
  motion?: Motion
  frame: Frame
}

let gl: WebGL2RenderingContext | null = null
let shader: Shader | undefined

function draw({ motion, frame }: Order): ImageBitmap | null {
  if (motion) {
    shader?.dispose()
    shader = undefined
    if (!gl || gl.isContextLost()) {
      gl = new OffscreenCanvas(1, 1).getContext('webgl2', { alpha: false, antialias: false, depth: false })
    }
    if (gl) shader = new Shader(gl, motion)
  }
  if (!gl || !shader) return null
  shader.draw(frame)
  // Reading a pixel waits for the drawing, so frames cannot pile up and their true cost is seen.
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
  return gl.isContextLost() ? null : (gl.canvas as OffscreenCanvas).transferToImageBitmap()
}

self.onmessage = ({ data }: MessageEvent<Order>) => {
  let bitmap: ImageBitmap | null = null
  try {
    bitmap = draw(data)
  } finally {
    self.postMessage(bitmap, { transfer: bitmap ? [bitmap] : [] })
  }
}
