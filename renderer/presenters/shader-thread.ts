// The worker that holds the one WebGL context for moving pictures.
import type { Motion } from '../../engine/api.ts'
import { finishFrame } from './finish-frame.ts'
import { Shader, type Frame } from './shader.ts'
import { serveDrawings } from './thread.ts'

/** The motion comes with the first frame of each playing, and an order with no frame ends it. */
export interface Order {
  playing: number
  motion?: Motion
  frame?: Frame
}

let gl: WebGL2RenderingContext | null = null
const shaders = new Map<number, Shader>()

function draw({ playing, motion, frame }: Order): ImageBitmap | undefined {
  if (!frame) {
    shaders.get(playing)?.dispose()
    return void shaders.delete(playing)
  }
  if (motion) {
    if (!gl || gl.isContextLost()) {
      shaders.clear()
      gl = new OffscreenCanvas(1, 1).getContext('webgl2', { alpha: false, antialias: false, depth: false })
    }
    if (gl) shaders.set(playing, new Shader(gl, motion))
  }
  const shader = shaders.get(playing)
  shader?.draw(frame)
  return shader && finishFrame(gl!)
}

serveDrawings(draw)
