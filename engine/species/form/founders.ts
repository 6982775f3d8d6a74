// Body plans to start from. Every number is drawn by chance, and plans borrow each other's parts.
import type { Random } from '../../evolution/random.ts'
import { tidy } from '../../evolution/variation.ts'
import { createCoat } from '../common/coat.ts'
import type { Genome, Horn, Sprout } from './genome.ts'

const GOLDEN = 0.382

export const horn = (genes: Partial<Horn>): Horn => ({
  ...{
    length: 1,
    radius: 0.1,
    taper: 1,
    bend: 0,
    twist: 0,
    wave: 0,
    belly: 0,
    knob: 0,
    ribs: 0,
    sprouts: [],
  },
  ...genes,
})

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

type Plan = Pick<Genome, 'horns'> & Partial<Pick<Genome, 'depth' | 'lean' | 'facing'>>

export class Planner {
  private readonly random: Random

  constructor(random: Random) {
    this.random = random
  }

  private n(low: number, high: number): number {
    return tidy(this.random.between(low, high))
  }

  private sometimes(chance: number, value: number): number {
    return this.random.chance(chance) ? value : 0
  }

  /** A part to go on anything: a thorn, a pin, a curl, a scale or a tendril. */
  ornament(): Horn {
    return this.random.either(
      [
        3,
        () =>
          horn({ length: this.n(1.6, 2.4), radius: this.n(0.12, 0.2), taper: 0.1, bend: this.n(-0.2, 0.2) }),
      ],
      [2, () => horn({ radius: this.n(0.07, 0.1), taper: 0.6, belly: -0.3, knob: this.n(2.2, 3.6) })],
      [
        1.5,
        () =>
          horn({
            length: this.n(2.4, 3.2),
            radius: this.n(0.1, 0.15),
            taper: 0.15,
            bend: this.random.sign() * this.n(0.6, 1),
          }),
      ],
      [
        1.5,
        () =>
          horn({
            length: 1.2,
            radius: this.n(0.07, 0.1),
            taper: 0.45,
            belly: this.n(1.5, 2.5),
            bend: this.n(-0.2, -0.05),
          }),
      ],
      [1, () => horn({ length: 2, radius: 0.1, taper: 0.25, wave: this.n(0.05, 0.12) })],
    )
  }

  private coral(): Plan {
    const whorl = this.random.whole(2, 3)
    const fork = sprout(1, this.n(0.06, 0.11), { whorl, size: this.n(0.85, 1.05), roll: this.n(0, 0.3) })
    const twig = sprout(1, this.n(0.12, 0.17), {
      from: 0.5,
      to: 0.5,
      around: this.n(0, 0.5),
      size: this.n(0.5, 0.7),
      roll: this.n(0, 0.4),
    })
    const branch = {
      length: this.n(0.8, 1.1),
      radius: this.n(0.15, 0.23),
      taper: this.n(0.74, 0.84),
      bend: this.n(-0.12, 0.04),
      knob: this.sometimes(0.25, 1.5),
    }
    const base = sprout(1, this.n(0.06, 0.15), { whorl: this.random.whole(3, 5), size: 1.5 })
    return {
      horns: [
        horn({ length: 0.3, radius: 0.32, taper: 0.8, sprouts: [base] }),
        horn({ ...branch, sprouts: whorl === 2 && this.random.chance(0.6) ? [fork, twig] : [fork] }),
      ],
      depth: 6,
    }
  }

  private radiolarian(): Plan {
    const { random } = this
    const all = (index: number, count: number, size: number): Sprout =>
      sprout(index, 0.02, { lastAngle: 0.48, count, spiral: GOLDEN, size })
    const crown = sprout(2, this.n(0.2, 0.27), {
      from: this.n(0.45, 0.7),
      whorl: random.whole(3, 6),
      size: this.n(0.5, 0.75),
    })
    const spine = horn({
      length: this.n(1.6, 2.2),
      radius: this.n(0.07, 0.11),
      taper: 0.2,
      sprouts: random.chance(0.75) ? [{ ...crown, to: crown.from }] : [],
    })
    const core = horn({
      length: 0.01,
      radius: this.n(0.3, 0.55),
      sprouts: [
        all(1, random.whole(14, 30), this.n(0.7, 1)),
        all(3, random.whole(70, 120), this.n(0.2, 0.35)),
      ],
    })
    return {
      horns: [
        core,
        spine,
        horn({ length: 1.5, radius: 0.11, taper: 0.35, bend: this.n(-0.3, 0.2) }),
        this.ornament(),
      ],
      depth: 2,
    }
  }

