import { expect, test } from 'vitest'
import { gap } from '../../evolution/statistics.ts'
import { isWasted } from '../../testing/measures.ts'
import { dimensionOf } from './fractal.ts'
import { MEASURES } from './index.ts'
import { AXES } from './niches.ts'
import { breed, face, hatch, noise, paint } from './testing/pictures.ts'
import { tonesOf } from './tones.ts'
import { traitsOf } from './traits.ts'

const of = Object.fromEntries(MEASURES.map((measure) => [measure.id, measure.of]))
const waves = (x, y) => Math.sin(7 * x + 2 * Math.sin(5 * y + 1) + 1) * Math.cos(6 * y + 3 * x + 0.5)
const grey = (wave, depth = 127) => paint((x, y) => 128 + depth * wave(x, y))

/** Waves of light and dark, with a hue in turns for each point. */
const tinted = (hue, ...size) =>
  paint(
    (x, y) =>
      [0, 1, 2].map((part) => 128 + 60 * waves(x, y) + 60 * Math.cos(2 * Math.PI * (hue(x, y) - part / 3))),
    ...size,
  )

test.each(MEASURES)(
  '$id gives next to nothing for a blank, a gradient, static, or half of each',
  ({ of }) => {
    const speck = noise(1)
    const worthless = [() => 0, () => [200, 40, 40], (x) => [128 + 127 * x, 90, 20], speck]
    for (const colour of worthless) expect(of(paint(colour))).toBeLessThan(0.05)
    const fair = of(tinted((x) => (x < 0 ? 0.1 : 0.6)))
    expect(of(paint((x, y) => (y < 0 ? speck() : 128)))).toBeLessThan(fair)
  },
)

test.each([
  [64, 64],
  [114, 64],
  [64, 91],
  [3, 1],
])('everything stays within 0 and 1 at %i × %i', (...size) => {
  for (const image of [tinted((x) => x, ...size), paint(noise(2), ...size), paint(() => 255, ...size)]) {
    const values = [...[...MEASURES, ...AXES].map((each) => each.of(image)), ...traitsOf(image)]
    expect(values.filter((value) => !(value >= 0 && value <= 1))).toEqual([])
    expect(traitsOf(image)).toHaveLength(49)
  }
})

test('complexity rises with detail', () => {
  const scores = [0.1, 0.3, 1, 2].map((scale) => of.complexity(grey((x, y) => waves(scale * x, scale * y))))
  expect(scores).toEqual(scores.toSorted((a, b) => a - b))
  expect(scores[3]).toBeGreaterThan(2 * scores[0])
})

test('entropy prefers many tones to two, and contrast prefers two far apart', () => {
  const [soft, hard, faint] = [grey(waves), grey((x, y) => Math.sign(waves(x, y))), grey(waves, 30)]
  expect(of.entropy(soft)).toBeGreaterThan(3 * of.entropy(hard))
  expect(of.contrast(hard)).toBeGreaterThan(of.contrast(soft))
  expect(of.contrast(grey((x, y) => Math.sign(Math.sin(9 * (x + y)))))).toBeLessThan(0.1)
  expect(of.contrast(soft)).toBeGreaterThan(2 * of.contrast(faint))
})

test('symmetry prefers a mirrored picture to a free one, and to stripes', () => {
  expect(of.symmetry(grey((x, y) => waves(Math.abs(x), y)))).toBeGreaterThan(0.9)
  expect(of.symmetry(grey((x, y) => waves(x, Math.abs(y))))).toBeGreaterThan(0.7)
  expect(of.symmetry(grey(waves))).toBeLessThan(0.4)
  expect(of.symmetry(grey((x) => Math.cos(12 * x)))).toBeLessThan(0.05)
})

test('box counting gives about 1 for a line, 1.58 for a Sierpiński gasket and 2 for static', () => {
  const gasket = paint((x, y) => (Math.floor(128 * (x + 1)) & Math.floor(128 * (y + 1)) ? 0 : 255), 256, 256)
  const line = paint((x) => (x < 0.1 ? 0 : 255))
  expect(dimensionOf(tonesOf(line))).toBeCloseTo(1, 1)
  expect(Math.abs(dimensionOf(tonesOf(gasket)) - 1.585)).toBeLessThan(0.15)
  expect(dimensionOf(tonesOf(paint(noise(3))))).toBeGreaterThan(1.8)
  const scores = [0.3, 1.7, 4].map((scale) =>
    of['fractal-dimension'](grey((x, y) => waves(scale * x, scale * y))),
  )
  expect(scores[1]).toBeGreaterThan(Math.max(scores[0], scores[2]))
})

test('harmony prefers opposite hues to one hue, one hue to a rainbow, and anything to grey', () => {
  const hues = [(x) => (x < 0 ? 0.1 : 0.6), () => 0.1, (x) => x / 2]
  const [opposites, single, rainbow] = hues.map((hue) => of['colour-harmony'](tinted(hue)))
  expect(opposites).toBeGreaterThan(single + 0.1)
  expect(single).toBeGreaterThan(rainbow + 0.3)
  expect(of['colour-harmony'](grey(waves))).toBe(0)
})

test.each(MEASURES)('breeding for $id raises it, and ends in neither a blank nor static', ({ of }) => {
  const generations = [...breed('expression', of, { seed: 1, population: 20 }).take(10)]
  const [first, last] = [generations[0], generations[9]].map(({ works }) => works[0].preview)
  expect(of(last)).toBeGreaterThan(of(first))
  expect(isWasted(last)).toBe(false)
})

test.each(['cppn', 'expression'])('%s founders spread along every axis', (species) => {
  const previews = Array.from({ length: 120 }, (_, seed) => hatch(species, seed).preview)
  for (const axis of AXES) {
    const quarters = Map.groupBy(previews, (preview) => Math.min(3, Math.floor(4 * axis.of(preview))))
    expect(quarters.size, axis.id).toBe(4)
    for (const quarter of quarters.values()) expect(quarter.length, axis.id).toBeLessThan(75)
  }
})

test('traits put a slightly changed picture much nearer than a different one', () => {
  const from = (image) => gap(traitsOf(grey(waves)), traitsOf(image))
  expect(5 * from(grey((x, y) => waves(x + 0.02, y)))).toBeLessThan(
    Math.min(from(face), from(grey(waves, -127))),
  )
})
