import { expect, test } from 'vitest'
import { Random } from '../../evolution/random.ts'
import { conforms } from '../../testing/conformance.ts'
import { foundTree } from '../common/edits.ts'
import { NO_WISHES } from '../contract.ts'
import { admit } from '../specimen.ts'
import { effective } from './code.ts'
import { program } from './index.ts'
import { drift } from './variations.ts'

conforms(program, import.meta.dirname)

test('an expression compiles to a program that means the same', () => {
  for (let seed = 0; seed < 300; seed++) {
    const tree = foundTree(new Random(seed), NO_WISHES)
    expect(program.expression.of(program.expression.with({ palette: null }, tree))).toEqual(tree)
  }
})

test('unused instructions drift without changing the picture', () => {
  const random = new Random(1)
  const genome = program.create(random, NO_WISHES)
  let { code } = genome
  for (let step = 0; step < 200; step++) code = drift(random, code)
  expect(code).not.toEqual(genome.code)
  expect(effective(code).length).toBeLessThan(code.length)
  expect(program.expression.of({ code })).toEqual(program.expression.of(genome))
})

test('a short program that doubles at every step is refused', () => {
  const code = Array(60).fill({ to: 0, op: '+', args: [{ register: 0 }, { register: 0 }] })
  expect(() => admit('program', { code, palette: null })).toThrow('more than 4000 parts')
})
