// The few pieces of the WebAssembly binary format that kernels need.

export type Code = number[]

const I32 = 0x7f
const V128 = 0x7b

export function unsigned(value: number): Code {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)]
}

function signed(value: number): Code {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)]
}

const list = (items: Code[]): Code => unsigned(items.length).concat(...items)
const sized = (bytes: Code): Code => unsigned(bytes.length).concat(bytes)
const section = (id: number, items: Code[]): Code => [id].concat(sized(list(items)))
const name = (text: string): Code => sized([...new TextEncoder().encode(text)])

export const get = (local: number): Code => [0x20, ...unsigned(local)]
export const set = (local: number): Code => [0x21, ...unsigned(local)]
export const tee = (local: number): Code => [0x22, ...unsigned(local)]
export const i32 = (value: number): Code => [0x41, ...signed(value)]
export const simd = (opcode: number): Code => [0xfd, ...unsigned(opcode)]
export const loadI32 = (offset: number): Code => [0x28, 2, ...unsigned(offset)]
export const loadVector = (offset: number): Code => [...simd(0x00), 4, ...unsigned(offset)]
export const storeVector = (offset: number): Code => [...simd(0x0b), 4, ...unsigned(offset)]
export const splatConstant = (bits: number): Code => [
  ...simd(0x0c),
  ...new Uint8Array(new Int32Array(4).fill(bits).buffer),
]

export const LOOP = [0x03, 0x40]
export const REPEAT_IF = [0x0d, 0]
export const END = [0x0b]
export const CALL_FROM_TABLE = [0x11, 0, 0]
export const I32_ADD = [0x6a]
export const I32_AND = [0x71]
export const I32_BELOW = [0x49]

/**
 * A module that imports `memory` and `table` and exports one function, `run(i32, i32): i32`.
 * Its locals are numbered from 2: the integers, then the vectors.
 */
export function assemble(integers: number, vectors: number, body: Code): WebAssembly.Module {
  const locals = list([
    [...unsigned(integers), I32],
    [...unsigned(vectors), V128],
  ])
  const bytes = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
    section(1, [[0x60, 2, I32, I32, 1, I32]]),
    section(2, [
      [...name('env'), ...name('memory'), 2, 0, 1],
      [...name('env'), ...name('table'), 1, 0x70, 0, 0],
    ]),
    section(3, [[0]]),
    section(7, [[...name('run'), 0, 0]]),
    section(10, [sized(locals.concat(body, END))]),
  )
  return new WebAssembly.Module(new Uint8Array(bytes))
}
