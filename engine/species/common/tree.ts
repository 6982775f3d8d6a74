// Walking, checking and editing expression trees.
import * as v from 'valibot'
import {
  argumentsOf,
  faultInCall,
  isCall,
  isPhoto,
  VARIABLES,
  type Call,
  type Expression,
} from '../../field/expression.ts'
import type { Parameter, Role } from '../../field/vocabulary/definition.ts'
import { vocabulary } from '../../field/vocabulary/index.ts'
import { photoIdSchema } from '../contract.ts'

export const MAX_NODES = 4000
export const MAX_DEPTH = 100
/** Breeding grows no tree past this. */
export const BREEDING_NODES = 200
export const LARGEST_NUMBER = 1e9

const number = v.pipe(v.number(), v.minValue(-LARGEST_NUMBER), v.maxValue(LARGEST_NUMBER))

export const leafSchema = v.union([
  number,
  v.picklist(VARIABLES),
  v.strictObject({ rgb: v.strictTuple([number, number, number]) }),
  v.strictObject({ photo: photoIdSchema }),
])

/** Counts as it goes and stops at the limits, so that a huge or endless tree is refused at once. */
export function faultInTree(root: unknown): string | undefined {
  let nodes = 0
  function visit(node: unknown, depth: number): string | undefined {
    if (++nodes > MAX_NODES) return `the expression has more than ${MAX_NODES} parts`
    if (depth > MAX_DEPTH) return `the expression is nested more than ${MAX_DEPTH} deep`
    if (!Array.isArray(node)) {
      return typeof node === 'number' && Math.abs(node) <= LARGEST_NUMBER ? undefined : faultInLeaf(node)
    }
    const [name, ...args] = node
    let fault = typeof name === 'string' ? faultInCall(name, args) : 'a call must start with a name'
    for (const arg of args) fault ??= visit(arg, depth + 1)
    return fault
  }
  return visit(root, 1)
}

const faultInLeaf = (leaf: unknown): string | undefined =>
  v.is(leafSchema, leaf) ? undefined : 'the expression holds something that is no number, colour or variable'

/** A schema step that fails with whatever fault the function finds. */
export function faultless<Value>(faultIn: (value: Value) => string | undefined): v.RawCheckAction<Value> {
  return v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed ? faultIn(dataset.value) : undefined
    if (message) addIssue({ message })
  })
}

export const parametersOf = (call: Call): readonly Parameter[] => vocabulary.get(call[0])!.parameters

export function roleOf(expression: Expression): Exclude<Role, 'any'> {
  if (!isCall(expression)) return isPhoto(expression) ? 'picture' : 'field'
  const { gives } = vocabulary.get(expression[0])!
  return gives === 'any' ? roleOf(expression[1]) : gives
}

/** A place in a tree. */
export interface Site {
  node: Expression
  path: readonly number[]
  parameter: Parameter
}

export function sitesOf(
  node: Expression,
  path: number[] = [],
  parameter: Parameter = { name: 'root', kind: 'picture' },
): Site[] {
  const below = isCall(node)
    ? argumentsOf(node).flatMap((arg, at) => sitesOf(arg, [...path, at + 1], parametersOf(node)[at]))
    : []
  return [{ node, path, parameter }, ...below]
}

/** Whether a site holds part of the picture, as opposed to a setting such as a scale or a seed. */
export const holdsImage = ({ parameter }: Site): boolean =>
  !('low' in parameter) && parameter.kind !== 'colour'

export function replaceAt(tree: Expression, [at, ...rest]: readonly number[], node: Expression): Expression {
  if (at === undefined) return node
  const call = tree as Call
  return call.with(at, replaceAt(call[at] as Expression, rest, node)) as unknown as Call
}

export function sizeOf(tree: Expression): number {
  return isCall(tree) ? argumentsOf(tree).reduce<number>((sum, arg) => sum + sizeOf(arg), 1) : 1
}

export function someNode(tree: Expression, test: (node: Expression) => boolean): boolean {
  return test(tree) || (isCall(tree) && argumentsOf(tree).some((arg) => someNode(arg, test)))
}

export const isMotion = (node: Expression): boolean =>
  node === 't' || (isCall(node) && vocabulary.get(node[0])!.family === 'motion')
