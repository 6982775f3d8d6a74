// Linear genetic programming, after Brameier and Banzhaf: mutations aim at the instructions that matter,
// while the unused ones drift, ready for the day when something reads them.
import type { Random } from '../../evolution/random.ts'
import { invert, onePoint, twoPoint } from '../../evolution/variation.ts'
import { argumentsOf, type Expression } from '../../field/expression.ts'
import { changeFunction, nudgeOdds, recolour, setInMotion } from '../common/edits.ts'
import { Grower } from '../common/grower.ts'
import { paletteVariations } from '../common/palette.ts'
import { isMotion, parametersOf, roleOf } from '../common/tree.ts'
import { crossover, mutation, type Palette, type Variation } from '../contract.ts'
import {
  asCall,
  asLeaf,
  effective,
  flatten,
  isRegister,
  liveness,
  OUTPUT,
  registersExcept,
  run,
} from './code.ts'
import type { Code, Instruction, Operand } from './code.ts'

export interface Genome {
  code: Code
  palette: Palette | null
}

const BREEDING_LENGTH = 64
const MOST_UNUSED = 8

type Role = ReturnType<typeof roleOf>
type Wrapper = (subject: Expression, role: Role) => Expression

/** Inserts instructions that pass a register through a new function, leaving other live ones alone. */
export function wrapRegister(code: Code, position: number, register: number, wrapper: Wrapper): Code {
  const role = position === code.length ? 'picture' : roleOf(run(code.slice(0, position))[register])
  const spare = registersExcept(liveness(code)[position])
  if (spare.length < 4) return code
  return code.toSpliced(position, 0, ...flatten(wrapper(asLeaf(register), role), register, spare))
}

export function wrapSomewhere(random: Random, code: Code, wrapper: Wrapper): Code {
  const used = effective(code)
  if (used.length === 0) return wrapRegister(code, code.length, OUTPUT, wrapper)
  const at = random.pick(used)
  return wrapRegister(code, at + 1, code[at].to, wrapper)
}

export const animate = (random: Random, code: Code): Code =>
  wrapSomewhere(random, code, (subject, role) => setInMotion(new Grower(random), subject, role === 'field'))

/** Adds or removes an instruction that has no effect on the picture. */
export function drift(random: Random, code: Code): Code {
  const used = effective(code)
  const unused = code.map((_, at) => at).filter((at) => !used.includes(at))
  if (random.chance(unused.length / MOST_UNUSED)) return code.toSpliced(random.pick(unused), 1)
  const position = random.whole(0, code.length - 1)
  const spare = random.shuffled(registersExcept(liveness(code)[position]))
  if (spare.length < 4) return code
  const grower = new Grower(random)
  const read = random.pick([...liveness(code)[position], spare[0]])
  const made = random.chance(0.5) ? grower.simple('field') : grower.wrap(asLeaf(read), false, 'field')
  return code.toSpliced(position, 0, ...flatten(made, spare[0], spare.slice(1)))
}

type Edit = (random: Random, code: Code, strength: number, mate: Code) => Code | undefined

function onCode(edit: Edit): Variation<Genome>['apply'] {
  return (random, strength, genome, mate) => {
    const code = edit(random, genome.code, strength, mate.code)
    if (!code?.length) return undefined
    if (code.length > genome.code.length && random.chance((code.length / BREEDING_LENGTH) ** 2))
      return undefined
    return { ...genome, code: drift(random, code) }
  }
}

type Rewrite = (random: Random, instruction: Instruction, before: Code, strength: number) => Code | undefined

/** Replaces one effective instruction, among those that make motion or those that do not. */
function rewrite(moving: boolean, change: Rewrite): Edit {
  return (random, code, strength) => {
    const open = effective(code).filter((at) => isMotion(asCall(code[at])) === moving)
    if (open.length === 0) return undefined
    const at = random.pick(open)
    const replacement = change(random, code[at], code.slice(0, at), strength)
    return replacement && code.toSpliced(at, 1, ...replacement)
  }
}

