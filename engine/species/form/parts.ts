// The parts that body plans, and the variations that add to a form, are put together from.
import type { Random } from '../../evolution/random.ts'
import { tidy } from '../../evolution/variation.ts'
import type { Genome, Horn, Sprout } from './genome.ts'

/** The golden angle, in turns. Sprouts that spiral by it never line up. */
export const GOLDEN = 0.382

/** A founder before it has its coat. */
export type Plan = Pick<Genome, 'horns'> & Partial<Pick<Genome, 'depth' | 'lean' | 'facing'>>

export const draw = (random: Random, low: number, high: number): number => tidy(random.between(low, high))

export const sometimes = (random: Random, chance: number, value: number): number =>
  random.chance(chance) ? value : 0

export function horn(genes: Partial<Horn>): Horn {
  const plain = { length: 1, radius: 0.1, taper: 1, bend: 0, twist: 0, wave: 0, belly: 0, knob: 0, ribs: 0 }
  return { ...plain, sprouts: [], ...genes }
}

export function sprout(index: number, angle: number, genes: Partial<Sprout>): Sprout {
  const usual = {
    from: 1,
    to: 1,
    around: 0,
    spiral: 0,
    roll: 0,
    size: 1,
    swell: 0,
    count: 1,
    whorl: 1,
    paired: false,
  }
  return { horn: index, firstAngle: angle, lastAngle: angle, ...usual, ...genes }
}

/** A part to go on anything: a thorn, a pin, a curl, a scale or a tendril. */
export function ornament(random: Random): Horn {
  return random.either(
    [
      3,
      () =>
        horn({
          length: draw(random, 1.6, 2.4),
          radius: draw(random, 0.12, 0.2),
          taper: 0.1,
          bend: draw(random, -0.2, 0.2),
        }),
    ],
    [
      2,
      () => horn({ radius: draw(random, 0.07, 0.1), taper: 0.6, belly: -0.3, knob: draw(random, 2.2, 3.6) }),
    ],
    [
      1.5,
      () =>
        horn({
          length: draw(random, 2.4, 3.2),
          radius: draw(random, 0.1, 0.15),
          taper: 0.15,
          bend: random.sign() * draw(random, 0.6, 1),
        }),
    ],
    [
      1.5,
      () =>
        horn({
          length: 1.2,
          radius: draw(random, 0.07, 0.1),
          taper: 0.45,
          belly: draw(random, 1.5, 2.5),
          bend: draw(random, -0.2, -0.05),
        }),
    ],
    [1, () => horn({ length: 2, radius: 0.1, taper: 0.25, wave: draw(random, 0.05, 0.12) })],
  )
}
