// Runs a graph of (x, y, z) at scattered points, a block at a time, with no copying in or out.
import type { Graph } from '../graph.ts'
import { machine } from './machine.ts'
import { BLOCK, layOut, Rate } from './tape.ts'

export interface Probe {
  /** Write up to BLOCK points here, run, and read the graph's first output from `values`. */
  coordinates: Float32Array[]
  values: Float32Array
  run(count: number): void
}

/** Good until the thread next draws or probes. The graph's output must depend on its inputs. */
export function probe(graph: Graph): Probe {
  const m = machine()
  m.reset()
  const { inputs, outputs, byRate } = layOut(graph, [Rate.sample, Rate.sample, Rate.sample])
  m.play(byRate[Rate.once], 1)
  const block = (address: number): Float32Array => m.floats.subarray(address / 4, address / 4 + BLOCK)
  return {
    coordinates: inputs.map(block),
    values: block(outputs[0].address),
    run: (count) => m.play(byRate[Rate.sample], count),
  }
}
