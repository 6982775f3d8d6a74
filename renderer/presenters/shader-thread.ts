// The worker that holds the one WebGL context for moving pictures.
import type { Motion } from '../../engine/api.ts'
import { finishFrame } from './finish-frame.ts'
import { Shader, type Frame } from './shader.ts'
import { serveDrawings } from './thread.ts'

/** The motion comes with the first frame of each picture. */
export interface Order {
  motion?: Motion
  frame: Frame
}

let gl: WebGL2RenderingContext | null = null
let shader: Shader | undefined

function draw({ motion, frame }: Order): ImageBitmap | undefined {
  if (motion) {
    shader?.dispose()
    shader = undefined
    if (!gl || gl.isContextLost()) {
      gl = new OffscreenCanvas(1, 1).getContext('webgl2', { alpha: false, antialias: false, depth: false })
    }
    if (gl) shader = new Shader(gl, motion)
  }
  if (!gl || !shader) return undefined
  shader.draw(frame)
  return finishFrame(gl)
}

serveDrawings(draw)
