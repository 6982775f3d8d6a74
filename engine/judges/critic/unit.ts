// A hidden unit, which is a network's gene: a few inputs, their weights, and the step by which those mutate.
import type { Random } from '../../evolution/random.ts'
import { nudge, tidy, within } from '../../evolution/variation.ts'

export const CURVES = ['step', 'peak'] as const
export const MOST_UNITS = 10
export const MOST_LINKS = 5
export const HEAVIEST = 6
export const [LEAST_STEP, MOST_STEP] = [0.02, 1.5]

export interface Unit {
  /** A step likes more of something, up to a point; a peak likes just so much. */
  curve: (typeof CURVES)[number]
  inputs: number[]
  weights: number[]
  bias: number
  step: number
}

export function fire({ curve, inputs, weights, bias }: Unit, sensed: Float64Array): number {
  let sum = bias
  for (let link = 0; link < inputs.length; link++) sum += weights[link] * sensed[inputs[link]]
  return curve === 'step' ? sum / Math.sqrt(1 + sum * sum) : 2 / (1 + sum * sum) - 1
}

const newWeight = (random: Random): number => tidy(random.sign() * random.between(0.4, 1.4))

export function newUnit(random: Random, anyInput: () => number): Unit {
  const inputs = [...new Set(Array.from({ length: random.whole(1, 2) }, anyInput))]
  return {
    curve: random.pick(CURVES),
    inputs,
    weights: inputs.map(() => newWeight(random)),
    bias: nudge(random, 0, 0.7, -HEAVIEST, HEAVIEST),
    step: 0.4,
  }
}

/** The step mutates first and is then used, so steps that suit the landscape are inherited (Schwefel, 1977). */
export function reweighted(random: Random, unit: Unit): Unit {
  const rate = 1 / Math.sqrt(unit.weights.length + 1)
  const step = within(tidy(unit.step * Math.exp(random.normal(rate))), LEAST_STEP, MOST_STEP)
  const moved = (weight: number): number => nudge(random, weight, step, -HEAVIEST, HEAVIEST)
  return { ...unit, step, weights: unit.weights.map(moved), bias: moved(unit.bias) }
}

/** Gains the input, in place of another if it is full; or, if it has it and others, loses it. */
export function rewired(random: Random, unit: Unit, input: number): Unit {
  const { inputs, weights } = unit
  const at = inputs.indexOf(input)
  if (at >= 0 && inputs.length === 1) return { ...unit, curve: unit.curve === 'step' ? 'peak' : 'step' }
  if (at >= 0) return { ...unit, inputs: inputs.toSpliced(at, 1), weights: weights.toSpliced(at, 1) }
  const place = inputs.length < MOST_LINKS ? inputs.length : random.whole(0, MOST_LINKS - 1)
  return {
    ...unit,
    inputs: inputs.toSpliced(place, 1, input),
    weights: weights.toSpliced(place, 1, tidy(newWeight(random) * random.next())),
  }
}
