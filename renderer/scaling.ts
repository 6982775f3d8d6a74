// A very large window magnifies the whole page, so that controls keep their proportion to the works.
import { bridge } from './engine.ts'

/** The page never has less room than this once it is magnified. */
const ROOM = { width: 1720, height: 960 }
/** Quarters keep borders on whole pixels more often, and the layout still while a window is dragged. */
const STEP = 0.25

function scale(): void {
  const [zoom, { width, height }] = [bridge.zoom(), visualViewport!]
  const most = Math.min(Math.round(width * zoom) / ROOM.width, Math.round(height * zoom) / ROOM.height)
  const wanted = Math.max(1, STEP * Math.floor(most / STEP))
  if (Math.abs(wanted - zoom) > STEP / 2) bridge.setZoom(wanted)
}

export function scaleWithWindow(): void {
  scale()
  addEventListener('resize', scale)
}
