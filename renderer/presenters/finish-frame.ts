/** Gives what has been drawn, or nothing if the context has been lost. */
export function finishFrame(gl: WebGLRenderingContext | WebGL2RenderingContext): ImageBitmap | undefined {
  // Reading a pixel waits for the drawing, so frames cannot pile up and their true cost is seen.
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
  return gl.isContextLost() ? undefined : (gl.canvas as OffscreenCanvas).transferToImageBitmap()
}
