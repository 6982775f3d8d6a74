import { expect, test } from 'vitest'
import { readLisp } from '../../formats/lisp.ts'
import { conforms } from '../../testing/conformance.ts'
import { picture } from '../../testing/golden.ts'
import { conceive } from '../conceive.ts'
import { NO_WISHES } from '../contract.ts'
import { admit } from '../specimen.ts'
import { expression } from './index.ts'

conforms(expression, import.meta.dirname)

const colourOf = (text, palette = null) => [
  ...picture(expression.develop({ tree: readLisp(text)[0], palette }), 1).data.slice(0, 3),
]

test('without a palette, channels are plain RGB', () => {
  expect(colourOf('#(1 .2 0)')).toEqual([255, 51, 0])
})

test('a palette’s own colours come out exactly, and the ramp turns back beyond its ends', () => {
  const palette = ['#264653', '#e9c46a', '#e76f51']
  expect(['0', '.5', '1', '1.5'].map((text) => colourOf(text, palette))).toEqual([
    [38, 70, 83],
    [233, 196, 106],
    [231, 111, 81],
    [233, 196, 106],
  ])
})

test('an imported expression’s children keep plain RGB', () => {
  let genome = { tree: readLisp('(color-noise .1 2)')[0], palette: null }
  for (let seed = 0; seed < 50; seed++) {
    genome = conceive(
      expression,
      { parents: [genome], strength: 1, vary: null, wishes: NO_WISHES },
      seed,
    ).genome
  }
  expect(genome.palette).toBeNull()
})

test('nested blurs past the budget are refused', () => {
  const blurred = (times) => ({
    tree: readLisp(`${'(blur '.repeat(times)}(bw-noise .1 4)${' 2)'.repeat(times)}`)[0],
    palette: null,
  })
  expect(admit('expression', blurred(2)).species).toBe('expression')
  for (const times of [3, 40]) expect(() => admit('expression', blurred(times))).toThrow('too long to draw')
})
