// Register programs, and their translation to and from expressions. A register holds a whole picture,
// not one number, so an instruction can warp or light what earlier ones made.
import { argumentsOf, isCall, type Call, type Expression, type Leaf } from '../../field/expression.ts'

export const REGISTERS = 12
/** The picture is whatever this register holds at the end. */
export const OUTPUT = 0

export interface Register {
  register: number
}
export type Operand = Leaf | Register

export interface Instruction {
  to: number
  op: string
  args: readonly Operand[]
}
export type Code = readonly Instruction[]

export const isRegister = (operand: unknown): operand is Register =>
  typeof operand === 'object' && operand !== null && 'register' in operand

/** The grower treats registers as opaque leaves, so one can stand in an expression until it is flattened. */
export const asLeaf = (register: number): Expression => ({ register }) as unknown as Expression
export const asCall = ({ op, args }: Instruction): Call => [op, ...(args as Expression[])]

const START: readonly Expression[] = [['radius'], 'x', 'y']

/** What each register holds after the code has run. A register read twice gives one shared expression. */
export function run(code: Code): Expression[] {
  const registers = Array.from({ length: REGISTERS }, (_, at) => START[at % START.length])
  for (const { to, op, args } of code) {
    registers[to] = [op, ...args.map((arg) => (isRegister(arg) ? registers[arg.register] : arg))]
  }
  return registers
}

/** For each position, from before the first instruction to after the last, the registers that still matter. */
export function liveness(code: Code): Set<number>[] {
  const live = [new Set([OUTPUT])]
  for (const { to, args } of code.toReversed()) {
    const before = new Set(live.at(-1))
    if (before.delete(to)) for (const arg of args) if (isRegister(arg)) before.add(arg.register)
    live.push(before)
  }
  return live.reverse()
}

/** The positions of the instructions that affect the picture. The others are free to drift. */
export function effective(code: Code): number[] {
  const live = liveness(code)
  return code.flatMap(({ to }, at) => (live[at + 1].has(to) ? [at] : []))
}

/** Instructions that leave an expression in `to`, using only the `spare` registers on the way. */
export function flatten(expression: Expression, to: number, spare: readonly number[]): Instruction[] {
  if (!isCall(expression)) return [{ to, op: '+', args: [expression, 0] }]
  const code: Instruction[] = []
  const free = [...spare]
  const args = argumentsOf(expression).map((arg): Operand => {
    if (!isCall(arg)) return arg
    const register = free.shift()
    if (register === undefined) throw new Error(`it needs more than the ${REGISTERS} registers of a recipe`)
    // The argument's own parts may pass through the register that it will end in.
    code.push(...flatten(arg, register, [register, ...free]))
    return { register }
  })
  return [...code, { to, op: expression[0], args }]
}

export const registersExcept = (taken: ReadonlySet<number>): number[] =>
  Array.from({ length: REGISTERS }, (_, at) => at).filter((register) => !taken.has(register))
