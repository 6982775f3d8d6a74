// Body plans of shell and bone.
import type { Random } from '../../evolution/random.ts'
import { tidy } from '../../evolution/variation.ts'
import type { Sprout } from './genome.ts'
import { draw, GOLDEN, horn, ornament, type Plan, sometimes, sprout } from './parts.ts'

export function radiolarian(random: Random): Plan {
  const all = (index: number, count: number, size: number): Sprout =>
    sprout(index, 0.02, { lastAngle: 0.48, count, spiral: GOLDEN, size })
  const crown = sprout(2, draw(random, 0.2, 0.27), {
    from: draw(random, 0.45, 0.7),
    whorl: random.whole(3, 6),
    size: draw(random, 0.5, 0.75),
  })
  const spine = horn({
    length: draw(random, 1.6, 2.2),
    radius: draw(random, 0.07, 0.11),
    taper: 0.2,
    sprouts: random.chance(0.75) ? [{ ...crown, to: crown.from }] : [],
  })
  const core = horn({
    length: 0.01,
    radius: draw(random, 0.3, 0.55),
    sprouts: [
      all(1, random.whole(14, 30), draw(random, 0.7, 1)),
      all(3, random.whole(70, 120), draw(random, 0.2, 0.35)),
    ],
  })
  return {
    horns: [
      core,
      spine,
      horn({ length: 1.5, radius: 0.11, taper: 0.35, bend: draw(random, -0.3, 0.2) }),
      ornament(random),
    ],
    depth: 2,
  }
}

export function shell(random: Random): Plan {
  const coils = draw(random, 2.6, 3.6)
  const rows = Array.from({ length: random.whole(1, 3) }, (_, row) =>
    sprout(1, 0.25, {
      from: 0.01,
      to: 0.8,
      count: random.whole(24, 44),
      around: tidy(0.5 + 0.13 * row),
      size: tidy(draw(random, 0.15, 0.4) / (1 + row)),
    }),
  )
  const lip = sprout(2, 0.27, { from: 0, to: 0, whorl: 16, size: draw(random, 0.15, 0.3) })
  const body = {
    length: tidy(coils * draw(random, 2.7, 3.3)),
    radius: draw(random, 0.17, 0.23),
    taper: draw(random, 0.05, 0.12),
    bend: coils,
    twist: tidy(coils * sometimes(random, 0.6, draw(random, 0.08, 0.16))),
  }
  return {
    horns: [horn({ ...body, sprouts: [...rows, lip] }), ornament(random), ornament(random)],
    depth: 1,
    lean: draw(random, -0.1, 0.1),
    facing: 0.18,
  }
}

/** A long head, with eye sockets, teeth and a pair of horns. */
export function skull(random: Random): Plan {
  const pair = (index: number, at: number, angle: number, genes: Partial<Sprout>): Sprout =>
    sprout(index, angle, { from: at, to: at, paired: true, ...genes })
  const sprouts = [
    pair(1, 0, draw(random, 0.27, 0.36), {
      around: draw(random, 0.25, 0.32),
      roll: draw(random, -0.15, 0.15),
    }),
    pair(2, draw(random, 0.12, 0.18), 0.25, { around: 0.36 }),
    pair(3, 0.45, 0.2, { to: 1, count: random.whole(7, 11), around: 0.22, size: draw(random, 0.3, 0.5) }),
    pair(4, 0.1, 0.1, { around: 0.25, size: 1.1 }),
  ]
  const tines = sprout(3, 0.15, {
    from: 0.2,
    to: 0.8,
    count: random.whole(3, 6),
    around: 0.5,
    size: draw(random, 0.5, 0.9),
  })
  const antler = random.either(
    [
      2,
      () =>
        horn({
          length: draw(random, 5.5, 8),
          radius: draw(random, 0.22, 0.3),
          taper: 0.1,
          bend: draw(random, -1.5, -0.9),
          twist: draw(random, 0.2, 0.5),
          ribs: random.whole(14, 24),
        }),
    ],
    [
      1.5,
      () =>
        horn({
          length: draw(random, 3.2, 4.4),
          radius: 0.15,
          taper: 0.25,
          bend: draw(random, 0.15, 0.35),
          twist: 0.15,
          sprouts: [tines],
        }),
    ],
    [
      1,
      () =>
        horn({
          length: draw(random, 4, 5.5),
          radius: 0.2,
          taper: 0.1,
          bend: draw(random, 0.1, 0.3),
          wave: draw(random, 0.06, 0.14),
          ribs: random.whole(10, 20),
        }),
    ],
  )
  const socket = horn({
    length: 0.02,
    radius: 0.1,
    sprouts: [sprout(3, 0.13, { whorl: 12, size: draw(random, 0.25, 0.35) })],
  })
  const cheek = horn({ length: 1.7, radius: 0.1, taper: 0.5, bend: -0.26 })
  return {
    horns: [
      horn({ length: draw(random, 2, 2.7), radius: 0.6, taper: 0.3, belly: -0.15, bend: 0.04, sprouts }),
      antler,
      socket,
      horn({ length: 1.7, radius: 0.17, taper: 0.15, bend: -0.15 }),
      cheek,
    ],
    depth: 2,
    lean: draw(random, 0.38, 0.44),
  }
}

/** A spine with pairs of ribs, or a cone of scales. */
export function column(random: Random): Plan {
  const along = { from: 0.03, to: 0.97, swell: draw(random, 0.4, 1.2) }
  if (random.chance(0.4)) {
    const scales = sprout(1, 0.33, {
      ...along,
      lastAngle: 0.04,
      count: random.whole(100, 150),
      spiral: GOLDEN,
      size: draw(random, 0.4, 0.6),
    })
    return {
      horns: [
        horn({
          length: draw(random, 1.6, 2.6),
          radius: 0.25,
          taper: 0.6,
          belly: 0.8,
          bend: sometimes(random, 0.3, 0.3),
          sprouts: [scales],
        }),
        ornament(random),
      ],
      depth: 1,
    }
  }
  const ribs = sprout(1, draw(random, 0.17, 0.25), {
    ...along,
    count: random.whole(12, 20),
    paired: true,
    around: 0.25,
    roll: draw(random, -0.3, -0.15),
    size: draw(random, 0.55, 0.8),
  })
  const crest = sprout(2, 0.2, { ...along, count: random.whole(10, 18), around: 0.5, size: 0.35 })
  const spine = horn({
    length: draw(random, 3.5, 5),
    radius: 0.17,
    taper: draw(random, 0.25, 0.5),
    bend: draw(random, -0.1, 0.55),
    twist: sometimes(random, 0.25, 0.7),
    ribs: random.whole(12, 18),
    sprouts: [ribs, crest],
  })
  return {
    horns: [
      spine,
      horn({
        length: draw(random, 2, 2.8),
        radius: draw(random, 0.06, 0.09),
        taper: 0.25,
        belly: draw(random, 0, 0.8),
        bend: draw(random, 0.25, 0.6),
      }),
      ornament(random),
    ],
    depth: 1,
  }
}
