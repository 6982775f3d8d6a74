// Body plans that stand on a stalk and spread upwards.
import type { Random } from '../../evolution/random.ts'
import { tidy } from '../../evolution/variation.ts'
import type { Sprout } from './genome.ts'
import { draw, GOLDEN, horn, ornament, type Plan, sometimes, sprout } from './parts.ts'

export function coral(random: Random): Plan {
  const whorl = random.whole(2, 3)
  const fork = sprout(1, draw(random, 0.06, 0.11), {
    whorl,
    size: draw(random, 0.85, 1.05),
    roll: draw(random, 0, 0.3),
  })
  const twig = sprout(1, draw(random, 0.12, 0.17), {
    from: 0.5,
    to: 0.5,
    around: draw(random, 0, 0.5),
    size: draw(random, 0.5, 0.7),
    roll: draw(random, 0, 0.4),
  })
  const branch = {
    length: draw(random, 0.8, 1.1),
    radius: draw(random, 0.15, 0.23),
    taper: draw(random, 0.74, 0.84),
    bend: draw(random, -0.12, 0.04),
    knob: sometimes(random, 0.25, 1.5),
  }
  const base = sprout(1, draw(random, 0.06, 0.15), { whorl: random.whole(3, 5), size: 1.5 })
  return {
    horns: [
      horn({ length: 0.3, radius: 0.32, taper: 0.8, sprouts: [base] }),
      horn({ ...branch, sprouts: whorl === 2 && random.chance(0.6) ? [fork, twig] : [fork] }),
    ],
    depth: 6,
  }
}

export function pod(random: Random): Plan {
  const [opening, length] = [draw(random, 0.17, 0.25), draw(random, 2.4, 3)]
  const teeth = sprout(3, 0.25, {
    from: 0.15,
    to: 0.9,
    count: random.whole(6, 11),
    paired: true,
    around: draw(random, 0.05, 0.25),
    size: draw(random, 0.14, 0.24),
    swell: 0.6,
  })
  const rib = horn({
    length,
    radius: draw(random, 0.035, 0.06),
    taper: draw(random, 0.6, 1),
    belly: draw(random, 0.5, 2),
    bend: tidy(-opening * draw(random, 1.7, 2.1)),
    twist: sometimes(random, 0.5, draw(random, 0.1, 0.3)),
    knob: sometimes(random, 0.4, 2),
    sprouts: random.chance(0.6) ? [teeth] : [],
  })
  const seeds = sprout(4, 0.4, {
    from: 0.15,
    to: 0.95,
    lastAngle: 0.05,
    count: random.whole(50, 90),
    spiral: GOLDEN,
    size: draw(random, 0.22, 0.36),
    swell: 0.5,
  })
  const stalk = horn({
    length: 0.5,
    radius: 0.1,
    belly: -0.3,
    sprouts: [sprout(1, opening, { whorl: random.whole(6, 12) }), sprout(2, 0, {})],
  })
  return {
    horns: [
      stalk,
      rib,
      horn({ length: tidy(length * 0.45), radius: 0.08, belly: draw(random, 1, 2.5), sprouts: [seeds] }),
      horn({ length: 1.5, radius: 0.16, taper: 0.2, bend: -0.1 }),
      ornament(random),
    ],
    depth: 2,
  }
}

export function anemone(random: Random): Plan {
  const tier = (index: number, angle: number, size: number): Sprout =>
    sprout(index, angle, { whorl: random.whole(7, 13), size, around: draw(random, 0, 0.1) })
  const beads = sprout(2, 0.2, {
    from: 0.15,
    to: 0.8,
    count: random.whole(4, 7),
    size: 0.25,
    around: sometimes(random, 0.5, 0.5),
  })
  const arm = horn({
    length: draw(random, 2.6, 4),
    radius: draw(random, 0.09, 0.15),
    taper: draw(random, 0.1, 0.25),
    bend: random.sign() * draw(random, 0.4, 1.3),
    twist: draw(random, 0, 0.5),
    wave: sometimes(random, 0.5, 0.07),
    ribs: sometimes(random, 0.35, random.whole(10, 16)),
    sprouts: random.chance(0.35) ? [beads] : [],
  })
  const heart = sprout(2, 0.01, {
    lastAngle: 0.12,
    count: random.whole(20, 40),
    spiral: GOLDEN,
    size: draw(random, 0.6, 1),
  })
  const stem = horn({
    length: draw(random, 0.4, 0.9),
    radius: 0.28,
    taper: 0.9,
    belly: draw(random, -0.5, 0.5),
    sprouts: [tier(1, draw(random, 0.2, 0.28), 1), tier(1, draw(random, 0.11, 0.16), 0.8), heart],
  })
  return { horns: [stem, arm, ornament(random)], depth: 2 }
}
