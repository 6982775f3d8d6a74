// Emits a routine as a WebAssembly SIMD kernel: a loop over a block of samples.
//
// `run(at, bytes)` finds its operands' addresses in the tape after `at`, and returns where the next
// call begins. Inputs marked uniform hold one value for the whole block, and whatever depends on them
// alone is worked out before the loop.
import { isConstant, resultCount, type Routine, type Scalar, type Step } from '../graph.ts'
import { bitsOf, primitives, type Kind, type PrimitiveName } from '../primitives.ts'
import * as wasm from './binary.ts'
import { get, i32, set, simd, type Code } from './binary.ts'

/** Vectors in flight per turn of a kernel's loop. One alone would wait on its own latency. */
const WAYS = 4
export const STRIDE_BYTES = 16 * WAYS

/** Where memory says how to reach the photographs: their address, and the last valid index. */
export const TEXELS_ADDRESS = 0
export const TEXELS_LAST = 4

const LESS = simd(0x43)
const SELECT = simd(0x52)
const ANY_TRUE = simd(0x53)

type Emit = (operands: Code[], step: Step) => Code
const opcode =
  (code: number): Emit =>
  (operands) => [...operands.flat(), ...simd(code)]
const swapped =
  (code: number): Emit =>
  ([a, b]) => [...b, ...a, ...simd(code)]
const shift =
  (code: number): Emit =>
  ([a], { args }) => [...a, ...i32(args[1] as number), ...simd(code)]

const gather: Emit = ([index]) => {
  const fromHeader = (address: number): Code => [...i32(0), ...wasm.loadI32(address), ...simd(0x11)]
  const inRange = [...index, ...fromHeader(TEXELS_LAST), ...simd(0xb7)]
  const addresses = [...inRange, ...i32(2), ...simd(0xab), ...fromHeader(TEXELS_ADDRESS), ...simd(0xae)]
  const fill = (lane: number): Code => [addresses, simd(0x1b), lane, wasm.loadI32(0), simd(0x1c), lane].flat()
  return [...index, ...[0, 1, 2, 3].flatMap(fill)]
}

const instructions: Record<PrimitiveName, Emit> = {
  add: opcode(0xe4),
  sub: opcode(0xe5),
  mul: opcode(0xe6),
  div: opcode(0xe7),
  min: swapped(0xea),
  max: swapped(0xeb),
  abs: opcode(0xe0),
  sqrt: opcode(0xe3),
  floor: opcode(0x68),
  round: opcode(0x6a),
  ifLess: ([a, b, then, otherwise]) => [...then, ...otherwise, ...a, ...b, ...LESS, ...SELECT],
  bits: ([a]) => a,
  fromBits: ([a]) => a,
  toFloat: opcode(0xfa),
  addInt: opcode(0xae),
  mulInt: opcode(0xb5),
  and: opcode(0x4e),
  or: opcode(0x50),
  xor: opcode(0x51),
  shiftLeft: shift(0xab),
  shiftRight: shift(0xad),
  texel: gather,
}

const [AT, BYTES, OFFSET, TURN, FIRST_ADDRESS] = [0, 1, 2, 3, 4]

class KernelWriter {
  readonly before: Code = []
  readonly body: Code = []
  private nextLocal: number
  /** For each reference, one local if it is uniform and otherwise one for each way. */
  private readonly locals = new Map<number, number[]>()
  private readonly constants = new Map<number, number>()

  constructor(firstLocal: number) {
    this.nextLocal = firstLocal
  }

  get localCount(): number {
    return this.nextLocal
  }

  fresh(count: number): number[] {
    return Array.from({ length: count }, () => this.nextLocal++)
  }

  define(id: number, varies: boolean): number[] {
    const locals = this.fresh(varies ? WAYS : 1)
    this.locals.set(id, locals)
    return locals
  }

  read(value: Scalar, way: number, kind: Kind = 'float'): Code {
    if (!isConstant(value)) {
      const locals = this.locals.get(value.id)!
      return get(locals[way % locals.length])
    }
    const bits = kind === 'int' ? value : bitsOf(value)
    if (!this.constants.has(bits)) {
      this.constants.set(bits, this.nextLocal)
      this.before.push(...wasm.splatConstant(bits), ...set(this.nextLocal++))
    }
    return get(this.constants.get(bits)!)
  }

