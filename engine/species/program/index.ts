// Lists of register instructions over the same vocabulary as expressions.
import * as v from 'valibot'
import type { Random } from '../../evolution/random.ts'
import { buildGraph, faultInCall, type Expression } from '../../field/expression.ts'
import { blendPhoto, foundPalette, foundTree, lacksMotion, missingPhoto } from '../common/edits.ts'
import { Grower } from '../common/grower.ts'
import { palettePart } from '../common/palette.ts'
import { alignTrees, genesOfCall } from '../common/tree-genes.ts'
import { faultInTree, faultless, leafSchema } from '../common/tree.ts'
import { paletteSchema, type Species, type Wishes } from '../contract.ts'
import { asCall, effective, flatten, OUTPUT, REGISTERS, registersExcept, run, type Code } from './code.ts'
import { animate, drift, variations, wrapRegister, wrapSomewhere, type Genome } from './variations.ts'

const MAX_INSTRUCTIONS = 1000

const register = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(REGISTERS - 1))
const instruction = v.object({
  to: register,
  op: v.string(),
  args: v.array(v.union([leafSchema, v.strictObject({ register })])),
})
const instructions: v.GenericSchema<unknown, Code> = v.pipe(
  v.array(instruction),
  v.minLength(1),
  v.maxLength(MAX_INSTRUCTIONS),
)

const expressionOf = (code: Code): Expression => run(code)[OUTPUT]
const compile = (tree: Expression): Code => flatten(tree, OUTPUT, registersExcept(new Set()))

/** All but the numbers that could be genes. */
const planOf = (code: Code): string =>
  JSON.stringify(
    code.map(({ to, op, args }) => [
      to,
      op,
      args.map((arg) => (typeof arg === 'number' && arg % 1 ? 0 : arg)),
    ]),
  )

function faultInCode(code: Code): string | undefined {
  return code.map(({ op, args }) => faultInCall(op, args)).find(Boolean) ?? faultInTree(expressionOf(code))
}

/** A composed picture, put through a step or two more and padded with unused instructions. */
function createFounder(random: Random, wishes: Wishes): Code {
  let code = compile(foundTree(random, wishes))
  for (let steps = random.whole(1, 2); steps > 0; steps--) {
    code = wrapSomewhere(random, code, (subject, role) => new Grower(random).wrap(subject, false, role))
  }
  for (let steps = 4; steps > 0; steps--) code = drift(random, code)
  return code
}

export const program: Species<Genome> = {
  id: 'program',
  kind: 'field',
  group: 'Pictures',
  style: 'Recipes',
  about: 'Made step by step, with sleeping steps that can wake and surprise you.',
  schema: v.object({
    code: v.pipe(instructions, faultless(faultInCode)),
    palette: v.nullable(paletteSchema),
  }),
  migrations: [],
  create: (random, wishes) => ({
    code: createFounder(random, wishes),
    palette: foundPalette(random, wishes),
  }),
  develop: ({ code, palette }) => ({ kind: 'field', ...buildGraph(expressionOf(code), palette) }),
  variations,
  plainly: {
    nudge: 'adjusted',
    insert: 'a step added',
    delete: 'a step removed',
    rewire: 'a step rewired',
    'change instruction': 'a step replaced',
    invert: 'steps reordered',
    'one-point': 'its mate’s later steps',
    'two-point': 'some of its mate’s steps',
    'nudge motion': 'motion adjusted',
  },
  genes: (genome) =>
    effective(genome.code).flatMap((line) =>
      genesOfCall(genome, asCall(genome.code[line]), (at) => ['code', line, 'args', at]),
    ),
  align(from, to) {
    // Compiling afresh loses the sleeping steps, so it is done only where the steps differ.
    if (planOf(from.code) === planOf(to.code)) return [from, to]
    const [first, second] = alignTrees(expressionOf(from.code), expressionOf(to.code)).map(compile)
    return [
      { ...from, code: first },
      { ...to, code: second },
    ]
  },
  adapt(random, genome, wishes) {
    let { code } = genome
    const photo = missingPhoto(expressionOf(code), wishes)
    if (photo) code = wrapRegister(code, code.length, OUTPUT, (picture) => blendPhoto(random, picture, photo))
    return { ...genome, code: lacksMotion(expressionOf(code), wishes) ? animate(random, code) : code }
  },
  takesPhotos: true,
  palette: palettePart(),
  expression: {
    of: ({ code }) => expressionOf(code),
    with: (genome, tree) => ({ ...genome, code: compile(tree) }),
  },
}
