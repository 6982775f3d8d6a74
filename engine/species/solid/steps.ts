// What a solid is made by: a body, then steps that each change the field so far. A field is negative inside,
// and roughly a distance. Every step has three dials that run from 0 to 1, and a seed.
import type { Scalar } from '../../field/graph.ts'
import {
  abs,
  add,
  div,
  length,
  max,
  mul,
  neg,
  scaleAdd,
  smoothMin,
  sqrt,
  square,
  sub,
} from '../../field/math/basic.ts'
import { mapTriple, type Triple } from '../../field/math/colour.ts'
import { turned, wedge } from '../../field/math/plane.ts'
import { lengthOf, nearestInSpace, noiseInSpace } from '../../field/math/space.ts'
import { angleOf, cosTurns, sinTurns } from '../../field/math/transcendental.ts'

export type Field = (at: Triple) => Scalar
export type Dials = readonly [number, number, number]

const from = (low: number, high: number, dial: number): number => low + (high - low) * dial
const count = (low: number, high: number, dial: number): number => Math.round(from(low, high, dial))
const scaled = (at: Triple, by: Scalar): Triple => mapTriple(at, (part) => mul(part, by))
const smoothMax = (a: Scalar, b: Scalar, radius: number): Scalar => neg(smoothMin(neg(a), neg(b), radius))

export const bodies = {
  egg:
    ([tall, pear]: Dials): Field =>
    ([x, y, z]) =>
      sub(
        length(
          mul(length(x, z), scaleAdd(y, from(-0.3, 0.4, pear), from(1, 1.45, tall))),
          mul(y, from(1.4, 0.9, tall)),
        ),
        0.78,
      ),
  vase:
    ([waves, depth, shift]: Dials): Field =>
    ([x, y, z]) => {
      const profile = scaleAdd(
        sinTurns(scaleAdd(y, from(0.35, 0.8, waves), shift)),
        from(0.1, 0.24, depth),
        0.46,
      )
      return smoothMax(mul(sub(length(x, z), profile), 0.8), sub(abs(y), 0.85), 0.06)
    },
  ring:
    ([thick, lobes, depth]: Dials): Field =>
    ([x, y, z]) => {
      const [u, v] = turned([sub(length(x, y), 0.6), z], mul(angleOf(y, x), count(1, 5, lobes) / 2))
      return sub(length(sub(abs(u), from(0, 0.16, depth)), v), from(0.13, 0.24, thick))
    },
  star:
    ([arms, reach, thick]: Dials): Field =>
    ([x, y, z]) => {
      const [across, out] = wedge(x, z, count(3, 8, arms))
      const arm = sub(
        length(across, scaleAdd(square(out), from(-0.9, 0.9, reach), y)),
        scaleAdd(out, -0.22, from(0.26, 0.36, thick)),
      )
      return smoothMax(mul(arm, 0.8), sub(lengthOf([x, y, z]), 0.95), 0.1)
    },
  block:
    ([round, tall]: Dials): Field =>
    (at) => {
      const [x, y, z] = mapTriple(at, (part, axis) =>
        max(sub(abs(part), (axis === 1 ? from(0.5, 0.75, tall) : 0.52) - from(0.12, 0.35, round)), 0),
      )
      return sub(sub(lengthOf([x, y, z]), from(0.12, 0.35, round)), mul(0.15, max(sub(0.4, lengthOf(at)), 0)))
    },
}

type Step = (field: Field, dials: Dials, seed: number) => Field

