// The grid with its finished pictures, left behind at closing for the next launch to show at once.
import { LAST_VIEW } from '../electron/bridge.ts'
import type { Grid, Image, SpeciesInfo } from '../engine/api.ts'
import { bridge } from './engine.ts'

export interface LastView {
  grid: Grid
  allSpecies: SpeciesInfo[]
}

/** In all the tiles together. More would take longer to read back than they save. */
const MOST_PIXELS = 1.2e6
/** The bundle's name changes with its code, and another build's grid may have another shape. */
const BUILD = import.meta.url

function pictureOf(work: number, mostPixels: number): Image | undefined {
  const canvas = document.querySelector<HTMLCanvasElement>(`.tile canvas[data-work="${work}"]`)
  if (!canvas) return undefined
  const scale = Math.min(1, Math.sqrt(mostPixels / (canvas.width * canvas.height)))
  const [width, height] = [canvas.width, canvas.height].map((side) => Math.ceil(side * scale))
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  context.drawImage(canvas, 0, 0, width, height)
  return { width, height, data: context.getImageData(0, 0, width, height).data }
}

export function leaveView({ grid, allSpecies }: LastView): void {
  const tiles = grid.tiles.map((tile) => ({
    ...tile,
    preview: pictureOf(tile.work, MOST_PIXELS / grid.tiles.length),
  }))
  bridge.leave({ build: BUILD, grid: { ...grid, tiles }, allSpecies })
}

/** There is one only if the library is exactly as it was then. */
export function lastView(): Promise<LastView | undefined> {
  bridge.recall()
  return new Promise((resolve) =>
    window.addEventListener('message', ({ source, data }) => {
      if (source === window && data[0] === LAST_VIEW) resolve(data[1]?.build === BUILD ? data[1] : undefined)
    }),
  )
}
