// Functions of time. Each repeats a whole number of times in a loop, so every loop closes.
import type { Scalar } from '../graph.ts'
import { add, bounce, mul, scaleAdd } from '../math/basic.ts'
import { gradientNoise } from '../math/noise.ts'
import { heading, relativeTo, scaled, shifted, turned, type Pair } from '../math/plane.ts'
import { sinTurns } from '../math/transcendental.ts'
import {
  amount,
  define,
  eachChannel,
  field,
  numbersAt,
  plain,
  scale,
  seed,
  source,
  turns,
  whole,
} from './definition.ts'
import type { Definition, Parameter } from './definition.ts'

type Move = (at: Pair, phase: Scalar, ...numbers: Scalar[]) => Pair

const travelling = (name: string, about: string, parameters: Parameter[], move: Move): Definition =>
  define(name, 'any', about, [source(), ...parameters], ({ phase }, at, subject, ...args) =>
    subject(move(at, phase, ...numbersAt(at, args))),
  )

/** A wave that starts from 0, so that adding motion leaves the still picture as it was. */
const swing = (position: Scalar, phase: Scalar): Scalar =>
  add(sinTurns(add(position, phase)), mul(sinTurns(position), -1))

export const motion: Definition[] = [
  define(
    'pulse',
    'field',
    'A number that swings about its starting value.',
    [amount('value', 0, 1), amount('swing', -0.3, 0.3), whole('cycles', 1, 3), turns('offset')],
    ({ phase }, at, ...args) => {
      const [value, by, cycles, offset] = numbersAt(at, args)
      return plain(scaleAdd(swing(offset, mul(phase, cycles)), by, value))
    },
  ),
  define(
    'cycle',
    'field',
    'Runs a field’s values up and down, so that colours flow along it.',
    [field(), whole('cycles', -2, 2)],
    ({ phase }, at, subject, cycles) =>
      eachChannel([subject(at), cycles(at)], (value, count) => bounce(scaleAdd(phase, mul(count, 2), value))),
  ),
  travelling('spin', 'Turns the source round.', [whole('turns', -2, 2)], (at, phase, count) =>
    turned(at, mul(phase, count)),
  ),
  travelling(
    'drift',
    'Carries the source round a circle.',
    [amount('radius', -0.5, 0.5)],
    (at, phase, radius) => shifted(at, scaled(relativeTo(heading(phase), [1, 0]), radius)),
  ),
  travelling(
    'sway',
    'Waves that travel through the source.',
    [scale('amount', 0.02, 0.15), scale('scale', 0.3, 1.2)],
    ([x, y], phase, by, size) =>
      shifted([x, y], scaled([swing(mul(y, size), phase), swing(mul(x, size), phase)], by)),
  ),
  travelling(
    'churn',
    'Stirs each part of the source round its own small circle.',
    [scale('amount', 0.03, 0.2), scale('scale', 0.4, 1.5), seed],
    (at, phase, by, size, key) => {
      const start = gradientNoise(...scaled(at, size), key)
      return shifted(at, scaled([swing(start, phase), swing(add(start, 0.25), phase)], by))
    },
  ),
]
