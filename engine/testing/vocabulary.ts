// One stored example of every function, for the golden and the emitter tests.
import { join } from 'node:path'
import { Random, seedFrom } from '../evolution/random.ts'
import { buildGraph, type Expression } from '../field/expression.ts'
import { vocabulary } from '../field/vocabulary/index.ts'
import { printLisp, readLisp } from '../formats/lisp.ts'
import type { Field } from '../phenotype/types.ts'
import { Grower } from '../species/common/grower.ts'
import { digestOf, golden, PHOTO_ID } from './golden.ts'

const PALETTE = ['#101840', '#c04050', '#f0e0a0']

export const fieldOf = (lisp: string, palette: string[] | null = PALETTE): Field => ({
  kind: 'field',
  ...buildGraph(readLisp(lisp)[0], palette),
})

function example(name: string): string {
  if (name === 'photo') return `(swirl (photo "${PHOTO_ID}") 0.2 1)`
  const grower = new Grower(new Random(seedFrom(name)))
  const subjects = vocabulary
    .get(name)!
    .parameters.map(({ kind }, at): Expression | undefined =>
      ['field', 'any', 'picture'].includes(kind) ? ['color-noise', 0.03 + at / 100, 1] : undefined,
    )
  const call = grower.call(name, ...subjects)
  return printLisp(name === 'pulse' ? ['*', 'x', call] : call).replace(/\s+/g, ' ')
}

export function vocabularyExamples(): [name: string, { lisp: string; digest: string }][] {
  const file = join(import.meta.dirname, '../field/vocabulary/golden/functions.json')
  const make = (name: string) => ({ lisp: example(name), digest: digestOf(fieldOf(example(name))) })
  return Object.entries(golden(file, [...vocabulary.keys(), 'photo'], make))
}
