import { expect, test } from 'vitest'
import { picture } from '../testing/golden.ts'
import { isWasted } from '../testing/measures.ts'
import { fieldOf } from '../testing/vocabulary.ts'
import { safeLoopSeconds } from './flashing.ts'
import { glanceAt } from './glance.ts'
import { gritOf } from './grit.ts'
import { WHOLE } from './types.ts'

const rgb = (lisp) => fieldOf(lisp, null)
const glance = (lisp) => glanceAt(picture(rgb(lisp), 64))

test('any quadratic surface has no structure; a blob has some but few swings; clouds have many', () => {
  expect(glance('(+ .4 (* x .1) (* x y .15) (* y y .3))').structure).toBe(0)
  expect(glance('(fill (circle .5) .01)').structure).toBeGreaterThan(0.2)
  expect(glance('(fill (circle .5) .01)').swings).toBeLessThan(1)
  expect(glance('(noise 3 2 1)').swings).toBeGreaterThan(5)
})

test('static is told from line art', () => {
  const [lines, noise] = ['(contours (noise .8 1 1) 12 .005)', '(bw-noise 40 1)'].map(rgb)
  expect(gritOf(noise)).toBeGreaterThan(4 * gritOf(lines))
  expect([lines, noise, rgb('(slope .1)')].map((field) => isWasted(picture(field, 128)))).toEqual([
    false,
    true,
    true,
  ])
})

// `t` sweeps fastest at 2π a loop, so this peaks at 2π × rate flashes a loop.
const strobe = (rate) => `(stripes t ${rate})`
const seconds = (lisp, framing = WHOLE) => safeLoopSeconds(rgb(lisp), { aspect: 1, framing })

test('a loop is slowed until it flashes at most three times a second, or else held still', () => {
  expect([4, 8, 16, 32, 200, 5000].map((rate) => seconds(strobe(rate)))).toEqual([12, 24, 48, 96, 0, 0])
  expect(seconds('(noise 1 1 1)')).toBe(0)
})

test('faint flicker is no flash, but red flicker is', () => {
  expect(seconds(`(+ .5 (* .03 ${strobe(200)}))`)).toBe(12)
  expect(seconds(`(* #(.5 0 0) ${strobe(200)})`)).toBe(0)
})

test('a small flicker counts once it is zoomed to fill the frame', () => {
  const spark = `(* (fill (circle .03) .001) ${strobe(200)})`
  expect([seconds(spark), seconds(spark, { ...WHOLE, zoom: 30 })]).toEqual([12, 0])
})
