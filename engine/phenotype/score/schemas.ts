// Bounds on music, shared by genomes, the API and files.
import * as v from 'valibot'
import { between, partsSchema, wholeBetween } from '../schemas.ts'
import { FASTEST, FEWEST_BARS, isMetre, loopTicks, MOST_BARS, SLOWEST } from './time.ts'
import { MODES, QUARTER, type Key, type Locks, type Metre, type Part, type Tune } from './types.ts'

export const MOST_TUNE_NOTES = 1000
export const LONGEST_LOOP = MOST_BARS * 8 * QUARTER

export const tempoSchema = between(SLOWEST, FASTEST)
export const barsSchema = wholeBetween(FEWEST_BARS, MOST_BARS)
export const keySchema: v.GenericSchema<Key> = v.object({
  tonic: wholeBetween(0, 11),
  mode: v.picklist(MODES),
})

export const metreSchema: v.GenericSchema<Metre> = v.pipe(
  v.strictTuple([wholeBetween(1, 32), wholeBetween(2, 16)]) as v.GenericSchema<Metre>,
  v.check(
    isMetre,
    'a metre is counted in halves, quarters, eighths or sixteenths, and lasts from 1/4 to 8/4',
  ),
)

export const somePartsSchema: v.GenericSchema<readonly Part[]> = v.pipe(
  partsSchema,
  v.check((parts) => parts.length > 0, 'a piece needs at least one part'),
)

const ticks = wholeBetween(0, LONGEST_LOOP)

const tuneSchema: v.GenericSchema<Tune> = v.pipe(
  v.object({
    metre: metreSchema,
    bars: barsSchema,
    key: keySchema,
    pickup: wholeBetween(0, 8 * QUARTER),
    swing: between(0, 1),
    notes: v.pipe(
      v.array(v.object({ at: ticks, length: wholeBetween(1, LONGEST_LOOP), pitch: wholeBetween(0, 127) })),
      v.minLength(1),
      v.maxLength(MOST_TUNE_NOTES),
    ),
  }) as v.GenericSchema<Tune>,
  v.check(
    (tune) => tune.notes.every(({ at }) => at < loopTicks(tune)),
    'a note lies past the end of the tune',
  ),
)

export const locksSchema: v.GenericSchema<Locks> = v.partial(
  v.object({
    tempo: tempoSchema,
    metre: metreSchema,
    bars: barsSchema,
    key: keySchema,
    parts: somePartsSchema,
    tune: tuneSchema,
  }),
)
