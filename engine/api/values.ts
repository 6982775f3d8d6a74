// The pieces that requests are made of.
import * as v from 'valibot'
import { wholeBetween } from '../phenotype/schemas.ts'
import type { Size } from '../phenotype/types.ts'

export const id = wholeBetween(1, Number.MAX_SAFE_INTEGER)
export const path = v.pipe(v.string(), v.nonEmpty('must not be empty'))
export const seed = v.optional(wholeBetween(0, Number.MAX_SAFE_INTEGER))
export const destination = { out: path, overwrite: v.optional(v.boolean(), false) }

export const sizeUpTo = (
  side: number,
): v.ObjectSchema<Record<keyof Size, v.GenericSchema<number>>, undefined> =>
  v.object({ width: wholeBetween(1, side), height: wholeBetween(1, side) })

export const LONGEST_SCREEN_SIDE = 8192
export const screenSize = sizeUpTo(LONGEST_SCREEN_SIDE)
/** Which of a MIDI file's tracks holds the melody, counting from 1. */
export const track = v.optional(wholeBetween(1, 9999))

export interface Written {
  written: string[]
  /** A line for each file that could not be read. */
  failures: string[]
  notes?: string[]
}
