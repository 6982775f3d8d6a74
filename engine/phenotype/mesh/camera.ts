// How a form is staged. The window's three.js and the engine's own renderer both follow it.
import type { Framing } from '../types.ts'

export const BACKDROP = [66, 66, 70] as const
/** In radii of the form's bounding sphere. */
export const CAMERA_DISTANCE = 5
/** How much of the picture's half side that sphere fills. */
export const FILL = 0.92
/** The shadow map spans this many radii on either side of the form. */
export const SHADOW_REACH = 1.3
export const SHADOW_SIDE = 48

/** Radians about the upright axis, and then toward the viewer. */
export const poseOf = ({ turn = 0, tilt = 0 }: Framing): { yaw: number; pitch: number } => ({
  yaw: 2 * Math.PI * (turn + 0.07),
  pitch: 2 * Math.PI * (tilt + 0.05),
})
