// Draws frames of a picture's GLSL with WebGL 2.
import type { Framing, Motion, Size } from '../../engine/api.ts'
import { TEXEL_COLUMNS } from '../../engine/field/glsl.ts'
import { windowOf } from '../../engine/phenotype/view.ts'

export interface Frame extends Size {
  framing: Framing
  phase: number
}

// One triangle that covers the canvas.
const VERTEX = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }`

const fragment = (picture: string): string => `#version 300 es
precision highp float;
precision highp int;
// The left and bottom edges, a pixel's size, and the phase.
uniform vec4 view;
out vec4 pixel;
${picture}
void main() { pixel = vec4(picture(view.x + gl_FragCoord.x * view.z, view.y - gl_FragCoord.y * view.z, view.w), 1.0); }`

export class Shader {
  private readonly gl: WebGL2RenderingContext
  private readonly program: WebGLProgram
  private readonly texture: WebGLTexture
  private readonly view: WebGLUniformLocation | null

  constructor(
    gl: WebGL2RenderingContext,
    { glsl, texels = new Int32Array(1) }: Pick<Motion, 'glsl' | 'texels'>,
  ) {
    this.gl = gl
    this.program = gl.createProgram()
    for (const [kind, source] of [
      [gl.VERTEX_SHADER, VERTEX],
      [gl.FRAGMENT_SHADER, fragment(glsl)],
    ] as const) {
      const shader = gl.createShader(kind)!
      gl.shaderSource(shader, source)
      gl.compileShader(shader)
      gl.attachShader(this.program, shader)
      gl.deleteShader(shader)
    }
    gl.linkProgram(this.program)
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS))
      throw new Error(gl.getProgramInfoLog(this.program) ?? 'no WebGL')
    this.view = gl.getUniformLocation(this.program, 'view')

    const rows = Math.ceil(texels.length / TEXEL_COLUMNS)
    const padded = new Uint32Array(rows * TEXEL_COLUMNS)
    padded.set(texels)
    this.texture = gl.createTexture()
    gl.bindTexture(gl.TEXTURE_2D, this.texture)
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R32UI, TEXEL_COLUMNS, rows, 0, gl.RED_INTEGER, gl.UNSIGNED_INT, padded)
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST)
  }

  draw(frame: Frame): void {
    const { gl } = this
    const { width, height, phase } = frame
    const { left, top, pixel } = windowOf(frame)
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height })
    gl.viewport(0, 0, width, height)
    gl.useProgram(this.program)
    gl.bindTexture(gl.TEXTURE_2D, this.texture)
    gl.uniform4f(this.view, left, top + height * pixel, pixel, phase)
    gl.drawArrays(gl.TRIANGLES, 0, 3)
  }

  dispose(): void {
    this.gl.deleteProgram(this.program)
    this.gl.deleteTexture(this.texture)
  }
}