  step(step: Step): void {
    const op = step.op as PrimitiveName
    const varies = step.args.some((arg) => !isConstant(arg) && this.locals.get(arg.id)!.length > 1)
    this.define(step.results[0].id, varies).forEach((local, way) => {
      const operands = step.args.map((arg, at) => this.read(arg, way, primitives[op].takes[at]))
      const target = varies ? this.body : this.before
      target.push(...instructions[op](operands, step), ...set(local))
    })
  }

  /** Ends a turn of a loop: lanes that go on take their next values, and the loop stops when none does. */
  endTurn(routine: Routine, state: number[][]): void {
    const going = this.fresh(WAYS)
    going.forEach((mask, way) => {
      this.body.push(...this.read(0, way), ...this.read(routine.outputs.at(-1)!, way), ...LESS, ...set(mask))
      // Every next value waits on the stack, since one may be another's present value.
      state.forEach((locals, at) => {
        this.body.push(...this.read(routine.outputs[at], way), ...get(locals[way]), ...get(mask), ...SELECT)
      })
      for (const locals of state.toReversed()) this.body.push(...set(locals[way]))
    })
    this.body.push(...going.flatMap((mask, way) => [...get(mask), ...(way ? simd(0x50) : [])]), ...ANY_TRUE)
    this.body.push(
      ...countUp(TURN, 1, i32(routine.repeats!)),
      ...wasm.I32_AND,
      ...wasm.REPEAT_IF,
      ...wasm.END,
    )
  }
}

const countUp = (local: number, by: number, limit: Code): Code =>
  [get(local), i32(by), wasm.I32_ADD, wasm.tee(local), limit, wasm.I32_BELOW].flat()

export function emitKernel(routine: Routine, uniform: readonly boolean[]): WebAssembly.Module {
  const results = resultCount(routine)
  const operands = routine.inputs + results
  const writer = new KernelWriter(FIRST_ADDRESS + operands)
  const { before, body } = writer
  const address = (operand: number): Code => [
    ...get(FIRST_ADDRESS + operand),
    ...get(OFFSET),
    ...wasm.I32_ADD,
  ]

  for (let operand = 0; operand < operands; operand++) {
    before.push(...get(AT), ...wasm.loadI32(4 + 4 * operand), ...set(FIRST_ADDRESS + operand))
  }
  const inputs = uniform.map((isUniform, id) => {
    const varies = !isUniform || (routine.repeats !== undefined && id < results)
    const locals = writer.define(id, varies)
    locals.forEach((local, way) => {
      const load = isUniform
        ? [...get(FIRST_ADDRESS + id), ...wasm.loadVector(0)]
        : [...address(id), ...wasm.loadVector(16 * way)]
      const target = varies ? body : before
      target.push(...load, ...set(local))
    })
    return locals
  })

  if (routine.repeats) body.push(...i32(0), ...set(TURN), ...wasm.LOOP)
  for (const step of routine.steps) writer.step(step)
  if (routine.repeats) writer.endTurn(routine, inputs.slice(0, results))

  for (let result = 0; result < results; result++) {
    const value = routine.repeats ? { id: result } : routine.outputs[result]
    for (let way = 0; way < WAYS; way++) {
      body.push(
        ...address(routine.inputs + result),
        ...writer.read(value, way),
        ...wasm.storeVector(16 * way),
      )
    }
  }
  const code = before.concat(
    wasm.LOOP,
    body,
    countUp(OFFSET, STRIDE_BYTES, get(BYTES)),
    wasm.REPEAT_IF,
    wasm.END,
    get(AT),
    i32(4 + 4 * operands),
    wasm.I32_ADD,
  )
  return wasm.assemble(operands + 2, writer.localCount - FIRST_ADDRESS - operands, code)
}

/** Plays a tape: calls each kernel that it names, until a zero. */
export function emitPlayer(): WebAssembly.Module {
  const kernelAt = [...get(AT), ...wasm.loadI32(0)]
  const call = [get(AT), get(BYTES), kernelAt, wasm.CALL_FROM_TABLE, set(AT)].flat()
  return wasm.assemble(0, 0, [wasm.LOOP, call, kernelAt, wasm.REPEAT_IF, wasm.END, get(AT)].flat())
}
