// Evolves hidden layers. Each child competes only with its own parent, in a Boltzmann trial (Mahfoud and Goldberg,
// 1995), so the population keeps many plausible explanations of the evidence and does not collapse onto one.
import type { Random } from '../../evolution/random.ts'
import type { Classroom } from './classroom.ts'
import { MOST_UNITS, newUnit, reweighted, rewired, type Unit } from './unit.ts'

export interface Network {
  units: readonly Unit[]
  /** In nats. */
  fitness: number
}

/** In nats. Among hundreds of inputs some always fit by luck, so each link must pay for itself. */
const LINK_COST = 2.5

export class Population {
  private readonly random: Random
  private readonly classroom: Classroom
  private readonly trust: number
  /** Inputs to draw from, with the promising ones repeated. */
  private readonly tickets: number[]
  networks: Network[]

  /** `trust`, up to 1, discounts the likelihood where it overstates what the evidence can tell. */
  constructor(random: Random, classroom: Classroom, trust: number, founders: (readonly Unit[])[]) {
    this.random = random
    this.classroom = classroom
    this.trust = trust
    this.tickets = classroom
      .promise()
      .flatMap((errors, input) => new Array<number>(1 + Math.round(Math.min(errors, 6) ** 2 / 2)).fill(input))
    this.networks = founders.map((units) => this.judged(units))
  }

  private judged(units: readonly Unit[]): Network {
    const links = units.reduce((sum, { inputs }) => sum + inputs.length, 0)
    return { units, fitness: this.trust * this.classroom.fit(units).likelihood - LINK_COST * links }
  }

  private varied(units: readonly Unit[]): readonly Unit[] {
    const { random } = this
    const anyInput = (): number => random.pick(this.tickets)
    const at = random.whole(0, units.length - 1)
    const gaining = (unit: Unit): Unit[] =>
      units.length < MOST_UNITS ? [...units, unit] : units.with(at, unit)
    if (units.length === 0 && random.chance(0.8)) return [newUnit(random, anyInput)]
    const foreign = random.pick(this.networks).units.filter((unit) => !units.includes(unit))
    const some = Math.min(1, units.length)
    return random.either<readonly Unit[]>(
      [3, () => gaining(newUnit(random, anyInput))],
      [foreign.length ? 0.5 : 0, () => gaining(random.pick(foreign))],
      [4 * some, () => units.with(at, reweighted(random, units[at]))],
      [1.5 * some, () => units.with(at, rewired(random, units[at], anyInput()))],
      [0.5 * some, () => units.with(at, rewired(random, units[at], random.pick(units[at].inputs)))],
      [some, () => units.toSpliced(at, 1)],
    )
  }

  get best(): Network {
    return this.networks.reduce((a, b) => (b.fitness > a.fitness ? b : a))
  }

  breed(generations: number): void {
    for (let generation = 0; generation < generations; generation++) {
      this.networks = this.networks.map((parent) => {
        const child = this.judged(this.varied(parent.units))
        return this.random.chance(Math.exp(child.fitness - parent.fitness)) ? child : parent
      })
    }
  }

  /** Lets the direct links settle around the best network, which changes every fitness. */
  settle(rounds: number): void {
    const { units } = this.best
    for (let round = 0; round < rounds; round++) this.classroom.attend(units)
    this.networks = this.networks.map((network) => this.judged(network.units))
  }
}
