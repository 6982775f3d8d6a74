// Grows random expressions in which each part suits its role.
import type { Random } from '../../evolution/random.ts'
import { nudge, tidy } from '../../evolution/variation.ts'
import { isColour, type Call, type Expression } from '../../field/expression.ts'
import type { Definition, Parameter, Role } from '../../field/vocabulary/definition.ts'
import { families, vocabulary } from '../../field/vocabulary/index.ts'
import { roleOf } from './tree.ts'

/** Names with their odds. */
export type Odds = Record<string, number>

const BASES: Odds = {
  noise: 6,
  ridges: 2.5,
  cells: 1.6,
  cracks: 1,
  crystal: 1,
  plate: 1,
  honeycomb: 0.4,
  truchet: 0.8,
  quilt: 0.4,
  shards: 0.4,
  julia: 0.6,
  'orbit-trap': 1,
  filigree: 0.8,
  brocade: 0.8,
  radius: 0.6,
  slope: 0.8,
  rays: 0.5,
  strata: 0.3,
  ifs: 0.3,
}
export const OUTLINES: Odds = { circle: 3, box: 1.5, polygon: 1.2, star: 0.7, flower: 1.5 }

const BENDS: Odds = {
  marble: 5,
  swirl: 2,
  ripple: 1.5,
  move: 2,
  turn: 1.5,
  zoom: 2,
  stretch: 1.5,
  displace: 1,
  lens: 0.8,
  mobius: 0.7,
  inversion: 0.5,
  power: 0.6,
  mirror: 1,
  mandala: 1.5,
  polar: 0.6,
  spiral: 0.8,
  tiles: 0.6,
  wallpaper: 0.6,
  fold: 0.7,
  hyperbolic: 0.3,
  mosaic: 0.4,
  'warp-by-grad': 0.6,
}

/** Functions that can be wrapped round each role and leave it in that role. */
const WRAPPERS: Record<Exclude<Role, 'any'>, Odds> = {
  field: {
    ...BENDS,
    dissolve: 7,
    stripes: 2.5,
    scales: 2,
    steps: 1,
    threshold: 0.7,
    contours: 0.6,
    engrave: 0.4,
    dots: 0.3,
    min: 1.5,
    max: 1.5,
    '*': 1,
    invert: 0.5,
    mod: 0.4,
    round: 0.4,
    xor: 0.3,
    'grad-direction': 0.5,
    'color-grad': 0.3,
  },
  shape: {
    marble: 3,
    move: 2,
    turn: 1,
    stretch: 1,
    ripple: 1,
    swirl: 1,
    ring: 1.5,
    scatter: 0.7,
    unite: 3,
    cut: 2,
    outline: 1.5,
  },
  picture: { ...BENDS, relief: 7, layer: 7, cutout: 3, shade: 2.5, brush: 2, grain: 0.5 },
}

const SIMS = [...families.arithmetic, ...families.sims]

export class Grower {
  readonly random: Random

  constructor(random: Random) {
    this.random = random
  }

  choose(odds: Odds): string {
    return this.random.pickBy(Object.keys(odds), (name) => odds[name])
  }

  number(low: number, high: number): number {
    return tidy(this.random.between(low, high))
  }

  size(low: number, high: number): number {
    return tidy(this.random.scale(low, high))
  }

  argument(parameter: Parameter): Expression {
    switch (parameter.kind) {
      case 'amount':
        return this.number(parameter.low, parameter.high)
      case 'scale':
        return this.size(parameter.low, parameter.high)
      case 'whole':
      case 'seed':
        // Zero turns or cycles would do nothing.
        return this.random.whole(parameter.low, parameter.high) || parameter.high
      case 'colour':
        return { rgb: [this.number(0, 1), this.number(0, 1), this.number(0, 1)] }
      case 'coordinate':
        return this.random.pick(['x', 'y'] as const)
      default:
        return this.simple(parameter.kind)
    }
  }

  /** A call with the given leading arguments. The rest, and any left undefined, are drawn by chance. */
  call(name: string | Odds, ...given: (Expression | undefined)[]): Call {
    const definition = vocabulary.get(typeof name === 'string' ? name : this.choose(name))!
    return [
      definition.name,
      ...definition.parameters.map((parameter, at) => given[at] ?? this.argument(parameter)),
    ]
  }

