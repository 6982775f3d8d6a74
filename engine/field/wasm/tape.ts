// Lays a graph out as tapes of kernel calls, each step hoisted as far as its inputs allow.
import { isConstant, type Graph, type Scalar } from '../graph.ts'
import { STRIDE_BYTES } from './kernel.ts'
import { machine } from './machine.ts'

/** Samples per call: enough to hide the call, few enough that live values stay in the nearest cache. */
export const BLOCK = 512
// The padding keeps blocks from competing for the same cache sets.
const BLOCK_BYTES = BLOCK * 4 + STRIDE_BYTES

/** How often a value changes. The rates are bit sets, so a step's rate is the union of its arguments'. */
export const Rate = { once: 0, column: 1, row: 2, sample: 3 } as const
export type Rate = (typeof Rate)[keyof typeof Rate]

export interface Place {
  address: number
  rate: Rate
}

export interface Tapes {
  inputs: number[]
  outputs: Place[]
  /** The tape to play when the inputs of each rate have changed. */
  byRate: number[]
}

export const isUniform = (rate: Rate): boolean => (rate & Rate.column) === 0
export const reserveBlock = (): number => machine().reserve(BLOCK_BYTES)

export function layOut(graph: Graph, inputRates: readonly Rate[]): Tapes {
  const reserve = (rate: Rate): Place => ({
    rate,
    address: isUniform(rate) ? machine().reserve(STRIDE_BYTES) : reserveBlock(),
  })
  const places: Place[] = inputRates.map(reserve)
  const inputs = places.map(({ address }) => address)

  function placeOf(value: Scalar): Place {
    if (!isConstant(value)) return places[value.id]
    const place = reserve(Rate.once)
    machine().setUniform(place.address, value)
    return place
  }

  const lastUse: number[] = []
  graph.steps.forEach(({ args, results }, at) => {
    for (const value of [...args, ...results]) if (!isConstant(value)) lastUse[value.id] = at
  })
  for (const output of graph.outputs) if (!isConstant(output)) lastUse[output.id] = Infinity

  const calls: number[][] = [[], [], [], []]
  const spare: Place[] = []
  function release(values: readonly Scalar[], at: number): void {
    for (const value of values) {
      if (isConstant(value) || value.id < graph.inputs || lastUse[value.id] !== at) continue
      if (places[value.id].rate === Rate.sample) spare.push(places[value.id])
      lastUse[value.id] = -1
    }
  }

  graph.steps.forEach(({ op, args, results }, at) => {
    const operands = args.map(placeOf)
    const rate = operands.reduce<Rate>((union, operand) => (union | operand.rate) as Rate, Rate.once)
    const uniform = operands.map((operand) => isUniform(operand.rate))
    calls[rate].push(machine().kernel(op, uniform))
    for (const { address } of operands) calls[rate].push(address)
    // A kernel reads before it writes, so a result can take the place of a spent argument.
    release(args, at)
    for (const { id } of results) {
      places[id] = (rate === Rate.sample ? spare.pop() : undefined) ?? reserve(rate)
      calls[rate].push(places[id].address)
    }
    release(results, at)
  })
  return { inputs, outputs: graph.outputs.map(placeOf), byRate: calls.map((tape) => machine().store(tape)) }
}