  private shell(): Plan {
    const { random } = this
    const coils = this.n(2.6, 3.6)
    const rows = Array.from({ length: random.whole(1, 3) }, (_, row) =>
      sprout(1, 0.25, {
        from: 0.01,
        to: 0.8,
        count: random.whole(24, 44),
        around: tidy(0.5 + 0.13 * row),
        size: tidy(this.n(0.15, 0.4) / (1 + row)),
      }),
    )
    const lip = sprout(2, 0.27, { from: 0, to: 0, whorl: 16, size: this.n(0.15, 0.3) })
    const body = {
      length: tidy(coils * this.n(2.7, 3.3)),
      radius: this.n(0.17, 0.23),
      taper: this.n(0.05, 0.12),
      bend: coils,
      twist: tidy(coils * this.sometimes(0.6, this.n(0.08, 0.16))),
    }
    return {
      horns: [horn({ ...body, sprouts: [...rows, lip] }), this.ornament(), this.ornament()],
      depth: 1,
      lean: this.n(-0.1, 0.1),
      facing: 0.18,
    }
  }

  private pod(): Plan {
    const { random } = this
    const [opening, length] = [this.n(0.17, 0.25), this.n(2.4, 3)]
    const teeth = sprout(3, 0.25, {
      from: 0.15,
      to: 0.9,
      count: random.whole(6, 11),
      paired: true,
      around: this.n(0.05, 0.25),
      size: this.n(0.14, 0.24),
      swell: 0.6,
    })
    const rib = horn({
      length,
      radius: this.n(0.035, 0.06),
      taper: this.n(0.6, 1),
      belly: this.n(0.5, 2),
      bend: tidy(-opening * this.n(1.7, 2.1)),
      twist: this.sometimes(0.5, this.n(0.1, 0.3)),
      knob: this.sometimes(0.4, 2),
      sprouts: random.chance(0.6) ? [teeth] : [],
    })
    const seeds = sprout(4, 0.4, {
      from: 0.15,
      to: 0.95,
      lastAngle: 0.05,
      count: random.whole(50, 90),
      spiral: GOLDEN,
      size: this.n(0.22, 0.36),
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
        horn({ length: tidy(length * 0.45), radius: 0.08, belly: this.n(1, 2.5), sprouts: [seeds] }),
        horn({ length: 1.5, radius: 0.16, taper: 0.2, bend: -0.1 }),
        this.ornament(),
      ],
      depth: 2,
    }
  }

  /** A long head, with eye sockets, teeth and a pair of horns. */
  private skull(): Plan {
    const { random } = this
    const pair = (index: number, at: number, angle: number, genes: Partial<Sprout>): Sprout =>
      sprout(index, angle, { from: at, to: at, paired: true, ...genes })
    const sprouts = [
      pair(1, 0, this.n(0.27, 0.36), { around: this.n(0.25, 0.32), roll: this.n(-0.15, 0.15) }),
      pair(2, this.n(0.12, 0.18), 0.25, { around: 0.36 }),
      pair(3, 0.45, 0.2, { to: 1, count: random.whole(7, 11), around: 0.22, size: this.n(0.3, 0.5) }),
      pair(4, 0.1, 0.1, { around: 0.25, size: 1.1 }),
    ]
    const tines = sprout(3, 0.15, {
      from: 0.2,
      to: 0.8,
      count: random.whole(3, 6),
      around: 0.5,
      size: this.n(0.5, 0.9),
    })
    const antler = random.either(
      [
        2,
        () =>
          horn({
            length: this.n(5.5, 8),
            radius: this.n(0.22, 0.3),
            taper: 0.1,
            bend: this.n(-1.5, -0.9),
            twist: this.n(0.2, 0.5),
            ribs: random.whole(14, 24),
          }),
      ],
      [
        1.5,
        () =>
          horn({
            length: this.n(3.2, 4.4),
            radius: 0.15,
            taper: 0.25,
            bend: this.n(0.15, 0.35),
            twist: 0.15,
            sprouts: [tines],
          }),
      ],
      [
        1,
        () =>
          horn({
            length: this.n(4, 5.5),
            radius: 0.2,
            taper: 0.1,
            bend: this.n(0.1, 0.3),
            wave: this.n(0.06, 0.14),
            ribs: random.whole(10, 20),
          }),
      ],
    )
    const socket = horn({
      length: 0.02,
      radius: 0.1,
      sprouts: [sprout(3, 0.13, { whorl: 12, size: this.n(0.25, 0.35) })],
    })
    const cheek = horn({ length: 1.7, radius: 0.1, taper: 0.5, bend: -0.26 })
    return {
      horns: [
        horn({ length: this.n(2, 2.7), radius: 0.6, taper: 0.3, belly: -0.15, bend: 0.04, sprouts }),
        antler,
        socket,
        horn({ length: 1.7, radius: 0.17, taper: 0.15, bend: -0.15 }),
        cheek,
      ],
      depth: 2,
      lean: this.n(0.38, 0.44),
    }
  }