export const steps = {
  twist:
    (field, [amount]) =>
    ([x, y, z]) => {
      const [u, v] = turned([x, z], mul(y, from(-0.3, 0.3, amount)))
      return field([u, y, v])
    },
  bend:
    (field, [amount]) =>
    ([x, y, z]) =>
      field([x, y, scaleAdd(sub(square(y), 0.3), from(-0.5, 0.5, amount), z)]),
  taper:
    (field, [amount]) =>
    ([x, y, z]) => {
      const by = scaleAdd(y, from(-0.4, 0.4, amount), 1.1)
      return field([mul(x, by), y, mul(z, by)])
    },
  melt:
    (field, [amount, size], seed) =>
    (at) =>
      field(
        mapTriple(at, (part, axis) =>
          scaleAdd(
            noiseInSpace(scaled(at, from(0.8, 1.8, size)), seed + 3 * axis),
            from(0.06, 0.26, amount),
            part,
          ),
        ),
      ),
  lumps:
    (field, [amount, size], seed) =>
    (at) =>
      scaleAdd(noiseInSpace(scaled(at, from(1.2, 3, size)), seed), from(0.1, 0.32, amount), field(at)),
  folds:
    (field, [amount, size], seed) =>
    (at) => {
      const crease = sqrt(add(square(noiseInSpace(scaled(at, from(1.8, 3.6, size)), seed)), 0.008))
      return scaleAdd(sub(crease, 0.22), from(0.2, 0.45, amount), field(at))
    },
  flutes:
    (field, [number, depth, slant]) =>
    ([x, y, z]) => {
      const wave = cosTurns(scaleAdd(angleOf(z, x), count(5, 16, number), mul(y, from(-2.5, 2.5, slant))))
      return scaleAdd(mul(wave, length(x, z)), from(0.05, 0.16, depth), field([x, y, z]))
    },
  bands:
    (field, [number, depth]) =>
    (at) =>
      scaleAdd(cosTurns(mul(at[1], from(2, 5, number))), from(0.025, 0.06, depth), field(at)),
  knobs:
    (field, [size, height], seed) =>
    (at) => {
      const [nearest] = nearestInSpace(...scaled(at, from(2.5, 4.5, size)), seed)
      return scaleAdd(sub(nearest, 0.5), from(0.15, 0.4, height), field(at))
    },
  pits:
    (field, [size, depth], seed) =>
    (at) => {
      const [first, second] = nearestInSpace(...scaled(at, from(2, 3.6, size)), seed)
      return scaleAdd(
        sub(sqrt(add(square(sub(second, first)), 0.01)), 0.2),
        from(0.25, 0.55, depth),
        field(at),
      )
    },
  hollow:
    (field, [thick, opening]) =>
    (at) =>
      smoothMax(
        sub(abs(add(field(at), 0.04)), from(0.042, 0.07, thick)),
        sub(at[1], from(0.25, 0.75, opening)),
        0.06,
      ),
  lace:
    (field, [size, thick], seed) =>
    (at) => {
      const cells = from(2, 3.4, size)
      const [first, second] = nearestInSpace(...scaled(at, cells), seed)
      return sub(
        length(add(field(at), 0.03), div(sub(second, first), 1.7 * cells)),
        from(0.045, 0.072, thick),
      )
    },
  cage:
    (field, [number, slant, thick]) =>
    ([x, y, z]) => {
      const bars = count(5, 11, number)
      const gap = (hand: number): Scalar =>
        mul(
          sinTurns(scaleAdd(angleOf(z, x), bars / 2, mul(y, hand * from(0.3, 1, slant)))),
          length(x, z),
          1.8 / bars,
        )
      const depth = add(field([x, y, z]), 0.03)
      return sub(smoothMin(length(depth, gap(1)), length(depth, gap(-1)), 0.07), from(0.035, 0.06, thick))
    },
  gyroid:
    (field, [size, thick]) =>
    (at) => {
      const waves = from(0.9, 1.5, size)
      const [x, y, z] = scaled(at, waves)
      const sheet = add(
        mul(sinTurns(x), cosTurns(y)),
        mul(sinTurns(y), cosTurns(z)),
        mul(sinTurns(z), cosTurns(x)),
      )
      return smoothMax(field(at), sub(div(abs(sheet), 9 * waves), from(0.036, 0.06, thick)), 0.05)
    },
  tunnels:
    (field, [size, width], seed) =>
    (at) => {
      const [a, b] = [0, 3].map((offset) => noiseInSpace(scaled(at, from(1, 1.8, size)), seed + offset))
      return smoothMax(field(at), mul(sub(from(0.16, 0.3, width), length(a, b)), 0.5), 0.1)
    },
} satisfies Record<string, Step>

/** Folds space before the field sees it. `order` counts the mirrored wedges around the upright axis. */
export const symmetries = {
  none: (at: Triple): Triple => at,
  mirror: ([x, y, z]: Triple): Triple => [sqrt(add(square(x), 0.001)), y, z],
  radial: ([x, y, z]: Triple, order: number): Triple => {
    const [across, out] = wedge(x, z, order)
    return [across, y, out]
  },
  octant: (at: Triple): Triple => mapTriple(at, (part) => sqrt(add(square(part), 0.001))),
}
