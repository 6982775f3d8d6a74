// Learning within a lifetime. A network's output is a weighted sum of its hidden units and, directly, of every
// input. Those weights are a Bayesian ridge regression, solved exactly, and its marginal likelihood says how well
// the network would predict works that it has not seen. All networks have the same direct links, so that part is
// factored once, and each costs only a solve the size of its hidden layer.
import { sum } from '../../evolution/statistics.ts'
import {
  addTo,
  backward,
  dot,
  factor,
  forward,
  inverseDiagonal,
  productsOf,
  type Triangle,
} from './algebra.ts'
import { contrasted, targetsOf, type Lesson } from './evidence.ts'
import { inputCount, sense, type Senses } from './senses.ts'
import { fire, type Unit } from './unit.ts'

/** Prior variances, as multiples of the noise's: of all the direct links together, and of one unit's weight. */
const DIRECT_VARIANCE = 1
const UNIT_VARIANCE = 0.15
/** The say that a work's unusualness starts with, beside 1 for its features. */
const UNUSUAL_SHARE = 0.2
/** How many well-determined weights it takes to outvote the prior, for all the links and for one family. */
const [OVERALL_DOUBT, FAMILY_DOUBT] = [10, 5]
/** Keeps the ridge far above rounding error when the evidence has no noise at all. */
const MOST_VARIANCE = 1000

/** A value for each work, and the part of it that the direct links can explain. */
interface Signal {
  values: Float64Array
  direct: Float64Array
}

const unexplained = (a: Signal, b: Signal): number => dot(a.values, b.values) - dot(a.direct, b.direct)

export interface Fit {
  /** The log of the marginal likelihood, up to a constant. */
  likelihood: number
  /** The standard deviation of what is left unexplained. */
  noise: number
  outputs: Float64Array
}

/**
 * Each input's share of the prior. A feature that moves with many others shows something broad about a work,
 * which a person is likelier to notice than one measure's quirk, so it starts with more say.
 */
function sharesOf(products: Triangle, features: number): number[] {
  const norms = products.map((row, at) => Math.sqrt(row[at]) || 1)
  const support = norms.slice(0, features).map(() => 1)
  for (let a = 0; a < features; a++) {
    for (let b = 0; b < a; b++) {
      const likeness = Math.abs(products[a][b]) / (norms[a] * norms[b])
      support[a] += likeness
      support[b] += likeness
    }
  }
  const total = sum(support)
  return norms.map((_, at) =>
    at < features ? support[at] / total : UNUSUAL_SHARE / (norms.length - features),
  )
}

export class Classroom {
  private readonly lessons: readonly Lesson[]
  private readonly sensed: Float64Array[]
  private readonly columns: Float64Array[]
  private readonly products: Triangle
  private readonly targets: Float64Array
  /** The number of independent comparisons. */
  private readonly freedom: number
  private readonly familyOf: number[]
  private readonly shares: number[]
  /** For each family; an input's prior variance is this times its share. */
  private variances: number[]
  private lower!: Triangle
  private goal!: Signal
  private signals = new WeakMap<Unit, Signal>()

  constructor(lessons: readonly Lesson[], senses: Senses) {
    const count = inputCount(senses)
    const families = [...senses.families, senses.families.length]
    this.lessons = lessons
    this.sensed = lessons.flatMap(({ rows }) =>
      rows.map((row) => sense(senses, row, new Float64Array(count))),
    )
    this.columns = Array.from({ length: count }, (_, input) => this.column((sensed) => sensed[input]))
    this.products = productsOf(this.columns, dot)
    this.targets = targetsOf(lessons)
    this.freedom = sum(lessons.map(({ rows, weight }) => weight * (rows.length - 1)))
    this.familyOf = families.flatMap((length, family) => new Array<number>(length).fill(family))
    this.shares = sharesOf(this.products, senses.centres.length)
    this.variances = families.map(() => DIRECT_VARIANCE)
    this.refactor()
  }