  private anemone(): Plan {
    const { random } = this
    const tier = (index: number, angle: number, size: number): Sprout =>
      sprout(index, angle, { whorl: random.whole(7, 13), size, around: this.n(0, 0.1) })
    const beads = sprout(2, 0.2, {
      from: 0.15,
      to: 0.8,
      count: random.whole(4, 7),
      size: 0.25,
      around: this.sometimes(0.5, 0.5),
    })
    const arm = horn({
      length: this.n(2.6, 4),
      radius: this.n(0.09, 0.15),
      taper: this.n(0.1, 0.25),
      bend: random.sign() * this.n(0.4, 1.3),
      twist: this.n(0, 0.5),
      wave: this.sometimes(0.5, 0.07),
      ribs: this.sometimes(0.35, random.whole(10, 16)),
      sprouts: random.chance(0.35) ? [beads] : [],
    })
    const heart = sprout(2, 0.01, {
      lastAngle: 0.12,
      count: random.whole(20, 40),
      spiral: GOLDEN,
      size: this.n(0.6, 1),
    })
    const stem = horn({
      length: this.n(0.4, 0.9),
      radius: 0.28,
      taper: 0.9,
      belly: this.n(-0.5, 0.5),
      sprouts: [tier(1, this.n(0.2, 0.28), 1), tier(1, this.n(0.11, 0.16), 0.8), heart],
    })
    return { horns: [stem, arm, this.ornament()], depth: 2 }
  }

  /** A spine with pairs of ribs, or a cone of scales. */
  private column(): Plan {
    const { random } = this
    const along = { from: 0.03, to: 0.97, swell: this.n(0.4, 1.2) }
    if (random.chance(0.4)) {
      const scales = sprout(1, 0.33, {
        ...along,
        lastAngle: 0.04,
        count: random.whole(100, 150),
        spiral: GOLDEN,
        size: this.n(0.4, 0.6),
      })
      return {
        horns: [
          horn({
            length: this.n(1.6, 2.6),
            radius: 0.25,
            taper: 0.6,
            belly: 0.8,
            bend: this.sometimes(0.3, 0.3),
            sprouts: [scales],
          }),
          this.ornament(),
        ],
        depth: 1,
      }
    }
    const ribs = sprout(1, this.n(0.17, 0.25), {
      ...along,
      count: random.whole(12, 20),
      paired: true,
      around: 0.25,
      roll: this.n(-0.3, -0.15),
      size: this.n(0.55, 0.8),
    })
    const crest = sprout(2, 0.2, { ...along, count: random.whole(10, 18), around: 0.5, size: 0.35 })
    const spine = horn({
      length: this.n(3.5, 5),
      radius: 0.17,
      taper: this.n(0.25, 0.5),
      bend: this.n(-0.1, 0.55),
      twist: this.sometimes(0.25, 0.7),
      ribs: random.whole(12, 18),
      sprouts: [ribs, crest],
    })
    return {
      horns: [
        spine,
        horn({
          length: this.n(2, 2.8),
          radius: this.n(0.06, 0.09),
          taper: 0.25,
          belly: this.n(0, 0.8),
          bend: this.n(0.25, 0.6),
        }),
        this.ornament(),
      ],
      depth: 1,
    }
  }

  founder(): Genome {
    const plan = this.random
      .pick([
        this.coral,
        this.coral,
        this.radiolarian,
        this.shell,
        this.shell,
        this.pod,
        this.skull,
        this.skull,
        this.anemone,
        this.column,
        this.column,
      ])
      .call(this)
    return { depth: 2, lean: 0, facing: 0, ...plan, ...createCoat(this.random) }
  }
}
