// Expressions over the vocabulary, and how one becomes a graph.
import { isConstant, spendEffort, trace, type Graph, type Scalar } from './graph.ts'
import { clamp, finite, mul, sub } from './math/basic.ts'
import { labToRgb, hexToLab, ramp, turnHue, type Triple } from './math/colour.ts'
import { samplePhoto } from './math/photo.ts'
import type { Pair } from './math/plane.ts'
import { sinTurns } from './math/transcendental.ts'
import { grey, isPlain, painted, plain, type Scene, type Value } from './vocabulary/definition.ts'
import { vocabulary } from './vocabulary/index.ts'

export const VARIABLES = ['x', 'y', 'z', 't'] as const
export type Variable = (typeof VARIABLES)[number]
export type Call = readonly [name: string, ...args: Expression[]]
export type Leaf = number | Variable | { rgb: readonly [number, number, number] } | { photo: string }
export type Expression = Leaf | Call

export const isCall = (expression: Expression): expression is Call => Array.isArray(expression)
export const argumentsOf = (call: Call): Expression[] => call.slice(1) as Expression[]
export const isPhoto = (expression: Expression): expression is { photo: string } =>
  typeof expression === 'object' && 'photo' in expression
export const isColour = (expression: Expression): expression is Extract<Leaf, { rgb: unknown }> =>
  typeof expression === 'object' && 'rgb' in expression

/** Says what is wrong with a call's name and arguments, if anything. Arguments are not looked into. */
export function faultInCall(name: string, args: readonly unknown[]): string | undefined {
  const parameters = vocabulary.get(name)?.parameters
  if (!parameters) return `there is no function called "${name.slice(0, 40)}"`
  if (args.length !== parameters.length) {
    const names = parameters.length ? ` (${parameters.map((parameter) => parameter.name).join(', ')})` : ''
    return `${name} takes ${parameters.length} argument${parameters.length === 1 ? '' : 's'}${names}, not ${args.length}`
  }
  for (const [at, parameter] of parameters.entries()) {
    if (parameter.kind !== 'whole' && parameter.kind !== 'seed') continue
    const [arg, { low, high }] = [args[at], parameter]
    if (typeof arg !== 'number' || !Number.isInteger(arg) || arg < low || arg > high) {
      return `the ${parameter.name} of ${name} must be a whole number from ${low} to ${high}`
    }
  }
}

function painter(palette: readonly string[] | null): Scene['paint'] {
  if (!palette) return ({ rgb }) => rgb
  const stops = palette.map(hexToLab)
  return (value): Triple => {
    if (value.painted) return value.rgb
    // Three channels choose a place in the palette by their mean, and lean its hue by their difference.
    const lean = isPlain(value) ? 0 : mul(clamp(finite(sub(value.rgb[0], value.rgb[2])), -1, 1), 0.1)
    const lab = ramp(stops, grey(value))
    return labToRgb(...(lean === 0 ? lab : turnHue(lab, lean)))
  }
}

const keyOf = (value: Scalar): string => (isConstant(value) ? `${value}` : `#${value.id}`)

/** `photos` lists the photographs that the graph reads, in the order of their slots. */
export function buildGraph(
  root: Expression,
  palette: readonly string[] | null,
): { graph: Graph; photos: string[] } {
  const photos: string[] = []
  const graph = trace(3, (x, down, phase) => {
    const scene: Scene = { phase, paint: painter(palette) }
    // Programs share subexpressions, and slopes look one up several times at one point.
    const known = new Map<Call, Map<string, Value>>()

    function leaf(expression: Leaf, at: Pair): Value {
      if (typeof expression === 'number') return plain(Math.fround(expression))
      if (isColour(expression)) return { rgb: expression.rgb }
      if (isPhoto(expression)) {
        if (!photos.includes(expression.photo)) photos.push(expression.photo)
        return painted(samplePhoto(...at, photos.indexOf(expression.photo)))
      }
      return plain(expression === 't' ? sinTurns(phase) : { x: at[0], y: at[1], z: 0 }[expression])
    }

    function evaluate(expression: Expression, at: Pair): Value {
      spendEffort()
      if (!isCall(expression)) return leaf(expression, at)
      if (!known.has(expression)) known.set(expression, new Map())
      const [byPoint, point] = [known.get(expression)!, `${keyOf(at[0])} ${keyOf(at[1])}`]
      if (!byPoint.has(point)) {
        const sources = argumentsOf(expression).map((arg) => (where: Pair) => evaluate(arg, where))
        byPoint.set(point, vocabulary.get(expression[0])!.draw(scene, at, ...sources))
      }
      return byPoint.get(point)!
    }

    return scene.paint(evaluate(root, [x, mul(down, -1)]))
  })
  return { graph, photos }
}