  private column(value: (sensed: Float64Array) => number): Float64Array {
    const values = new Float64Array(this.sensed.length)
    for (let work = 0; work < values.length; work++) values[work] = value(this.sensed[work])
    return contrasted(values, this.lessons)
  }

  private signal(values: Float64Array): Signal {
    const overlaps = new Float64Array(this.columns.length)
    for (let input = 0; input < overlaps.length; input++) overlaps[input] = dot(this.columns[input], values)
    return { values, direct: forward(this.lower, overlaps) }
  }

  private signalOf(unit: Unit): Signal {
    if (!this.signals.has(unit))
      this.signals.set(unit, this.signal(this.column((sensed) => fire(unit, sensed))))
    return this.signals.get(unit)!
  }

  private refactor(): void {
    this.lower = factor(
      this.products,
      (input) => 1 / (this.variances[this.familyOf[input]] * this.shares[input]),
    )
    this.goal = this.signal(this.targets)
    this.signals = new WeakMap()
  }

  fit(units: readonly Unit[]): Fit {
    const signals = units.map((unit) => this.signalOf(unit))
    const lower = factor(productsOf(signals, unexplained), () => 1 / UNIT_VARIANCE)
    const gained = forward(lower, new Float64Array(signals.map((signal) => unexplained(signal, this.goal))))
    const left = Math.max(1e-9, unexplained(this.goal, this.goal) - dot(gained, gained))
    const flexibility = sum(lower.map((row, at) => Math.log(row[at] * Math.sqrt(UNIT_VARIANCE))))
    return {
      likelihood: (-this.freedom / 2) * Math.log(left) - flexibility,
      noise: Math.sqrt(left / this.freedom),
      outputs: backward(lower, gained),
    }
  }

  /** The weights of the direct links. Given standard normal draws, they are instead a sample of what is plausible. */
  directWeights(units: readonly Unit[], draws?: Float64Array): Float64Array {
    const { outputs, noise } = this.fit(units)
    const left = this.goal.direct.slice()
    units.forEach((unit, at) => addTo(left, this.signalOf(unit).direct, -outputs[at]))
    return backward(this.lower, draws ? addTo(left, draws, noise) : left)
  }

  /** The network's contrasted score for each work. */
  predictions(units: readonly Unit[]): Float64Array {
    const scores = new Float64Array(this.targets.length)
    this.directWeights(units).forEach((weight, input) => addTo(scores, this.columns[input], weight))
    this.fit(units).outputs.forEach((weight, at) => addTo(scores, this.signalOf(units[at]).values, weight))
    return scores
  }

  /** For each input, how closely it follows the targets by itself, in standard errors. */
  promise(): number[] {
    const scale = Math.sqrt(this.freedom / dot(this.targets, this.targets))
    return this.columns.map(
      (column, input) =>
        (scale * Math.abs(dot(column, this.targets))) / Math.sqrt(this.products[input][input] + 1e-9),
    )
  }

  /** Gives more say to the families of inputs that earn it beside these units: one of MacKay's (1992) updates. */
  attend(units: readonly Unit[]): void {
    const { noise } = this.fit(units)
    const weights = this.directWeights(units)
    const [sizes, settled] = [0, 1].map(() => this.variances.map(() => 0))
    inverseDiagonal(this.lower).forEach((doubt, input) => {
      const family = this.familyOf[input]
      sizes[family] += (weights[input] / noise) ** 2 / this.shares[input]
      settled[family] += 1 - doubt / (this.variances[family] * this.shares[input])
    })
    const overall = (sum(sizes) + OVERALL_DOUBT * DIRECT_VARIANCE) / (sum(settled) + OVERALL_DOUBT)
    this.variances = sizes.map((size, family) =>
      Math.min(MOST_VARIANCE, (size + FAMILY_DOUBT * overall) / (settled[family] + FAMILY_DOUBT)),
    )
    this.refactor()
  }
}