const nudge: Rewrite = (random, instruction, _, strength) => {
  const grower = new Grower(random)
  const parameters = parametersOf(asCall(instruction))
  const args = argumentsOf(asCall(instruction)).map((node, at) => {
    const odds = typeof node === 'number' ? nudgeOdds({ node, parameter: parameters[at] }, strength) : 1
    return (random.chance(0.6 * odds) && grower.nudged(node, parameters[at], strength)) || node
  })
  return [{ ...instruction, args: args as Operand[] }]
}

/** Points an argument at another register of a like role, which may wake unused instructions. */
const rewire: Rewrite = (random, instruction, before) => {
  const reads = instruction.args.flatMap((arg, at) => (isRegister(arg) ? [{ at, from: arg.register }] : []))
  if (reads.length === 0) return undefined
  const { at, from } = random.pick(reads)
  const held = run(before)
  const isShape = (register: number): boolean => roleOf(held[register]) === 'shape'
  const others = before.map(({ to }) => to).filter((to) => to !== from && isShape(to) === isShape(from))
  return others.length
    ? [{ ...instruction, args: instruction.args.with(at, { register: random.pick(others) }) }]
    : undefined
}

/** Deletes an instruction, and lets what it read take its place. */
const remove: Rewrite = (_, { to, args }) => {
  const read = args.find(isRegister)
  return !read || read.register === to ? [] : flatten(asLeaf(read.register), to, [])
}

function changeInstruction(random: Random, code: Code): Code | undefined {
  const live = liveness(code)
  return rewrite(false, (_, instruction, before) => {
    const changed = changeFunction(random, asCall(instruction))
    const spare = registersExcept(live[before.length].union(live[before.length + 1]))
    return changed && spare.length >= 6 ? flatten(changed, instruction.to, spare) : undefined
  })(random, code, 0, code)
}

function recolourOutput(random: Random, strength: number, code: Code): Code {
  const last = code.at(-1)!
  if (last.op === 'recolour' && last.to === OUTPUT) {
    return [...code.slice(0, -1), ...flatten(recolour(random, strength, asCall(last)), OUTPUT, [])]
  }
  return [...code, ...flatten(recolour(random, strength, asLeaf(OUTPUT)), OUTPUT, [])]
}

export const variations: Variation<Genome>[] = [
  mutation('nudge', 'shape', 6, onCode(rewrite(false, nudge))),
  mutation(
    'insert',
    'shape',
    4.5,
    onCode((random, code) =>
      wrapSomewhere(random, code, (subject, role) => new Grower(random).wrap(subject, false, role)),
    ),
  ),
  mutation('delete', 'shape', 2, onCode(rewrite(false, remove))),
  mutation('rewire', 'shape', 1.2, onCode(rewrite(false, rewire))),
  mutation('change instruction', 'shape', 1.5, onCode(changeInstruction)),
  mutation(
    'invert',
    'shape',
    0.8,
    onCode((random, code, strength) => invert(random, code, 2 + Math.round(3 * strength))),
  ),
  crossover(
    'one-point',
    'shape',
    2,
    onCode((random, code, _, mate) => onePoint(random, code, mate)),
  ),
  crossover(
    'two-point',
    'shape',
    2,
    onCode((random, code, _, mate) => twoPoint(random, code, mate)),
  ),
  ...paletteVariations<Genome>(2),
  mutation('recolour', 'colour', 1.5, (random, strength, genome) =>
    genome.palette ? undefined : { ...genome, code: recolourOutput(random, strength, genome.code) },
  ),
  mutation('add motion', 'motion', 1, onCode(animate)),
  mutation('nudge motion', 'motion', 1.5, onCode(rewrite(true, nudge))),
  mutation('drop motion', 'motion', 1, onCode(rewrite(true, remove))),
]
