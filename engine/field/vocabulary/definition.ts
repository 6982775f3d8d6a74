// What a function of the vocabulary is, and the helpers that most definitions are written with.
import type { Scalar } from '../graph.ts'
import { add, div, mul, sub } from '../math/basic.ts'
import { mapTriple, type Triple } from '../math/colour.ts'
import { shifted, type Pair } from '../math/plane.ts'

/** A number is three equal channels. `painted` marks colours that the palette must not map again. */
export interface Value {
  rgb: Triple
  painted?: boolean
}

/** An argument, which a function may look up anywhere in the plane. */
export type Source = (at: Pair) => Value

export interface Scene {
  /** The position in the loop, from 0 up to 1. */
  phase: Scalar
  /** The colour that a value shows as. */
  paint: (value: Value) => Triple
}

/**
 * Any value may stand anywhere, but breeding goes better when it knows each one's usual role: a field
 * runs from about 0 to 1, a shape is a signed distance, a picture is colour, and `any` passes through.
 */
export type Role = 'field' | 'shape' | 'picture' | 'any'

export type Parameter = {
  name: string
  /** The value that it takes when Lisp text leaves it out. */
  omitted?: number
} & (
  | { kind: Role | 'colour' | 'coordinate' }
  | { kind: 'amount' | 'scale' | 'whole' | 'seed'; low: number; high: number }
)

export interface Definition {
  name: string
  about: string
  gives: Role
  parameters: readonly Parameter[]
  draw: (scene: Scene, at: Pair, ...args: Source[]) => Value
}
type Draw = Definition['draw']

export function define(
  name: string,
  gives: Role,
  about: string,
  parameters: Parameter[],
  draw: Draw,
): Definition {
  return { name, about, gives, parameters, draw }
}

export const source = (name = 'source'): Parameter => ({ name, kind: 'any' })
export const field = (name = 'field'): Parameter => ({ name, kind: 'field' })
export const shape = (name = 'shape'): Parameter => ({ name, kind: 'shape' })
export const picture = (name = 'picture'): Parameter => ({ name, kind: 'picture' })
export const colour = (name: string): Parameter => ({ name, kind: 'colour' })
export const coordinate = (name: string): Parameter => ({ name, kind: 'coordinate' })

// The bounds of amounts and scales guide breeding. Whole numbers and seeds must be literal and in bounds.
export const amount = (name: string, low: number, high: number): Parameter => ({
  name,
  kind: 'amount',
  low,
  high,
})
export const scale = (name: string, low: number, high: number): Parameter => ({
  name,
  kind: 'scale',
  low,
  high,
})
export const whole = (name: string, low: number, high: number): Parameter => ({
  name,
  kind: 'whole',
  low,
  high,
})
export const seed: Parameter = { name: 'seed', kind: 'seed', low: 0, high: 9999 }
export const turns = (name = 'turns'): Parameter => amount(name, -0.5, 0.5)

export const plain = (number: Scalar): Value => ({ rgb: [number, number, number] })
export const painted = (rgb: Triple): Value => ({ rgb, painted: true })
export const isPlain = ({ rgb }: Value): boolean => rgb[0] === rgb[1] && rgb[1] === rgb[2]
export const grey = (value: Value): Scalar => (isPlain(value) ? value.rgb[0] : mul(add(...value.rgb), 1 / 3))
export const numbersAt = (at: Pair, args: Source[]): Scalar[] => args.map((arg) => grey(arg(at)))

export function eachChannel(values: Value[], combine: (...parts: Scalar[]) => Scalar): Value {
  const channel = (at: number): Scalar => combine(...values.map(({ rgb }) => rgb[at]))
  return values.every(isPlain) ? plain(channel(0)) : { rgb: mapTriple([0, 0, 0], (_, at) => channel(at)) }
}

/** Works on each channel apart. */
export function channelwise(combine: (...parts: Scalar[]) => Scalar): Draw {
  return (_, at, ...args) =>
    eachChannel(
      args.map((arg) => arg(at)),
      combine,
    )
}

/** Gives a number for each point. */
export function pattern(measure: (at: Pair, ...numbers: Scalar[]) => Scalar): Draw {
  return (_, at, ...args) => plain(measure(at, ...numbersAt(at, args)))
}

/** Looks its first argument up somewhere else. */
export function warp(move: (at: Pair, ...numbers: Scalar[]) => Pair): Draw {
  return (_, at, subject, ...args) => subject(move(at, ...numbersAt(at, args)))
}

/** The slope is measured over a fixed reach, not a pixel, so that a print is the thumbnail enlarged. */
export function slopeOf(height: (at: Pair) => Scalar, at: Pair, reach: Scalar = 0.002): Pair {
  const here = height(at)
  const rise = (step: Pair): Scalar => div(sub(height(shifted(at, step)), here), reach)
  return [rise([reach, 0]), rise([0, reach])]
}

export const heightOf =
  (subject: Source) =>
  (at: Pair): Scalar =>
    grey(subject(at))
