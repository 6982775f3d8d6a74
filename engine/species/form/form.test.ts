import { expect, test } from 'vitest'
import { TRIANGLE_BUDGET } from '../../phenotype/mesh/dress.ts'
import { volumeOf } from '../../phenotype/mesh/surface.ts'
import { conforms } from '../../testing/conformance.ts'
import { conceive } from '../conceive.ts'
import { NO_WISHES } from '../contract.ts'
import { admit } from '../specimen.ts'
import { horn, sprout } from './parts.ts'
import { grow } from './grow.ts'
import { form } from './index.ts'

conforms(form, import.meta.dirname)

const recipe = (horns, depth = 2) => ({
  horns,
  depth,
  lean: 0,
  facing: 0,
  finish: 'bone',
  polish: 0.5,
  palette: null,
})
const tips = (genome) =>
  grow(genome).map(({ nodes }) => nodes.at(-1).at.map((part) => Math.round(part * 1e4) / 1e4 + 0))

test('a straight horn is a capsule, and a horn bent a whole turn comes back to its start', () => {
  expect(
    volumeOf(form.develop(recipe([horn({ length: 2, radius: 0.5 })]))) / (Math.PI * 0.25 * (2 + 2 / 3)),
  ).toBeCloseTo(0.98, 1)
  expect(tips(recipe([horn({ bend: 1 })]))).toEqual([[0, 0, 0]])
})

test('pairs are mirror images that face outward, and whorls go evenly round', () => {
  const curl = horn({ bend: 0.3, twist: 0.2 })
  const one = (genes) => recipe([horn({ sprouts: [sprout(1, 0.2, genes)] }), curl])
  const [, left, right] = tips(one({ paired: true, around: 0.2, roll: 0.1 }))
  expect(left).toEqual([-right[0], right[1], right[2]])
  expect(volumeOf(form.develop(one({ paired: true, around: 0.25 })))).toBeGreaterThan(
    1.3 * volumeOf(form.develop(one({ around: 0.25 }))),
  )
  const [, a, , opposite] = tips(one({ whorl: 4 }))
  expect(a).toEqual([-opposite[0], opposite[1], -opposite[2]])
})

test('a horn can sprout itself, and the most explosive recipe stays within the triangle budget', () => {
  expect(grow(recipe([horn({ sprouts: [sprout(0, 0.1, { whorl: 2 })] })], 4))).toHaveLength(31)
  for (const [count, whorl] of [
    [160, 16],
    [160, 6],
    [1, 4],
    [30, 1],
  ]) {
    const genome = recipe(
      [horn({ radius: 1.2, knob: 6, sprouts: Array(6).fill(sprout(0, 0.1, { count, whorl, size: 2 })) })],
      6,
    )
    expect(form.develop(admit('form', genome).genome).indices.length / 3).toBeLessThanOrEqual(TRIANGLE_BUDGET)
  }
})

test('a cross grafts one parent’s limb onto the other, and material varies alone', () => {
  const child = (seed, parents, vary = null) =>
    conceive(form, { parents, strength: 0, vary, wishes: NO_WISHES }, seed)
  const [first, second] = [0.11, 0.22].map((radius) =>
    recipe([horn({ radius, sprouts: [sprout(1, 0.2, {})] }), horn({ radius, knob: 2 })]),
  )
  const { genome } = Array.from({ length: 20 }, (_, seed) => child(seed, [first, second])).find(
    ({ variation }) => variation === 'graft',
  )
  expect([genome.horns[0].radius, genome.horns.at(-1).radius]).toEqual([0.11, 0.22])
  const { phenotype } = child(1, [first], 'material')
  expect(phenotype.positions).toEqual(form.develop(first).positions)
  expect(phenotype.material).not.toEqual(form.develop(first).material)
})
