import { expect, test } from 'vitest'
import { difference } from '../testing/measures.ts'
import { likeness } from './likeness.ts'
import { breed, face, paint } from './measures/testing/pictures.ts'

test('likeness runs from 0 for opposites to 1 for a copy, and needs equal sizes', () => {
  const [black, grey, white] = [0, 51, 255].map((tone) => paint(() => tone))
  expect([white, grey, black].map((image) => likeness(image, black))).toEqual([0, 0.8, 1])
  expect(() =>
    likeness(
      paint(() => 0, 32, 128),
      black,
    ),
  ).toThrow('same size')
})

test('a short run toward a face cuts the best founder’s pixel error by 30%', () => {
  const run = breed('cppn', (preview) => likeness(preview, face), { seed: 1, population: 40 })
  const errors = [...run.take(40).map(({ works }) => difference(works[0].preview, face))]
  expect(errors.at(-1)).toBeLessThan(0.7 * errors[0])
})
