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
  const count = 1 + (graph.steps.at(-1)?.results.at(-1)?.id ?? graph.inputs)
  const places = new Array<Place>(count)
  const inputs = inputRates.map((rate, id) => (places[id] = reserve(rate)).address)

  function placeOf(value: Scalar): Place {
    if (!isConstant(value)) return places[value.id]
    const place = reserve(Rate.once)
    machine().setUniform(place.address, value)
    return place
  }

  const holdsOneValue = (value: Scalar): boolean => isConstant(value) || isUniform(places[value.id].rate)

  const lastUse = new Array<number>(count).fill(-1)
  function use(values: readonly Scalar[], at: number): void {
    for (const value of values) if (!isConstant(value)) lastUse[value.id] = at
  }
  graph.steps.forEach(({ args, results }, at) => {
    use(args, at)
    use(results, at)
  })
  use(graph.outputs, graph.steps.length)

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
    let rate: Rate = Rate.once
    for (const arg of args) if (!isConstant(arg)) rate = (rate | places[arg.id].rate) as Rate
    calls[rate].push(machine().kernel(op, args.map(holdsOneValue)))
    for (const arg of args) calls[rate].push(placeOf(arg).address)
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