  simple(role: Role): Expression {
    if (role === 'shape') return this.call('move', this.call(OUTLINES))
    const base = this.call(BASES)
    return role === 'picture' ? this.call('tone', base) : base
  }

  /** Sims' random expression: any of his functions over variables, numbers and colours. */
  wild(depth: number): Expression {
    const { random } = this
    if (depth === 0) {
      return random.either<Expression>(
        [5, () => random.pick(['x', 'y'] as const)],
        [2, () => this.number(-1, 1)],
        [1.5, () => this.argument({ name: 'colour', kind: 'colour' })],
        [2, () => this.call({ 'bw-noise': 1, 'color-noise': 1, radius: 1 })],
      )
    }
    return this.wildCall(random.pickBy(SIMS, rarity), undefined, depth)
  }

  private wildCall({ name, parameters }: Definition, subject: Expression | undefined, depth: number): Call {
    const open = parameters.flatMap(({ kind }, at) =>
      ['field', 'any', 'coordinate'].includes(kind) ? [at] : [],
    )
    const place = this.random.pick(open)
    const args = parameters.map((_, at) => {
      if (!open.includes(at)) return undefined
      return at === place && subject !== undefined ? subject : this.wild(this.random.whole(0, depth - 1))
    })
    return this.call(name, ...args)
  }

  /** Makes an expression the argument of a new function. `raw` keeps to Sims' own functions. */
  wrap(subject: Expression, raw: boolean, role = roleOf(subject)): Call {
    if (raw) {
      const takers = SIMS.filter(({ parameters }) =>
        parameters.some(({ kind }) => kind === 'field' || kind === 'any'),
      )
      return this.wildCall(this.random.pickBy(takers, rarity), subject, 1)
    }
    const name = this.choose(WRAPPERS[role])
    if (name === 'dissolve') return this.call(name, subject, undefined, this.number(0.15, 0.5))
    if (name === 'layer') return this.call(name, subject, undefined, this.mask())
    if (name === 'mod' || name === 'round') return this.call(name, subject, this.size(0.15, 0.6))
    return this.call(name, subject)
  }

  /** A field that is mostly 0, to lay something over part of a picture. */
  mask(): Expression {
    return this.random.either(
      [2, () => this.call('threshold', undefined, this.number(0.55, 0.75))],
      [2, () => this.call('contours', this.call('noise', this.size(0.4, 1.2), this.number(1, 2)))],
      [2, () => this.call('fill')],
      [1, () => this.call('glow')],
      [0.6, () => this.call('dots', this.call('noise', this.size(0.4, 0.9), 1))],
    )
  }

  /** A setting moved a little, or nothing if it is not a constant. */
  nudged(value: Expression, parameter: Parameter, strength: number): Expression | undefined {
    const { random } = this
    const spread = 0.04 + 0.3 * strength
    if (isColour(value)) {
      const [r, g, b] = value.rgb.map((part) => tidy(part + random.normal(spread)))
      return { rgb: [r, g, b] }
    }
    if (typeof value !== 'number') return undefined
    if (!('low' in parameter)) return tidy(value + random.normal(spread * Math.max(0.5, Math.abs(value))))
    const { kind, low, high } = parameter
    if (kind === 'seed') return this.argument(parameter)
    if (kind === 'whole') return Math.round(nudge(random, value + random.sign(), strength, low, high))
    // A value from outside the usual range is free to stay there.
    if (kind === 'amount')
      return nudge(
        random,
        value,
        spread * (high - low),
        Math.min(low, value * 1.3),
        Math.max(high, value * 1.3),
      )
    const moved = value * Math.exp(random.normal(2 * spread))
    return Math.abs(moved) > Math.max(2 * high, Math.abs(value)) ? tidy(value * 0.8) : tidy(moved)
  }
}

/** Blurs multiply the cost of all beneath them, and the fractals bring sixteen numbers each. */
const rarity = ({ name, parameters }: Definition): number =>
  /blur|band-pass/.test(name) || parameters.length > 10 ? 0.2 : 1
