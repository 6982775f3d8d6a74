// A taught critic as plain JSON: a few networks whose mean is the score and whose disagreement is the uncertainty.
import * as v from 'valibot'
import { sum } from '../../evolution/statistics.ts'
import { between, wholeBetween } from '../../phenotype/schemas.ts'
import { dot, momentsOf } from './algebra.ts'
import type { Row } from './evidence.ts'
import { inputCount, sense, type Senses } from './senses.ts'
import { CURVES, fire, HEAVIEST, LEAST_STEP, MOST_LINKS, MOST_STEP, MOST_UNITS, type Unit } from './unit.ts'

export const MOST_FEATURES = 512
export const MOST_FAMILIES = 32
export const MEMBERS = 12

export interface Member {
  units: Unit[]
  /** The weight of each unit in the output. */
  outputs: number[]
  /** The weight of each input in the output. */
  direct: number[]
  bias: number
}

/** The ratings that a committee was taught from. */
export interface Scale {
  low: number
  high: number
  mean: number
  spread: number
}

export interface Committee {
  senses: Senses
  /** None when the evidence preferred nothing. */
  members: Member[]
  /** Without it, scores are in standard deviations of the evidence, about 0. */
  scale?: Scale
}

export interface Opinion {
  score: number
  /** A standard deviation, in the units of the score. */
  uncertainty: number
}

const list = <Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(most))
const MOST_INPUTS = MOST_FEATURES + MOST_FAMILIES
const link = between(-HEAVIEST, HEAVIEST)
const weight = between(-1e6, 1e6)
const rating = between(-1e100, 1e100)

const unitSchema = v.object({
  curve: v.picklist(CURVES),
  inputs: list(wholeBetween(0, MOST_INPUTS - 1), MOST_LINKS),
  weights: list(link, MOST_LINKS),
  bias: link,
  step: between(LEAST_STEP, MOST_STEP),
})

function fitsTogether({ senses, members, scale }: Committee): boolean {
  const count = inputCount(senses)
  const isWired = ({ inputs, weights }: Unit): boolean =>
    inputs.length > 0 && inputs.length === weights.length && inputs.every((input) => input < count)
  return (
    senses.spreads.length === senses.centres.length &&
    sum(senses.families) === senses.centres.length &&
    (!scale || (scale.low <= scale.mean && scale.mean <= scale.high)) &&
    members.every(
      ({ units, outputs, direct }) =>
        direct.length === count && outputs.length === units.length && units.every(isWired),
    )
  )
}

export const committeeSchema: v.GenericSchema<Committee> = v.pipe(
  v.object({
    senses: v.object({
      families: list(wholeBetween(1, MOST_FEATURES), MOST_FAMILIES),
      centres: list(between(-1e31, 1e31), MOST_FEATURES),
      spreads: list(between(0, 1e31), MOST_FEATURES),
    }),
    members: list(
      v.object({
        units: list(unitSchema, MOST_UNITS),
        outputs: list(weight, MOST_UNITS),
        direct: list(weight, MOST_INPUTS),
        bias: weight,
      }),
      MEMBERS,
    ),
    scale: v.optional(v.object({ low: rating, high: rating, mean: rating, spread: between(0, 1e101) })),
  }),
  v.check((committee: Committee) => fitsTogether(committee), 'the parts of this critic do not fit together'),
)

/** For each row, each member's output. */
export function votesOn({ senses, members }: Committee, rows: readonly Row[]): Float64Array[] {
  const sensed = new Float64Array(inputCount(senses))
  const directs = members.map(({ direct }) => new Float64Array(direct))
  return rows.map((row) => {
    if (row.length !== senses.centres.length) throw new Error('this critic was taught with other features')
    sense(senses, row, sensed)
    const votes = new Float64Array(members.length)
    members.forEach(({ units, outputs, bias }, at) => {
      votes[at] = bias + dot(directs[at], sensed)
      for (let unit = 0; unit < units.length; unit++) votes[at] += outputs[unit] * fire(units[unit], sensed)
    })
    return votes
  })
}

/** Levels off toward the ends of the scale, so that scores stay on it and yet keep their order. */
function rated({ low, high, mean, spread }: Scale, vote: number): number {
  const away = vote * spread
  const room = away > 0 ? high - mean : mean - low
  return room > 0 ? mean + away / (1 + (away / room) ** 4) ** 0.25 : mean
}

export function opinionsOf(committee: Committee, rows: readonly Row[]): Opinion[] {
  const { members, scale } = committee
  if (members.length === 0)
    return rows.map(() => ({ score: scale?.mean ?? 0, uncertainty: scale?.spread || 1 }))
  return votesOn(committee, rows).map((votes) => {
    const { mean, spread } = momentsOf(votes)
    return { score: scale ? rated(scale, mean) : mean, uncertainty: spread * (scale?.spread ?? 1) }
  })
}
