import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Random } from '../evolution/random.ts'
import { foundTree } from '../species/common/edits.ts'
import { Grower } from '../species/common/grower.ts'
import { NO_WISHES } from '../species/contract.ts'
import { admit, develop } from '../species/specimen.ts'
import { PHOTO_ID, picture } from '../testing/golden.ts'
import { hasOutsideData, NO_OUTSIDE_DATA, outside } from '../testing/outside.ts'
import { readHexColours } from './hex-colours.ts'
import { printLisp, readLisp } from './lisp.ts'

test.each([
  ['(LOG(+ X .2)#(1 -.5 1e-1))', ['log', ['+', 'x', 0.2], { rgb: [1, -0.5, 0.1] }]],
  ['; a note\r\n(+ x y 1) ; another', ['+', ['+', 'x', 'y'], 1]],
  ['(- x)', ['-', 0, 'x']],
  ['(atan y)', ['atan', 'y', 1, 1]],
  ['(−\u00a0x –0.5)\u200b', ['-', 'x', -0.5]],
])('reads %j', (text, expression) => {
  expect(readLisp(text)).toEqual([expression])
})

test.each([
  ['(+ x\n  (sine y))', 'line 2, column 4: there is no function called "sine"'],
  ['(+ x\r\n (sin y)', 'line 1, column 1: this bracket is never closed'],
  ['(sin x))', 'line 1, column 8: this bracket closes nothing'],
  ['(sin x y)', 'line 1, column 2: sin takes 1 argument (a), not 2'],
  ['(sin w)', 'line 1, column 6: "w" is not a number or one of x, y, z, t'],
  ['(* x 0,5)', 'line 1, column 6: write "0,5" with a decimal point'],
  ['(mandala x y)', 'the count of mandala must be a whole number from 2 to 16'],
  ['(* x #(1 2))', 'line 1, column 6: a colour is three numbers'],
  ['(* x 1e99)', 'numbers must be within'],
  ['1. (sin x)', 'line 1, column 1: this stands outside any brackets'],
  ['; nothing', 'there is no expression'],
  ['(sin '.repeat(100_000), 'nested more than 100 deep'],
  [`(+ ${'x '.repeat(100_000)})`, 'more than 4000 parts'],
])('refuses text %#, saying where and why', (text, message) => {
  expect(() => readLisp(text)).toThrow(message)
})

test('the limit on parts is for each expression, not for the file', () => {
  expect(readLisp('(+ (sin x) (cos y) 1)\n'.repeat(1000))).toHaveLength(1000)
})

test('what is printed reads back the same', () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = new Random(seed)
    const tree =
      seed % 2
        ? new Grower(random).wild(3)
        : foundTree(random, { ...NO_WISHES, photos: seed % 4 ? [] : [PHOTO_ID] })
    expect(readLisp(printLisp(tree))).toEqual([tree])
  }
})

test('all fifteen of Sims’ published expressions open and draw', ({ skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const rows = readFileSync(outside('sims/expressions.tsv'), 'utf8')
    .trim()
    .split('\n')
    .map((row) => row.split('\t'))
  expect(rows).toHaveLength(15)
  for (const [name, text] of rows) {
    const { data } = picture(develop(admit('expression', { tree: readLisp(text)[0], palette: null })), 64)
    expect(new Set(new Int32Array(data.buffer)).size, name).toBeGreaterThan(20)
  }
})

test.each(['#264653, #FFAA00', '264653-ffaa00', '["#264653","#fa0"]\n', '#264653;\t#FA0'])(
  'reads the palette %j',
  (text) => {
    expect(readHexColours(text)).toEqual(['#264653', '#ffaa00'])
  },
)

test.each([
  ['#264653 teal', '"teal" is not a hex colour'],
  ['#264653', 'at least two'],
  ['#000 '.repeat(13), 'at most 12'],
])('refuses the palette %j', (text, message) => expect(() => readHexColours(text)).toThrow(message))
