// The studio's limits, and a project's settings as requests and files give them.
import * as v from 'valibot'
import { aspectSchema, between, wholeBetween } from '../phenotype/schemas.ts'
import { locksSchema } from '../phenotype/score/schemas.ts'
import { ASPECTS, paletteSchema, photoIdSchema, type Aspect } from '../species/contract.ts'
import { id, LONGEST_SCREEN_SIDE } from './values.ts'

export const LIMITS = {
  fewestTiles: 4,
  mostTiles: 36,
  count: 10_000,
  photos: 8,
  screenSide: LONGEST_SCREEN_SIDE,
} as const

export const strength = between(0, 1)

const photos: v.GenericSchema<readonly string[]> = v.pipe(v.array(photoIdSchema), v.maxLength(LIMITS.photos))
const locked: v.GenericSchema<readonly Aspect[]> = v.pipe(
  v.array(v.picklist(ASPECTS)),
  v.maxLength(ASPECTS.length),
)

export const settingsSchema = v.partial(
  v.object({
    tiles: wholeBetween(LIMITS.fewestTiles, LIMITS.mostTiles),
    strength,
    aspect: aspectSchema,
    animated: v.boolean(),
    vary: v.nullable(v.picklist(ASPECTS)),
    locked,
    palette: v.nullable(paletteSchema),
    photos,
    music: locksSchema,
    assist: v.nullable(id),
  }),
)
