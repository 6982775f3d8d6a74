// Records ordinary TypeScript as a graph. A builder works on scalars, which are constants or
// references to earlier steps; constants fold at once, repeated steps are shared, unused ones dropped.
//
// A routine is a small graph of primitives (a sine, one octave of noise) that pictures call as one
// step. Emitters compile each routine once, so a new genome costs a list of calls, not a compilation.
import { narrow, primitives, type PrimitiveName } from './primitives.ts'

export interface Reference {
  readonly id: number
}
export type Scalar = number | Reference

export interface Step {
  op: PrimitiveName | Routine
  args: readonly Scalar[]
  results: readonly Reference[]
}

export interface Graph {
  /** The inputs are references 0 to `inputs - 1`. */
  inputs: number
  steps: readonly Step[]
  outputs: readonly Scalar[]
  /** Primitive operations per sample. */
  cost: number
}

export interface Routine extends Graph {
  name: string
  /**
   * Makes the routine a bounded loop. Its last output says whether to go on (above zero); if so the
   * others replace its first inputs. The call yields those inputs as they stand at the end.
   */
  repeats?: number
  readsTexels?: boolean
}

export class TooCostly extends Error {
  constructor() {
    super('it would take too long to draw')
  }
}

interface Recording {
  steps: Step[]
  /** For each hash, the place of the latest step that has it; and for each step, that of the one before. */
  latest: Map<number, number>
  earlier: number[]
  nextId: number
  insideRoutine: boolean
  /** Counts shared and folded steps too, so that no builder runs for long whatever it yields. */
  effortLeft: number
}

const MAX_EFFORT = 150_000
let recording: Recording | undefined

export const isConstant = (value: Scalar): value is number => typeof value === 'number'
export const resultCount = (routine: Routine): number => routine.outputs.length - (routine.repeats ? 1 : 0)

let effortSpent = 0
/** By every trace that this thread has finished. */
export const effortSoFar = (): number => effortSpent

export function spendEffort(): void {
  if (recording && --recording.effortLeft < 0) throw new TooCostly()
}

/** Printing floats into a key would take longer than all the rest of recording. */
function hashOf(op: Step['op'], args: readonly Scalar[]): number {
  let hash = typeof op === 'string' ? op.charCodeAt(0) : op.cost
  for (const arg of args) hash = Math.imul(hash, 92821) + (isConstant(arg) ? (arg * 65537) | 0 : arg.id)
  return hash & 0x3fffffff
}

function record(op: Step['op'], args: readonly Scalar[], count: number): readonly Reference[] {
  const current = recording
  if (!current) throw new Error('Graph steps can only be made inside trace()')
  spendEffort()
  const hash = hashOf(op, args)
  const latest = current.latest.get(hash) ?? -1
  for (let at = latest; at >= 0; at = current.earlier[at]) {
    const step = current.steps[at]
    if (step.op === op && step.args.every((arg, place) => arg === args[place])) return step.results
  }
  // An array that grows from empty takes room for seventeen.
  const results = new Array<Reference>(count)
  for (let at = 0; at < count; at++) results[at] = { id: current.nextId++ }
  current.latest.set(hash, current.steps.length)
  current.earlier.push(latest)
  current.steps.push({ op, args, results })
  return results
}

export function apply(name: PrimitiveName, ...args: Scalar[]): Scalar {
  const { takes, gives, fold } = primitives[name]
  let known = true
  for (let at = 0; at < args.length; at++) {
    const arg = args[at]
    if (isConstant(arg)) args[at] = narrow(arg, takes[at])
    else known = false
  }
  if (!fold || !known) return record(name, args, 1)[0]
  return narrow(fold(args[0] as number, args[1] as number, args[2] as number, args[3] as number), gives)
}

function withoutDeadSteps({ steps, nextId }: Recording, outputs: readonly Scalar[]): Step[] {
  const needed = new Array<boolean>(nextId).fill(false)
  const need = (value: Scalar): unknown => isConstant(value) || (needed[value.id] = true)
  const isNeeded = ({ id }: Reference): boolean => needed[id]
  outputs.forEach(need)
  const live: Step[] = []
  for (const step of steps.toReversed()) {
    if (!step.results.some(isNeeded)) continue
    step.args.forEach(need)
    live.push(step)
  }
  return live.reverse()
}

type Builder = (...inputs: Scalar[]) => readonly Scalar[]

export function trace(inputs: number, build: Builder, insideRoutine = false): Graph {
  const outer = recording
  recording = {
    steps: [],
    latest: new Map(),
    earlier: [],
    nextId: inputs,
    insideRoutine,
    effortLeft: MAX_EFFORT,
  }
  try {
    const outputs = build(...Array.from({ length: inputs }, (_, id) => ({ id })))
    const steps = withoutDeadSteps(recording, outputs)
    const cost = steps.reduce((sum, { op }) => sum + (typeof op === 'string' ? 1 : op.cost), 0)
    return { inputs, steps, outputs, cost }
  } finally {
    effortSpent += MAX_EFFORT - recording.effortLeft
    recording = outer
  }
}

const routineNames = new Set<string>()

/** Emitters cache by name, so two routines may never share one. */
function lazyRoutine(name: string, inputs: number, build: Builder, repeats?: number): () => Routine {
  if (routineNames.has(name)) throw new Error(`Two routines are named ${name}`)
  routineNames.add(name)
  let traced: Routine | undefined
  return () => {
    if (traced) return traced
    const graph = trace(inputs, build, true)
    const readsTexels = graph.steps.some(({ op }) => op === 'texel')
    return (traced = { ...graph, name, repeats, readsTexels, cost: graph.cost * (repeats ?? 1) })
  }
}

/** In place, since each call has its own list of arguments. */
function asFloats<Args extends Scalar[]>(args: Args): Args {
  for (let at = 0; at < args.length; at++) {
    const arg = args[at]
    if (isConstant(arg)) args[at] = Math.fround(arg)
  }
  return args
}

/** Wraps a builder of floats so that pictures call it as one step. Other routines inline it. */
export function routine<Args extends Scalar[], Result extends Scalar | readonly Scalar[]>(
  name: string,
  build: (...args: Args) => Result,
  inputs = build.length,
): (...args: Args) => Result {
  let single = false
  const traced = lazyRoutine(name, inputs, (...args) => {
    const result = build(...(args as Args))
    single = !Array.isArray(result)
    return (single ? [result] : result) as Scalar[]
  })
  return (...given) => {
    const args = asFloats(given)
    if (recording?.insideRoutine) return build(...args)
    const body = traced()
    if (args.every(isConstant) && !body.readsTexels) return build(...(args as Scalar[] as Args))
    const results = record(body, args, body.outputs.length)
    return (single ? results[0] : results) as Result
  }
}

export interface Turn {
  next: readonly Scalar[]
  /** Above zero to take `next` and go round again. */
  goOn?: Scalar
}

/** A bounded loop. `turn` takes the changing values first, then any fixed ones. */
export function loop<Args extends Scalar[]>(
  name: string,
  repeats: number,
  turn: (...args: Args) => Turn,
  inputs = turn.length,
): (...args: Args) => readonly Scalar[] {
  const build: Builder = (...args) => {
    const { next, goOn = 1 } = turn(...(args as Args))
    return [...next, goOn]
  }
  const traced = lazyRoutine(name, inputs, build, repeats)
  return (...args) => {
    if (recording?.insideRoutine) throw new Error(`The loop ${name} cannot be called from a routine`)
    return record(traced(), asFloats(args), resultCount(traced()))
  }
}
