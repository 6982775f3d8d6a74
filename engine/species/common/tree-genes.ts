// The genes of an expression, and how two expressions line up.
import { argumentsOf, isCall, isColour, type Call, type Expression } from '../../field/expression.ts'
import type { Parameter } from '../../field/vocabulary/definition.ts'
import type { Gene } from '../contract.ts'
import { genesIn, SHARE, type Path, type Range } from './genes.ts'
import { isMotion, parametersOf } from './tree.ts'

function rangeOf(parameter: Parameter, value: number): Range {
  if ('low' in parameter)
    return { ...parameter, whole: parameter.kind === 'whole', ratio: parameter.kind === 'scale' }
  const span = Math.max(1, Math.abs(value))
  // Past 1, a dissolve exaggerates what its second picture has and its first lacks.
  return parameter.name === 'share' ? { low: 0, high: 2.2 } : { low: value - span, high: value + span }
}

const ROLES: Record<string, string> = { '+': 'offset', '-': 'offset', '*': 'gain', '/': 'gain' }

/** The numbers and colours that a call is given. Arithmetic is named after `within`, the function that it feeds. */
export function genesOfCall<Genome>(
  genome: Genome,
  call: Call,
  pathOf: (argument: number) => Path,
  within = '',
): Gene<Genome>[] {
  const gene = genesIn(genome)
  return argumentsOf(call).flatMap((arg, at) => {
    const parameter = parametersOf(call)[at]
    const name = (ROLES[call[0]] ? `${within} ${ROLES[call[0]]}` : `${call[0]} ${parameter.name}`)
      .replaceAll('-', ' ')
      .trim()
    if (isColour(arg))
      return ['red', 'green', 'blue'].map((channel, part) =>
        gene(`${name}, ${channel}`, [...pathOf(at), 'rgb', part], SHARE, 'colour'),
      )
    if (typeof arg !== 'number' || parameter.kind === 'seed') return []
    return gene(name, pathOf(at), rangeOf(parameter, arg), isMotion(call) ? 'motion' : 'shape')
  })
}

export function genesOfTree<Genome>(
  genome: Genome,
  node: Expression,
  path: Path,
  within = '',
): Gene<Genome>[] {
  if (!isCall(node)) return []
  return [
    ...genesOfCall(genome, node, (at) => [...path, at + 1], within),
    ...argumentsOf(node).flatMap((arg, at) =>
      genesOfTree(genome, arg, [...path, at + 1], ROLES[node[0]] ? within : node[0]),
    ),
  ]
}

/** Counts and seeds have no values in between. */
const haveOnePlan = (a: Call, b: Call): boolean =>
  a[0] === b[0] &&
  parametersOf(a).every(({ kind }, at) => (kind !== 'whole' && kind !== 'seed') || a[at + 1] === b[at + 1])

/** Sims' genetic cross dissolve: where two trees part, each fades to the other. */
export function alignTrees(a: Expression, b: Expression, isRoot = true): [Expression, Expression] {
  if (isCall(a) && isCall(b) && haveOnePlan(a, b)) {
    const pairs = argumentsOf(a).map((arg, at) => alignTrees(arg, b[at + 1] as Expression, false))
    return [
      [a[0], ...pairs.map(([arg]) => arg)],
      [b[0], ...pairs.map(([, arg]) => arg)],
    ]
  }
  const areGenes = (typeof a === 'number' && typeof b === 'number') || (isColour(a) && isColour(b))
  if ((areGenes && !isRoot) || (!isCall(a) && JSON.stringify(a) === JSON.stringify(b))) return [a, b]
  return [
    ['dissolve', a, b, 0],
    ['dissolve', a, b, 1],
  ]
}
