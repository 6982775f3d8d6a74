// Bounds on views, shared by the API and by files.
import * as v from 'valibot'
import { PARTS, type Part } from './score/types.ts'
import { FARTHEST, HIGHEST_TILT, LOWEST_TILT, MAX_ZOOM, MIN_ZOOM } from './types.ts'

export function between(low: number, high: number): v.GenericSchema<number> {
  const message = `must be a number from ${low} to ${high}`
  return v.pipe(v.number(message), v.minValue(low, message), v.maxValue(high, message))
}

export function wholeBetween(low: number, high: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${low} to ${high}`
  return v.pipe(v.number(message), v.integer(message), v.minValue(low, message), v.maxValue(high, message))
}

export const partsSchema: v.GenericSchema<readonly Part[]> = v.pipe(
  v.array(v.picklist(PARTS, `must be among ${PARTS.join(', ')}`)),
  v.maxLength(PARTS.length),
)

/** Width over height. */
export const aspectSchema = between(1 / 4, 4)
export const framingSchema = v.object({
  x: between(-FARTHEST, FARTHEST),
  y: between(-FARTHEST, FARTHEST),
  zoom: between(MIN_ZOOM, MAX_ZOOM),
  turn: v.optional(between(-1, 1)),
  tilt: v.optional(between(LOWEST_TILT, HIGHEST_TILT)),
  muted: v.optional(partsSchema),
})
