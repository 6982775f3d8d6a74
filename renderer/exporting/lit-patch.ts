// Draws any part of a form on the stage, however large the whole, in tiles that every graphics driver can hold.
import type { Tasks } from '../../engine/api/backstage.ts'
import { Exhibit, Stage } from '../presenters/stage.ts'

const TILE = 4096

let stage: Stage | undefined

export const litPatch: Tasks['light'] = async ({ shown, view, patch, transparent }) => {
  try {
    stage ??= new Stage({ alpha: true })
  } catch (cause) {
    throw new Error('studio lighting needs WebGL, and there is none here', { cause })
  }
  const gl = stage.renderer.getContext()
  const exhibit = new Exhibit(shown)
  const bytes = new Uint8Array(4 * patch.width * patch.height)
  stage.setBare(transparent)
  // Tiles are all of one size, since resizing the canvas is slow. The last may reach past the patch.
  const [width, height] = [patch.width, patch.height].map((side) => Math.ceil(side / Math.ceil(side / TILE)))
  const tile = new Uint8Array(4 * width * height)
  for (let y = 0; y < patch.height; y += height) {
    for (let x = 0; x < patch.width; x += width) {
      stage.render(exhibit, view, { left: patch.left + x, top: patch.top + y, width, height })
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, tile)
      for (let row = 0; row < Math.min(height, patch.height - y); row++) {
        // WebGL counts its rows upward.
        const start = 4 * width * (height - 1 - row)
        bytes.set(
          tile.subarray(start, start + 4 * Math.min(width, patch.width - x)),
          4 * ((y + row) * patch.width + x),
        )
      }
    }
  }
  exhibit.dispose()
  if (!gl.isContextLost()) return bytes
  stage = undefined
  throw new Error('the graphics driver stopped while lighting it')
}
