// Emits a graph as GLSL ES 3.0: one function for each routine, then `picture(x, y, phase)`.
import { isConstant, resultCount, type Graph, type Routine, type Scalar, type Step } from './graph.ts'
import { bitsOf, primitives, type Kind, type PrimitiveName } from './primitives.ts'

/** Photographs reach a shader as one unsigned integer texture of this width, named `texels`. */
export const TEXEL_COLUMNS = 4096

type Emit = (...operands: string[]) => string
const infix =
  (sign: string): Emit =>
  (a, b) =>
    `${a} ${sign} ${b}`
const builtIn =
  (name: string): Emit =>
  (a) =>
    `${name}(${a})`

const expressions: Record<PrimitiveName, Emit> = {
  add: infix('+'),
  sub: infix('-'),
  mul: infix('*'),
  div: infix('/'),
  min: (a, b) => `${a} < ${b} ? ${a} : ${b}`,
  max: (a, b) => `${a} > ${b} ? ${a} : ${b}`,
  abs: builtIn('abs'),
  sqrt: builtIn('sqrt'),
  floor: builtIn('floor'),
  round: builtIn('roundEven'),
  ifLess: (a, b, then, otherwise) => `${a} < ${b} ? ${then} : ${otherwise}`,
  bits: builtIn('floatBitsToUint'),
  fromBits: builtIn('uintBitsToFloat'),
  toFloat: (a) => `float(int(${a}))`,
  addInt: infix('+'),
  mulInt: infix('*'),
  and: infix('&'),
  or: infix('|'),
  xor: infix('^'),
  shiftLeft: infix('<<'),
  shiftRight: infix('>>'),
  texel: builtIn('texel'),
}

function operand(value: Scalar, kind: Kind = 'float'): string {
  if (!isConstant(value)) return `v${value.id}`
  if (kind === 'int') return `${value >>> 0}u`
  return Number.isFinite(value) ? `(${value.toExponential(8)})` : `uintBitsToFloat(${bitsOf(value) >>> 0}u)`
}

function statement({ op, args, results }: Step): string {
  const names = results.map((result) => operand(result))
  if (typeof op !== 'string') {
    const all = [...args.map((arg) => operand(arg)), ...names]
    return `float ${names.join(', ')}; do_${op.name}(${all.join(', ')});`
  }
  const { takes, gives } = primitives[op]
  const value = expressions[op](...args.map((arg, at) => operand(arg, takes[at])))
  return `${gives === 'int' ? 'uint' : 'float'} ${names[0]} = ${value};`
}

const count = (length: number): number[] => Array.from({ length }, (_, at) => at)
const block = (head: string, lines: string[]): string[] => [`${head} {`, ...lines.map((l) => `  ${l}`), '}']

function definition(routine: Routine): string[] {
  const results = count(resultCount(routine))
  const parameters = [
    ...count(routine.inputs).map((id) => `float v${id}`),
    ...results.map((at) => `out float r${at}`),
  ]
  const steps = routine.steps.map(statement)
  const yields = results.map((at) => `r${at} = ${operand(routine.outputs[at])};`)
  const body = routine.repeats
    ? [
        ...block(`for (int turn = 0; turn < ${routine.repeats}; turn++)`, [
          ...steps,
          `if (!(0.0 < ${operand(routine.outputs.at(-1)!)})) break;`,
          ...yields,
          ...results.map((at) => `v${at} = r${at};`),
        ]),
        ...results.map((at) => `r${at} = v${at};`),
      ]
    : [...steps, ...yields]
  return block(`void do_${routine.name}(${parameters.join(', ')})`, body)
}

const FROM_TEXTURE = `uniform highp usampler2D texels;
uint texel(uint at) { return texelFetch(texels, ivec2(at % ${TEXEL_COLUMNS}u, at / ${TEXEL_COLUMNS}u), 0).r; }`

function fromTable(texels: Int32Array): string {
  const fours = count(Math.ceil(texels.length / 4)).map(
    (four) => `uvec4(${count(4).map((at) => operand(texels[4 * four + at] ?? 0, 'int'))})`,
  )
  return `const uvec4 texels[${fours.length}] = uvec4[](\n${fours.join(',\n')});
uint texel(uint at) { return texels[at / 4u][at % 4u]; }`
}

/** Given texels are written into the code, which then needs no texture. */
export function emitGlsl(graph: Graph, texels?: Int32Array): string {
  const routines = [...new Set(graph.steps.map(({ op }) => op))].filter((op) => typeof op !== 'string')
  const usesTexels = routines.some(({ readsTexels }) => readsTexels)
  return [
    ...(usesTexels ? [texels ? fromTable(texels) : FROM_TEXTURE] : []),
    ...routines.flatMap(definition),
    ...block('vec3 picture(float v0, float v1, float v2)', [
      ...graph.steps.map(statement),
      `vec3 colour = vec3(${graph.outputs.map((output) => operand(output)).join(', ')});`,
      'return clamp(mix(vec3(0.0), colour, lessThan(abs(colour), vec3(1e38))), 0.0, 1.0);',
    ]),
  ].join('\n')
}
