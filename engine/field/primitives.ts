// The only operations that the emitters know. Each `fold` is the operation's meaning: the WebAssembly
// emitter matches it bit for bit, and the GLSL emitter as closely as a graphics driver allows.

export type Kind = 'float' | 'int'

export interface Primitive {
  takes: readonly Kind[]
  gives: Kind
  /** Missing where the result is not known until a picture is drawn. */
  fold?: (a: number, b: number, c: number, d: number) => number
}

const asFloat = new Float32Array(1)
const asInt = new Int32Array(asFloat.buffer)

export function bitsOf(value: number): number {
  asFloat[0] = value
  return asInt[0]
}

function floatOf(bits: number): number {
  asInt[0] = bits
  return asFloat[0]
}

function roundToEven(value: number): number {
  const rounded = Math.round(value)
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded
}

function on(kind: Kind, count: number, fold: Primitive['fold'], gives: Kind = kind): Primitive {
  return { takes: Array<Kind>(count).fill(kind), gives, fold }
}

export const primitives = {
  add: on('float', 2, (a, b) => a + b),
  sub: on('float', 2, (a, b) => a - b),
  mul: on('float', 2, (a, b) => a * b),
  div: on('float', 2, (a, b) => a / b),
  // Both give the second operand when either is not a number, so a clamp always yields a number.
  min: on('float', 2, (a, b) => (a < b ? a : b)),
  max: on('float', 2, (a, b) => (a > b ? a : b)),
  abs: on('float', 1, Math.abs),
  sqrt: on('float', 1, Math.sqrt),
  floor: on('float', 1, Math.floor),
  round: on('float', 1, roundToEven),
  ifLess: on('float', 4, (a, b, then, otherwise) => (a < b ? then : otherwise)),
  bits: on('float', 1, bitsOf, 'int'),
  fromBits: on('int', 1, floatOf, 'float'),
  toFloat: on('int', 1, (a) => a, 'float'),
  addInt: on('int', 2, (a, b) => a + b),
  mulInt: on('int', 2, Math.imul),
  and: on('int', 2, (a, b) => a & b),
  or: on('int', 2, (a, b) => a | b),
  xor: on('int', 2, (a, b) => a ^ b),
  shiftLeft: on('int', 2, (a, b) => a << b),
  shiftRight: on('int', 2, (a, b) => a >>> b),
  texel: on('int', 1, undefined),
} satisfies Record<string, Primitive>

export type PrimitiveName = keyof typeof primitives

export const narrow = (value: number, kind: Kind): number => (kind === 'int' ? value | 0 : Math.fround(value))
