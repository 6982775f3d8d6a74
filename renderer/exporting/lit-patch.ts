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
  for (let y = 0; y < patch.height; y += TILE) {
    for (let x = 0; x < patch.width; x += TILE) {
      const [width, height] = [Math.min(TILE, patch.width - x), Math.min(TILE, patch.height - y)]
      stage.render(exhibit, view, { left: patch.left + x, top: patch.top + y, width, height })
      const tile = new Uint8Array(4 * width * height)
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, tile)
      // WebGL counts its rows upward.
      for (let row = 0; row < height; row++)
        bytes.set(
          tile.subarray(4 * width * row, 4 * width * (row + 1)),
          4 * ((y + height - 1 - row) * patch.width + x),
        )
    }
  }
  exhibit.dispose()
  if (!gl.isContextLost()) return bytes
  stage = undefined
  throw new Error('the graphics driver stopped while lighting it')
}
