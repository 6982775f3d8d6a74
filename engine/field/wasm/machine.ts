// One thread's WebAssembly memory and its compiled kernels.
import { apply, trace, type Routine, type Step } from '../graph.ts'
import { primitives, type PrimitiveName } from '../primitives.ts'
import { emitKernel, emitPlayer, STRIDE_BYTES, TEXELS_ADDRESS, TEXELS_LAST } from './kernel.ts'

type Run = (at: number, bytes: number) => number

const PAGE = 65536
const HEADER_BYTES = 64

function asRoutine(name: PrimitiveName): Routine {
  return { name, ...trace(primitives[name].takes.length, (...args) => [apply(name, ...args)]) }
}

class Machine {
  private readonly memory = new WebAssembly.Memory({ initial: 16 })
  private readonly table = new WebAssembly.Table({ element: 'anyfunc', initial: 1 })
  private readonly kernels = new Map<Step['op'], Map<number, number>>()
  private readonly player = this.instantiate(emitPlayer())
  private texels: Int32Array | undefined
  private floor = HEADER_BYTES
  private top = HEADER_BYTES
  floats = new Float32Array(this.memory.buffer)
  ints = new Int32Array(this.memory.buffer)

  private instantiate(module: WebAssembly.Module): Run {
    const env = { memory: this.memory, table: this.table }
    return new WebAssembly.Instance(module, { env }).exports.run as Run
  }

  /** The table index of an operation's kernel, compiled on first use. */
  kernel(op: Step['op'], uniform: readonly boolean[]): number {
    let variants = this.kernels.get(op)
    if (!variants) this.kernels.set(op, (variants = new Map()))
    let key = 0
    for (const flag of uniform) key = 2 * key + Number(flag)
    let index = variants.get(key)
    if (index === undefined) {
      const module = emitKernel(typeof op === 'string' ? asRoutine(op) : op, uniform)
      variants.set(key, (index = this.table.grow(1, this.instantiate(module))))
    }
    return index
  }

  /** Frees all memory for a new drawing. The photographs are copied in only when they change. */
  reset(texels?: Int32Array): void {
    if (texels && texels !== this.texels) {
      this.top = HEADER_BYTES
      const address = this.reserve(texels.byteLength)
      this.ints.set(texels, address / 4)
      this.ints[TEXELS_ADDRESS / 4] = address
      this.ints[TEXELS_LAST / 4] = texels.length - 1
      this.texels = texels
      this.floor = this.top
    }
    this.top = this.floor
  }

  reserve(bytes: number): number {
    const address = this.top
    this.top += Math.ceil(bytes / STRIDE_BYTES) * STRIDE_BYTES
    if (this.top > 4 * this.ints.length) {
      this.memory.grow(Math.ceil((this.top - this.ints.byteLength) / PAGE) + 8)
      this.floats = new Float32Array(this.memory.buffer)
      this.ints = new Int32Array(this.memory.buffer)
    }
    return address
  }

  /** Stores calls (each a kernel's index, then its operands' addresses) and returns where they are. */
  store(calls: readonly number[]): number {
    const address = this.reserve(4 * calls.length + 4)
    this.ints.set(calls, address / 4)
    this.ints[address / 4 + calls.length] = 0
    return address
  }

  play(tape: number, samples: number): void {
    if (this.ints[tape / 4] !== 0) this.player(tape, samples * 4)
  }

  setUniform(address: number, value: number): void {
    for (let lane = 0; lane < 4; lane++) this.floats[(address >> 2) + lane] = value
  }
}

let shared: Machine | undefined

/** Drawing never yields, so everything on a thread can share one machine. */
export const machine = (): Machine => (shared ??= new Machine())
